package mcp

import (
	"context"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/wire"
)

// Conn is all the doctor's dealings with one server. It knows every session
// that they opened, refused requests' included, so that Close can end them.
type Conn struct {
	Client *wire.Client

	lastID, answers atomic.Int64
	// lostSession notes that the server has disowned a session of ours.
	lostSession atomic.Bool

	mu     sync.Mutex
	opened map[string]Session
	spared map[string]bool
}

// NewConn sends nothing.
func NewConn(client *wire.Client) *Conn {
	c := &Conn{Client: client, opened: map[string]Session{}, spared: map[string]bool{}}
	// An id must not collide with one that the owner of a borrowed session has in flight.
	c.lastID.Store(1e8 + rand.Int64N(1e9))
	return c
}

// At returns a session that has yet to shake hands.
func (c *Conn) At(address *url.URL, marker evidence.Marker) Session {
	return Session{Conn: c, URL: address, Era: evidence.Streamable, Marker: marker}
}

// Spare keeps Close from ending a session.
func (c *Conn) Spare(id string) {
	c.Client.Secrets.AddSession(id)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.spared[id] = true
}

func (c *Conn) noteSession(sender Session, reply Reply) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, ours := c.opened[sender.ID]; ours && reply.RefusesSession() {
		c.lostSession.Store(true)
	}
	if reply.sessionID == "" || reply.sessionID == sender.ID {
		return
	}
	c.Client.Secrets.AddSession(reply.sessionID)
	// A server with one transport for all may name its other client's session.
	if strings.Contains(reply.Said(), "already initialized") {
		return
	}
	owner := sender.movedTo(reply.FinalURL())
	owner.Era, owner.Protocol, owner.ID, owner.newConnection = evidence.Streamable, "", reply.sessionID, nil
	if owner.Marker != "" {
		owner.Marker = evidence.MarkProbe
	}
	c.opened[owner.ID] = owner
}

func (s Session) movedTo(address string) Session {
	if moved, err := url.Parse(address); err == nil {
		s.URL = moved
	}
	return s
}

// adopt makes Close end a session the way its conversation went: marked, and at its protocol version.
func (c *Conn) adopt(s Session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, known := c.opened[s.ID]; known {
		c.opened[s.ID] = s
	}
}

const (
	closeTimeout = 2500 * time.Millisecond
	// replicaTries is how often a DELETE is sent when it may land on a replica that does not know the session.
	replicaTries = 24
)

// Close ends every session that the doctor opened, also after an interrupt.
func (c *Conn) Close(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), closeTimeout)
	defer cancel()
	c.mu.Lock()
	sessions := c.opened
	c.opened = map[string]Session{}
	maps.DeleteFunc(sessions, func(id string, _ Session) bool { return c.spared[id] })
	c.mu.Unlock()

	var group sync.WaitGroup
	for _, s := range sessions {
		group.Go(func() { s.end(ctx) })
	}
	group.Wait()
}

func (s Session) end(ctx context.Context) {
	now := make(chan struct{})
	close(now)
	var x evidence.Exchange
	for range replicaTries {
		x = s.Client.Do(ctx, s.request(http.MethodDelete, s.header(), nil))
		// Our own probes may have used up the rate limit.
		if waitedOutRateLimit(ctx, x) {
			continue
		}
		if wrongReplica := s.lostSession.Load() && x.RefusesSession(); !wrongReplica {
			break
		}
		s.newConnection = now
	}
	x.Probe = evidence.EndSession
	s.Client.Record(x)
}

func waitedOutRateLimit(ctx context.Context, x evidence.Exchange) bool {
	wait, _ := wire.RetryAfter(x)
	if x.Status != http.StatusTooManyRequests || wait >= closeTimeout {
		return false
	}
	return wire.Sleep(ctx, max(wait, time.Second))
}
