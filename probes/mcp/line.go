package mcp

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

// Line is a long conversation with a server, which shakes hands again when its session is lost.
// It is for one goroutine.
type Line struct {
	Session
	Tools Listing

	// life bounds the stream of the SSE era.
	life context.Context
	// home is where handshakes go.
	home *url.URL
}

// Converse makes the first wave and lists the tools. If both go well it holds the session open for talk,
// which the time-out does not bound.
func (e *Exam) Converse(ctx context.Context, talk func(*Line)) {
	e.run(ctx, func(r *round) {
		if line := r.openLine(); line != nil {
			start := time.Now()
			talk(line)
			e.spent -= time.Since(start)
		}
	})
}

func (r *round) openLine() *Line {
	greeting, found := r.locate()
	if !found {
		return nil
	}
	r.evidence.Server = evidence.Known(greeting.Server)
	line := &Line{Session: greeting.Session, life: r.life, home: greeting.Session.movedTo(greeting.Server.URL).URL}
	if line.Era != evidence.Modern {
		line.Ask(r.probes, evidence.Initialized, nil)
	}
	line.Tools = line.ListTools(r.probes)
	r.explainRefusal(line.Tools.First.Exchange)
	r.describeTools(line.Tools)

	// Work is started only at the URL that the user meant, not at one that a search turned up.
	first, _ := r.conn.Client.Exchanges().First(evidence.Initialize)
	if moved := !r.plan.FindPath && first.FinalURL() != greeting.Server.URL; moved || !line.Tools.First.Answered {
		return nil
	}
	return line
}

// Request sends a message that is safe to repeat, and once more on a new session if the old one is gone.
func (l *Line) Request(ctx context.Context, m Message) Reply {
	reply := l.Send(ctx, m)
	if l.disowned(reply) && l.reconnect(ctx) {
		return l.Send(ctx, m)
	}
	return reply
}

// Submit sends a message once. After an interrupt it waits a moment for the answer, which may be the only trace of what it started.
func (l *Line) Submit(ctx context.Context, m Message) Reply {
	ctx, cancel := lingering(ctx)
	defer cancel()
	return l.Send(ctx, m)
}

func (l *Line) disowned(reply Reply) bool {
	if l.legacy == nil {
		return l.ID != "" && reply.RefusesSession()
	}
	select {
	case <-l.legacy.ended:
		return true
	default:
		return reply.RefusesSession()
	}
}

func (l *Line) reconnect(ctx context.Context) bool {
	var greeting Greeting
	if l.legacy != nil {
		greeting = l.At(l.home, "").ConnectLegacy(ctx, l.life)
	} else {
		greeting = l.At(l.home, l.Marker).Initialize(ctx, "")
	}
	if greeting.Answered {
		l.Session = greeting.Session
		l.adopt(l.Session)
		l.Send(ctx, Message{Method: string(evidence.Initialized)})
	}
	return greeting.Answered
}

// Rejoin goes on in a session that an earlier run left open. Unless it is spared again, it ends with the others.
func (l *Line) Rejoin(id string) {
	l.Client.Secrets.AddSession(id)
	l.ID = id
	l.mu.Lock()
	defer l.mu.Unlock()
	l.opened[id] = l.Session
}

// TasksExtension names the form that MCP Tasks have from 2026-07-28.
const TasksExtension = "io.modelcontextprotocol/tasks"

// PrepareTask reports whether a tool may be called as a task. It moves the line to 2026-07-28 if the server offers
// the extension: FastMCP 4 lists a tool's task support in every era, and honours it only there.
func (l *Line) PrepareTask(ctx context.Context, tool Tool) bool {
	modern := l.At(l.home, l.Marker).Discover(ctx)
	var declared struct {
		Capabilities struct{ Extensions map[string]any }
	}
	if !modern.Answered || json.Unmarshal(modern.Result, &declared) != nil || declared.Capabilities.Extensions[TasksExtension] == nil {
		return l.Era != evidence.Modern && tool.TaskSupport() != ""
	}
	l.Session = modern.Session
	return true
}

// TaskSupport is "optional" or "required" for a tool that runs as a 2025-11-25 task, and otherwise "".
func (t Tool) TaskSupport() string {
	execution, _ := t.Execution.(map[string]any)
	if support, _ := execution["taskSupport"].(string); support != "forbidden" {
		return support
	}
	return ""
}

// TurnedDown reports that a request without a result surely started nothing: it never left this
// machine, or it was refused. A lost connection or a proxy's 5xx leaves that open.
func (r Reply) TurnedDown() bool {
	switch {
	case r.lastEventID != "": // the exchange may be that of a resumed stream, long after the request was taken
		return r.Error != nil && r.Succeeded()
	case r.Error != nil:
		return true
	case r.Status == 0 && r.Failure != nil:
		return !slices.Contains([]evidence.Phase{evidence.Waiting, evidence.ReadingBody}, r.Failure.Phase)
	}
	return r.Status >= http.StatusMultipleChoices && r.Status < http.StatusInternalServerError && r.Status != http.StatusRequestTimeout
}
