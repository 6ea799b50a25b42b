package mcp

import (
	"context"
	"net/http"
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
	// foundPath is the exchange that found the path of a URL that came without one.
	foundPath *evidence.Exchange
}

// NewExam returns an exam that writes what it sees into the evidence.
func NewExam(client *wire.Client, plan Plan, e *evidence.Evidence) *Exam {
	exam := &Exam{conn: NewConn(client), plan: plan, evidence: e}
	exam.conn.Spare(plan.SessionID)
	e.Token = claimsOf(client.Endpoint.BearerToken())
	return exam
}

func (e *Exam) publish() {
	e.evidence.Exchanges = e.conn.Client.Exchanges()
	if e.foundPath != nil {
		first := *e.foundPath
		first.Probe = evidence.Initialize
		e.evidence.Target.URL, e.evidence.Exchanges[evidence.Initialize] = first.URL, []evidence.Exchange{first}
		delete(e.evidence.Exchanges, evidence.OtherPath)
	}
	if e.evidence.Server.Value == nil {
		blocked := evidence.Gap{What: "Methods, sessions and tools", Why: "no handshake completed"}
		e.evidence.Server = evidence.Missing[evidence.Server](blocked)
		e.evidence.Tools = evidence.Missing[evidence.ToolList](blocked)
		e.evidence.Calls = evidence.Missing[[]evidence.Call](blocked)
	}
}

// Run probes the server, and ends the sessions that it opened.
func (e *Exam) Run(ctx context.Context) {
	e.run(ctx, func(r *round) {
		if greeting, found := r.locate(); found {
			r.sendWaves(greeting)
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
			r.sendWaves(greeting)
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
