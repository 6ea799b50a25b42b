package mcp

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/internal/future"
	"mcpdoctor/probes/mcp/client"
)

// markerPatience is how much longer than the notification the first marked request may take.
const markerPatience = 500 * time.Millisecond

// completeHandshake sends the notification, where the era has one, and returns the handshake with the marker that the server tolerates.
func (r *round) completeHandshake(handshake client.Handshake) client.Handshake {
	s := &handshake.Session
	switch {
	case s.Era == evidence.Modern:
	case s.Era == evidence.LegacySSE || s.Marker != "":
		r.notifyAlone(*s)
	case r.notifyAndTryMarker(handshake):
		s.Marker = evidence.MarkProbe
	default:
		handshake.Server.Unmarked, r.lastMarker = true, s.URL
	}
	s.Adopt()
	r.evidence.Server = evidence.Known(handshake.Server)
	return handshake
}

func (r *round) notifyAlone(s client.Session) {
	if first := r.notify(s); metLimit(first) {
		r.tryAfterPause(s, first, first)
	}
}

// notify returns the first reply to the notification.
func (r *round) notify(s client.Session) evidence.Exchange {
	first := s.Ask(r.probes, evidence.Initialized, nil)
	if !accepted(first.Exchange) && worthRepeating(first.Exchange) && !metLimit(first.Exchange) {
		r.persist(first.Exchange, func() (evidence.Exchange, bool) {
			again := s.Send(r.probes, client.Message{Method: string(evidence.Initialized)})
			return again.Exchange, accepted(again.Exchange)
		})
	}
	return first.Exchange
}

// accepted holds for a notification's success. A web page comes from something else than the server.
func accepted(x evidence.Exchange) bool {
	return x.Succeeded() && (x.Status != http.StatusOK || !isPage(x))
}

// notifyAndTryMarker completes the handshake, and reports whether a request with a marker gets through.
func (r *round) notifyAndTryMarker(handshake client.Handshake) (tolerated bool) {
	s := handshake.Session
	if !client.Fragile(handshake.Server) {
		return r.notifyBesideMarker(s)
	}
	r.noteOnce(evidence.Gap{What: string(evidence.Discover), Why: "the handshake looks like that of the Python SDK before 1.10, which that request can bring down", Remedy: "a newer mcp package"})
	r.notifyAlone(s)
	s.Marker = evidence.MarkBegin
	ping := s.Send(r.probes, s.PingMessage(""))
	return ping.Answered || speaksMCP(ping.Exchange)
}

// notifyBesideMarker sends server/discover with a marker beside the notification, and reports whether the marker got through.
// Many small servers match the URL with its query. That request needs no session, so it cannot disturb the handshake.
func (r *round) notifyBesideMarker(s client.Session) (tolerated bool) {
	marked := s
	marked.Marker, marked.Connection = evidence.MarkBegin, r.spare
	ctx := r.asideCtx
	discover := sync.OnceValue(func() client.Handshake { return marked.Discover(ctx, "") })
	r.goAside(func(context.Context) { discover() })

	start := time.Now()
	notification := r.notify(s)
	patience, cancel := context.WithTimeout(r.probes, 2*time.Since(start)+markerPatience)
	defer cancel()
	modern, _ := future.Await(patience, discover)
	if metLimit(notification) {
		r.tryAfterPause(s, notification, notification)
	} else if metLimit(modern.Exchange) {
		r.tryAfterPause(s, modern.Exchange, notification)
	}
	if failed := modern.Exchange; failed.Status == http.StatusBadGateway && !r.plan.Light {
		if modern = marked.Discover(patience, ""); modern.Answered || speaksMCP(modern.Exchange) {
			failed.Probe = evidence.Discover
			r.conn.Client.RecordRecovered(failed)
			r.recovered.Store(true)
		}
	}
	if modern.Result == nil && !speaksMCP(modern.Exchange) { // an older server may answer, and leave out 2026-07-28
		return false
	}
	modern.Probe = evidence.Discover
	r.conn.Client.Record(modern.Exchange)
	r.discovered = &modern
	return true
}

// speaksMCP holds for a refusal that an MCP handler has worded.
func speaksMCP(x evidence.Exchange) bool {
	said := strings.ToLower(x.Said())
	inItsWords := x.MentionsSession() || strings.Contains(said, "protocol version") || strings.Contains(said, string(evidence.Discover))
	return x.Error != nil || x.Status/100 == 4 && inItsWords && !strings.Contains(x.Header["content-type"], "html")
}
