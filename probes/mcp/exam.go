package mcp

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/wire"
)

// Plan says what to do beyond the standard probes.
type Plan struct {
	// FindPath says that the URL came without a path, so any path that works is the one meant.
	FindPath  bool
	SessionID string
	Calls     []CallRequest
	NoCalls   bool
	// Timeout bounds all probes but the named calls.
	Timeout, CallTimeout time.Duration
}

// Exam is the probing of one server. Time is round trips, so all that can overlap does:
//
//  1. initialize, at the exact URL, marked, and at the other slash form; server/discover
//  2. the notification; the made-up and given sessions; the anonymous client
//  3. the lists, logging/setLevel and the replica test
//  4. tool calls
//  5. DELETE
type Exam struct {
	conn     *Conn
	plan     Plan
	evidence *evidence.Evidence
	// spent is how much of the time-out earlier rounds took.
	spent time.Duration
	// meant is the exchange that found the path of a URL that came without one.
	meant *evidence.Exchange
}

// NewExam returns an exam that writes what it sees into the evidence.
func NewExam(client *wire.Client, plan Plan, e *evidence.Evidence) *Exam {
	exam := &Exam{conn: NewConn(client), plan: plan, evidence: e}
	exam.conn.Spare(plan.SessionID)
	e.Token = claimsOf(client.Endpoint.BearerToken())
	return exam
}

// round is one pass over the server, from the first handshake to the last DELETE.
type round struct {
	*Exam
	// life ends on an interrupt or with the round; probes also ends at the time-out.
	life, probes context.Context
	// aside holds the probes that nothing waits for until the end.
	aside      sync.WaitGroup
	asideCtx   context.Context
	challenged sync.Once
	// lastMarker is where to send the closing marker, on a server that refuses the others.
	lastMarker *url.URL
}

// asideGrace is how long the probes aside may hold up the end of a round.
const asideGrace = 2 * time.Second

func (e *Exam) run(ctx context.Context, probe func(*round)) {
	start := time.Now()
	life, end := context.WithCancel(ctx)
	defer end()
	probes, expire := context.WithTimeout(life, max(e.plan.Timeout-e.spent, 0))
	defer expire()
	asideCtx, callOff := context.WithCancel(probes)
	defer callOff()

	r := &round{Exam: e, life: life, probes: probes, asideCtx: asideCtx}
	probe(r)
	defer time.AfterFunc(asideGrace, callOff).Stop()
	r.aside.Wait()
	r.close()
	e.spent += time.Since(start)
	e.publish()
}

func (r *round) goAside(probe func(context.Context)) {
	r.aside.Go(func() { probe(r.asideCtx) })
}

func (r *round) close() {
	var marker sync.WaitGroup
	if r.lastMarker != nil {
		marker.Go(func() {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(r.life), closeTimeout)
			defer cancel()
			r.conn.At(r.lastMarker, evidence.MarkEnd).Send(ctx, Message{Probe: evidence.EndMarker, Method: "ping", Once: true})
		})
	}
	r.conn.Close(r.life)
	marker.Wait()
}

func (e *Exam) publish() {
	e.evidence.Exchanges = e.conn.Client.Exchanges()
	if e.meant != nil {
		first := *e.meant
		first.Probe = evidence.Initialize
		e.evidence.Target.URL, e.evidence.Exchanges[evidence.Initialize] = first.URL, []evidence.Exchange{first}
		delete(e.evidence.Exchanges, evidence.OtherPath)
	}
	if e.evidence.Server.Value == nil {
		blocked := evidence.Gap{What: "Methods, sessions and tools", Why: "no handshake completed"}
		e.evidence.Server, e.evidence.Tools, e.evidence.Calls =
			evidence.Missing[evidence.Server](blocked), evidence.Missing[evidence.ToolList](blocked), evidence.Missing[[]evidence.Call](blocked)
	}
}

// Run probes the server, and ends the sessions that it opened.
func (e *Exam) Run(ctx context.Context) {
	e.run(ctx, func(r *round) {
		if greeting, found := r.locate(); found {
			r.examine(greeting)
		}
	})
}

// Lost reports that something answered at the URL, and no path has spoken MCP.
func (e *Exam) Lost() bool {
	first, sent := e.evidence.Exchanges.First(evidence.Initialize)
	return sent && e.evidence.Server.Value == nil && suggestsOtherPath(first)
}

// TryPaths goes on at one of these paths, such as the one in the server's boot line, if it speaks MCP.
func (e *Exam) TryPaths(ctx context.Context, paths []string) {
	e.run(ctx, func(r *round) {
		if greeting, found := r.search(paths, paths); found {
			r.examine(greeting)
		}
	})
}

// Visit fetches paths of the server's origin as the platform's probes do, without credentials.
func (e *Exam) Visit(ctx context.Context, paths []string) {
	e.run(ctx, func(r *round) {
		for _, path := range paths {
			r.goAside(func(ctx context.Context) { r.fetch(ctx, evidence.PlatformProbe, http.MethodGet, path, true) })
		}
	})
}

func (r *round) fetch(ctx context.Context, probe evidence.Probe, method, path string, anonymous bool) evidence.Exchange {
	path, query, hasQuery := strings.Cut(path, "?")
	address := wire.AtPath(r.conn.Client.Endpoint.URL, path)
	if hasQuery {
		address.RawQuery = query
	}
	return r.conn.Client.Do(ctx, wire.Request{Probe: probe, Method: method, URL: address, Anonymous: anonymous, Once: true})
}
