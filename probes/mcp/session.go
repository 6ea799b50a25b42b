package mcp

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/wire"
)

// Session is a conversation with a server in one era. Copies share nothing that changes.
type Session struct {
	*Conn
	URL *url.URL
	Era evidence.Era
	// Protocol and ID are empty until a handshake gives them.
	Protocol, ID string
	Marker       evidence.Marker

	anonymous, withoutOrigin bool
	newConnection            <-chan struct{}
	redirects                wire.RedirectPolicy
	// legacy is where answers arrive in the SSE era.
	legacy *legacyStream
}

// Message is a request or notification to send.
type Message struct {
	Probe  evidence.Probe
	Method string
	Params Params
	// Header adds to what the era calls for.
	Header http.Header
	// Once forbids sending it again, after a 429 or along a redirect.
	Once bool
	// OnProgress is called for each progress notification in the reply's stream.
	OnProgress func()
	// Validate may find fault with a result, which makes the reply malformed.
	Validate func(json.RawMessage) error
}

// Ask sends a method that is an experiment of its own name.
func (s Session) Ask(ctx context.Context, probe evidence.Probe, params Params) Reply {
	return s.Send(ctx, Message{Probe: probe, Method: string(probe), Params: params})
}

// Send sends one message, waits for its answer, and records the exchange.
func (s Session) Send(ctx context.Context, m Message) Reply {
	var id json.RawMessage
	if !strings.HasPrefix(m.Method, "notifications/") {
		id = json.RawMessage(strconv.FormatInt(s.lastID.Add(1), 10))
	}
	outgoing := message{ID: id, Method: m.Method}
	header := s.header()
	maps.Copy(header, m.Header)
	if s.Era == evidence.Modern {
		m.Params = describeRequest(m.Method, m.Params, header)
	}
	if m.Params != nil {
		outgoing.Params = m.Params
	}

	request := s.request(http.MethodPost, header, outgoing.encode())
	if m.Once {
		request.Once, request.Redirects = true, wire.Never
	}
	var reply Reply
	if s.legacy != nil && id != nil {
		reply = s.legacy.exchange(ctx, s.Client, request, id)
	} else {
		reply = s.exchange(ctx, request, id, m)
	}
	if reply.Answered && m.Validate != nil {
		if err := m.Validate(reply.Result); err != nil {
			reply.Answered = false
			reply.Failure = &evidence.Failure{Phase: evidence.ReadingBody, Kind: evidence.Malformed, Detail: err.Error()}
		}
	}
	if reply.Succeeded() && m.Method != "initialize" && id != nil {
		reply.Body = "" // it may be a tool's result, which is never kept, however malformed
	}
	reply.Probe = m.Probe
	s.Client.Record(reply.Exchange)
	s.noteSession(s, reply)
	return reply
}

// resumeAfter is the pause before a stream that the server closed early is taken up again.
const resumeAfter = 250 * time.Millisecond

func (s Session) exchange(ctx context.Context, request wire.Request, id json.RawMessage, m Message) Reply {
	var reply Reply
	request.Read = func(response *wire.Response, x *evidence.Exchange) error {
		if issued := response.Header.Get(sessionHeader); issued != "" {
			reply.sessionID = issued
		}
		switch {
		case id == nil && (x.Status == http.StatusAccepted || response.MediaType == eventStream):
			return nil
		case response.MediaType != eventStream:
			return reply.readDocument(response, id, x)
		}
		return reply.readStream(response.Body, id, x, func(other message) {
			if other.Method == "notifications/progress" && m.OnProgress != nil {
				m.OnProgress()
			}
			s.answer(ctx, other)
		})
	}
	reply.Exchange = s.Client.Do(ctx, request)

	// Since 2025-11-25 a server may close a stream and have the client poll for the rest.
	for first := reply.Exchange; s.resumable(reply) && wire.Sleep(ctx, resumeAfter); {
		header := s.header()
		header.Set("Last-Event-ID", reply.lastEventID)
		resume := s.request(http.MethodGet, header, nil)
		resume.Read = request.Read
		reply.Exchange = s.Client.Do(ctx, resume)
		reply.Method, reply.Duration, reply.Started = first.Method, reply.Started+reply.Duration-first.Started, first.Started
	}
	return reply
}

func (s Session) resumable(reply Reply) bool {
	return s.Era == evidence.Streamable && s.Protocol != "" && reply.lastEventID != "" &&
		reply.Failure != nil && reply.Failure.Detail == errStreamEnded.Error()
}

// maxAnswers bounds how many of a server's own requests are answered.
const maxAnswers = 200

// answer replies to a server's request. Some servers drop a client that ignores their pings.
func (s Session) answer(ctx context.Context, request message) {
	if request.ID == nil || s.Protocol == "" || s.answers.Add(1) > maxAnswers {
		return
	}
	response := message{ID: request.ID, Result: json.RawMessage("{}")}
	if request.Method != "ping" {
		response.Result = nil
		response.Error = fmt.Appendf(nil, `{"code":%d,"message":"Method not found"}`, evidence.MethodNotFound)
	}
	s.Client.Do(ctx, s.request(http.MethodPost, s.header(), response.encode()))
}

const sessionHeader = "Mcp-Session-Id"

func (s Session) header() http.Header {
	header := http.Header{"Accept": {"application/json, " + eventStream}}
	if s.Protocol != "" {
		header.Set("MCP-Protocol-Version", s.Protocol)
	}
	if s.ID != "" {
		header.Set(sessionHeader, s.ID)
	}
	return header
}

func (s Session) request(method string, header http.Header, body []byte) wire.Request {
	if body != nil {
		header.Set("Content-Type", "application/json")
	}
	if method == http.MethodGet {
		header.Set("Accept", eventStream)
	}
	return wire.Request{
		Method: method, URL: s.URL, Header: header, Body: body, Marker: s.Marker, Redirects: s.redirects,
		Anonymous: s.anonymous, WithoutOrigin: s.withoutOrigin, NewConnection: s.newConnection,
	}
}

// listen holds the session's GET stream open, as clients do, until the context ends.
// It calls opened once the server has answered the GET.
func (s Session) listen(ctx context.Context, opened func()) {
	defer opened()
	start := time.Now()
	request := s.request(http.MethodGet, s.header(), nil)
	streaming := false
	request.Read = func(response *wire.Response, x *evidence.Exchange) error {
		if streaming = x.Succeeded() && response.MediaType == eventStream; !streaming {
			return new(Reply).readDocument(response, nil, x)
		}
		open := *x
		open.Probe, open.Duration = evidence.GetStream, time.Since(start)
		s.Client.Record(open)
		opened()
		return new(Reply).readStream(response.Body, nil, x, func(request message) { s.answer(ctx, request) })
	}
	if x := s.Client.Do(ctx, request); !streaming {
		x.Probe = evidence.GetStream
		s.Client.Record(x)
	}
}
