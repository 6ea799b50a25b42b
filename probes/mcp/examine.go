package mcp

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"sync"
	"time"

	"mcpdoctor/probes/evidence"
)

// replicaProbes is how many new connections carry the session, to meet a replica that does not know it.
const replicaProbes = 6

// examine runs the waves that follow a handshake.
func (r *round) examine(greeting Greeting) {
	s := greeting.Session
	r.evidence.Server = evidence.Known(greeting.Server)
	r.checkAnonymous(s)
	notified := make(chan struct{})
	if s.Era == evidence.Streamable {
		r.checkSessions(s, notified)
		defer r.openStream(s, greeting.Duration)()
	}
	if s.Era != evidence.Modern {
		s.Ask(r.probes, evidence.Initialized, nil)
	}
	close(notified)

	var methods sync.WaitGroup
	methods.Go(func() { s.Ask(r.probes, evidence.ListPrompts, nil) })
	methods.Go(func() { s.Ask(r.probes, evidence.ListResources, nil) })
	if s.Era != evidence.Modern { // 2026-07-28 removed these
		if r.evidence.Asked.Client == evidence.Foundry { // Agent Framework pings before it lists
			methods.Go(func() { s.Ask(r.probes, evidence.Ping, nil) })
		}
		methods.Go(func() { r.checkSetLevel(s, slices.Contains(greeting.Server.Capabilities, "logging")) })
	}
	listing := s.ListTools(r.probes)
	r.explainRefusal(listing.First.Exchange)
	if s.Era == evidence.Modern && listing.First.Answered {
		r.evidence.ModernLacks = modernFieldsLacking(listing.First.Result)
	}
	methods.Go(func() { r.describeTools(listing) })
	r.evidence.Calls = r.callTools(s, listing)
	methods.Wait()
	r.noteUnfinishedCalls()
}

// noteUnfinishedCalls keeps a named call that could not be followed to its end from passing.
func (r *round) noteUnfinishedCalls() {
	for _, call := range r.evidence.Calls.OrZero() {
		gap := evidence.Gap{What: "The result of " + call.Tool, Required: call.Purpose != evidence.Automatic}
		switch failure := call.Exchange.Failure; {
		case call.Unfinished:
			gap.Why = "the tool asks its caller for more input"
		case failure != nil && failure.Kind == evidence.TooLarge:
			gap.Why = failure.Detail
		default:
			continue
		}
		r.evidence.Gaps = append(r.evidence.Gaps, gap)
	}
}

func (r *round) checkSetLevel(s Session, declared bool) {
	level := Params{"level": "info"}
	if reply := s.Ask(r.probes, evidence.SetLevel, level); declared && !reply.Answered && reply.Failure == nil {
		s.Ask(r.probes, evidence.SetLevelLower, level)
	}
}

func (r *round) checkSessions(s Session, notified <-chan struct{}) {
	borrow := func(probe evidence.Probe, id string) {
		r.conn.Spare(id)
		borrowed := s
		borrowed.ID = id
		r.goAside(func(ctx context.Context) { borrowed.Send(ctx, Message{Probe: probe, Method: "tools/list"}) })
	}
	if r.plan.SessionID != "" {
		borrow(evidence.GivenSession, r.plan.SessionID)
	}
	if s.ID == "" {
		return
	}
	borrow(evidence.MadeUpSession, lookAlike(s.ID))
	// A balancer picks a replica per connection. These dial now and send after the
	// notification, since a request before it can bring an older Python server down.
	s.newConnection = notified
	for range replicaProbes {
		r.goAside(func(ctx context.Context) { s.Send(ctx, Message{Probe: evidence.NewConnection, Method: "ping"}) })
	}
}

var hexTail = regexp.MustCompile(`[0-9a-f]{12}$`)

// lookAlike makes up an id of the server's own shape. A server that checks only the shape keeps no sessions.
func lookAlike(id string) string {
	random := make([]byte, 16)
	rand.Read(random)
	if hexTail.MatchString(id) {
		return id[:len(id)-12] + hex.EncodeToString(random[:6])
	}
	return hex.EncodeToString(random)
}

// openStream opens the GET stream, and returns the function that waits briefly for
// its answer. A buffering proxy holds that back until the first event, which may never come.
func (r *round) openStream(s Session, roundTrip time.Duration) (wait func()) {
	opened, done := context.WithTimeout(r.probes, 2*roundTrip+150*time.Millisecond)
	go s.listen(r.life, done)
	return func() { <-opened.Done() }
}

// compareEras lists the tools again under 2026-07-28, if the server claims that too.
func (r *round) compareEras(greeting Greeting, discover func() Greeting) {
	r.goAside(func(ctx context.Context) {
		ask := discover
		if greeting.Server.Unmarked {
			ask = func() Greeting { return greeting.Session.Discover(ctx) }
		}
		if modern := ask(); modern.Answered {
			if reply := modern.Session.Send(ctx, Message{Probe: evidence.ModernTools, Method: "tools/list"}); reply.Answered {
				r.evidence.ModernLacks = modernFieldsLacking(reply.Result)
			}
		}
	})
}

func (r *round) describeTools(listing Listing) {
	if !listing.First.Answered {
		pastLimit := listing.First.Failure != nil && listing.First.Failure.Kind == evidence.TooLarge
		r.evidence.Tools = evidence.Missing[evidence.ToolList](evidence.Gap{What: "The list of tools", Why: listing.Cut, Required: pastLimit})
		return
	}
	list := evidence.ToolList{Partial: listing.Cut != ""}
	if list.Partial {
		unseen := slices.ContainsFunc(r.evidence.Asked.ExpectTools, func(name string) bool { return listing.Find(name).InputSchema == nil })
		r.evidence.Gaps = append(r.evidence.Gaps, evidence.Gap{What: "The rest of the list of tools", Why: listing.Cut, Required: unseen})
	}
	var unjudged []string
	for _, tool := range listing.Tools {
		described, why := r.inspect(tool)
		if list.Tools = append(list.Tools, described); why != nil {
			unjudged = append(unjudged, fmt.Sprintf("%s was %v", tool.Name, why))
		}
	}
	if len(unjudged) > 0 {
		what := fmt.Sprintf("The schemas of %d of the tools", len(unjudged))
		r.evidence.Gaps = append(r.evidence.Gaps, evidence.Gap{What: what, Why: unjudged[0]})
	}
	r.evidence.Tools = evidence.Known(list)
}

func (r *round) inspect(tool Tool) (evidence.Tool, error) {
	type inspection struct {
		tool evidence.Tool
		why  error
	}
	if r.probes.Err() == nil {
		result, finished := await(r.probes, func() (i inspection) { i.tool, i.why = tool.inspect(); return i })
		if finished {
			return result.tool, result.why
		}
	}
	return tool.outline(), fmt.Errorf("%w: the time limit was reached", errUnjudged)
}

func (r *round) callTools(s Session, listing Listing) evidence.Fact[[]evidence.Call] {
	skipped := evidence.Gap{What: "Tool calls", Remedy: "--call TOOL"}
	safe := safeTools(listing)
	switch {
	case len(r.plan.Calls) > 0:
		return evidence.Known(s.callNamed(r.life, listing, r.plan.Calls, r.plan.CallTimeout))
	case r.plan.NoCalls:
		skipped.Why = "--no-calls was given"
	case len(safe) == 0:
		skipped.Why = "no tool is marked read-only and needs no argument"
	default:
		return evidence.Known(s.callAutomatically(r.probes, safe))
	}
	return evidence.Missing[[]evidence.Call](skipped)
}
