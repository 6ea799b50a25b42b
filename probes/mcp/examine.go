package mcp

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"net/http"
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
	r.preflight()
	notified := make(chan struct{})
	release := sync.OnceFunc(func() { close(notified) })
	// A server with one thread may be waiting on a held connection, with the notification queued behind it.
	defer time.AfterFunc(2*greeting.Duration+time.Second, release).Stop()
	if s.Era == evidence.Streamable {
		r.checkSessions(s, notified)
		defer r.openStream(s, greeting.Duration)()
	}
	if s.Era != evidence.Modern {
		s.Ask(r.probes, evidence.Initialized, nil)
	}
	release()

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
	for _, call := range r.evidence.Calls.OrZero() {
		if call.Exchange.Status == http.StatusUnauthorized { // some servers list their tools to anyone
			r.followChallenge(r.probes, call.Exchange)
		}
	}
	methods.Wait()
	r.noteGaps(s)
}

func (r *round) checkSetLevel(s Session, declared bool) {
	level := Params{"level": "info"}
	if reply := s.Ask(r.probes, evidence.SetLevel, level); declared && !reply.Answered && reply.Failure == nil {
		s.Ask(r.probes, evidence.SetLevelLower, level)
	}
}

func (r *round) checkSessions(s Session, notified <-chan struct{}) {
	borrow := func(ctx context.Context, probe evidence.Probe, id string) {
		r.conn.Spare(id)
		borrowed := s
		borrowed.ID = id
		r.aside.Go(func() { borrowed.Send(ctx, Message{Probe: probe, Method: "tools/list"}) })
	}
	if r.plan.SessionID != "" { // it was asked for, so it is never called off
		borrow(r.probes, evidence.GivenSession, r.plan.SessionID)
	}
	if s.ID == "" {
		return
	}
	borrow(r.asideCtx, evidence.MadeUpSession, lookAlike(s.ID))
	// A balancer picks a replica per connection. These dial now and send after the
	// notification, since a request before it can bring an older Python server down.
	s.newConnection = notified
	ping := Message{Probe: evidence.NewConnection, Method: "ping", Once: true} // under a rate limit, the lists come first
	for range replicaProbes {
		r.goAside(func(ctx context.Context) { s.Send(ctx, ping) })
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
		required := pastLimit || len(r.evidence.Asked.ExpectTools) > 0
		r.evidence.Tools = evidence.Missing[evidence.ToolList](evidence.Gap{What: "The list of tools", Why: listing.Cut, Required: required})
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
	case !listing.First.Answered:
		skipped.Why = "there is no list of tools"
	case len(safe) == 0:
		skipped.Why = "no tool is marked read-only and needs no argument"
	default:
		return evidence.Known(s.callAutomatically(r.probes, safe))
	}
	return evidence.Missing[[]evidence.Call](skipped)
}
