package watch

import (
	"context"
	"math/rand/v2"
	"net/http"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/mcp"
	"mcpdoctor/probes/mcp/client"
	"mcpdoctor/probes/wire"
)

const (
	// maxHandshakes bounds the ids that must be remembered for masking. A long watch spreads its handshakes out.
	maxHandshakes = 1000
	// replicaTries is how often a refused session is shown again, to meet a replica that knows it.
	replicaTries = 6
	// lastTestTime is what the idle session gets after an interrupt.
	lastTestTime = 2 * time.Second
	// closingTime is what a server gets to free the place of a session that has ended.
	closingTime = 250 * time.Millisecond
)

var handshakeRequest = evidence.WatchedRequest{Name: "a new handshake", Handshake: true}

// sessions are the two that a watch holds. A third is opened now and then, and ended at once.
type sessions struct {
	life       context.Context
	busy, idle *session
	// crowded says that the server has no room for a third session of ours, or could not end it.
	crowded       bool
	nextHandshake time.Time
	reopened      int

	// refusals counts the last requests in a row that the server refused for the busy session.
	refusals    int
	lastRefusal evidence.Exchange
}

type session struct {
	client.Session
	opened, lastAnswer, lastUsed time.Time
	// answers counts those that it got after the handshake.
	answers int
	// forgotten says that the server refused it on every try.
	forgotten bool
}

// stateful reports whether the server has anything to forget.
func (s *session) stateful() bool { return s.ID != "" || s.Era == evidence.LegacySSE }

// shakeHands opens a session where the check found the server, through a new connection. It is nil if that fails.
func (w *watcher) shakeHands(ctx context.Context) (*session, attempt) {
	found := w.Evidence.Server.OrZero()
	home := w.conn.At(w.Client.Endpoint.URL, evidence.MarkProbe).MovedTo(found.URL)
	if home.Era = found.Era; found.Unmarked {
		home.Marker = ""
	}
	if w.busy != nil && w.refusals == 0 { // the lasting session begins on the connection that it will keep
		home = onNewConnection(home)
	}
	ctx, cancel := w.bounded(ctx)
	defer cancel()
	handshake := home.Reopen(ctx, w.life)
	made := attempt{request: handshakeRequest, exchange: handshake.Exchange}
	if !handshake.Answered {
		return nil, made
	}
	w.Versions = noteVariant(w.Versions, handshake.Server.Version)
	return &session{Session: handshake.Session, opened: time.Now(), lastUsed: time.Now()}, made
}

// open shakes hands as a part of the sample.
func (w *watcher) open(ctx context.Context) *session {
	opened, made := w.shakeHands(ctx)
	w.file(ctx, made)
	return opened
}

// settleIn opens the lasting session and the idle one, and finds out whether there is room for a third.
func (w *watcher) settleIn(ctx context.Context) bool {
	busy, made := w.shakeHands(ctx)
	if busy == nil && w.Samples == 0 && mayBeFull(made.exchange) { // it may still be closing the check's session
		wire.Sleep(ctx, closingTime)
		busy, made = w.shakeHands(ctx)
	}
	w.file(ctx, made)
	if w.busy = busy; busy == nil {
		return false
	}
	if !w.busy.stateful() {
		return true
	}
	if !w.crowded {
		second := w.openIfRoom(ctx)
		if second != nil && w.displaces(ctx, second, made.exchange.Duration) {
			return w.settleIn(ctx)
		}
		if second != nil && !w.pushedOut(ctx, second, &w.busy) {
			w.idle = second
		}
	}
	if w.idle == nil && w.crowded {
		w.note(evidence.Gap{What: "Idle sessions and new clients", Why: "the server has no room for a second session of the doctor's"})
		return true
	}
	if end, sent := w.Evidence.Exchanges.Last(evidence.EndSession); sent && neverEnds(end) {
		w.crowded = true
	} else if third := w.openIfRoom(ctx); third != nil && !w.pushedOut(ctx, third, &w.busy) && !w.pushedOut(ctx, third, &w.idle) {
		third.End(ctx)
	}
	if w.crowded {
		w.note(noThirdSession)
	}
	w.planHandshake()
	return true
}

// displaces reports that a second session took the answers of the first. Both are then ended, since the end of either breaks the other.
func (w *watcher) displaces(ctx context.Context, second *session, usual time.Duration) bool {
	if w.Evidence.Displaced = mcp.Displaced(ctx, w.busy.Session, second.Session, usual); w.Evidence.Displaced == nil {
		return false
	}
	w.busy.End(ctx)
	second.End(ctx)
	w.crowded = true
	return true
}

var noThirdSession = evidence.Gap{What: "New clients during the watch", Why: "the server has no room for a third session of the doctor's, or cannot end one"}

// pushedOut reports that a full server dropped an older session of ours to make room for the newest, which then takes its place.
// No more are opened after that, since the next to go might be an agent's. A restart differs: it loses every older session.
func (w *watcher) pushedOut(ctx context.Context, newest *session, older **session) bool {
	lost := func(s *session) bool {
		if s == nil || !s.stateful() {
			return false
		}
		refusal, _ := w.stillKnown(ctx, s)
		return refusal != nil
	}
	if w.Wavered > 0 || !lost(*older) || lost(newest) || *older == w.busy && lost(w.idle) {
		return false
	}
	w.giveUp(ctx, *older)
	newest.Connection = (*older).Connection
	*older, w.crowded = newest, true
	return true
}

// mayHaveExpired reports a session as old as the last one that was lost. If it is gone too, the next sample must record that.
func (w *watcher) mayHaveExpired(s *session) bool {
	if len(w.Losses) == 0 {
		return false
	}
	age := w.Losses[len(w.Losses)-1].Age
	return age > 0 && time.Since(s.opened) >= age
}

// neverEnds reports a DELETE that the server, or a proxy before it, does not take at all.
func neverEnds(x evidence.Exchange) bool {
	passing := x.Status == http.StatusTooManyRequests || x.RefusesSession() && x.MentionsSession()
	return x.Status/100 == 4 && !passing || x.Status == http.StatusNotImplemented
}

func mayBeFull(x evidence.Exchange) bool {
	return x.Status/100 == 4 || x.Status == http.StatusServiceUnavailable || x.MentionsSession()
}

// openIfRoom takes a refusal that repeats for a limit which only our own sessions have reached.
func (w *watcher) openIfRoom(ctx context.Context) *session {
	opened, made := w.shakeHands(ctx)
	if opened == nil && mayBeFull(made.exchange) {
		var again attempt
		if opened, again = w.shakeHands(ctx); opened == nil && again.exchange.Status == made.exchange.Status {
			w.crowded = true
			return nil
		}
	}
	w.file(ctx, made)
	return opened
}

// planHandshake varies the pause, so that it cannot fall into step with a balancer that takes turns.
func (w *watcher) planHandshake() {
	pause := max(3*w.Every, w.For/maxHandshakes)
	w.nextHandshake = time.Now().Add(pause + rand.N(pause))
}

func (w *watcher) fileOnBusy(ctx context.Context, name string, reply client.Reply) {
	w.file(ctx, attempt{request: evidence.WatchedRequest{Name: name}, exchange: reply.Exchange})
	switch {
	case reply.Answered:
		w.accepted()
	case reply.Status == http.StatusTooManyRequests && w.Limit == nil:
		w.Limit = &reply.Exchange
		w.Limit.Probe = evidence.Probe(name)
	case w.busy.Disowned(reply):
		w.refusals, w.lastRefusal = w.refusals+1, reply.Exchange
	}
}

func (w *watcher) accepted() {
	w.Wavered += min(w.refusals, 1)
	w.refusals = 0
	w.busy.answers++
	w.busy.lastAnswer = time.Now()
}

// tendSessions replaces a lost session as an agent would, or else shakes hands afresh when that is due.
func (w *watcher) tendSessions(ctx context.Context) {
	due := !time.Now().Before(w.nextHandshake)
	// Where replicas do not share their sessions, it takes more refusals to show a loss.
	switch lost := w.refusals >= 2+min(w.Wavered, 10); {
	case lost && (due || w.reopened < maxHandshakes):
		w.replaceBusy(ctx)
	case due && !w.crowded && w.refusals == 0 && time.Now().Before(w.deadline): // on a slow server it would keep the report waiting
		switch fresh := w.open(ctx); {
		case fresh == nil:
		case !w.mayHaveExpired(w.busy) && w.pushedOut(ctx, fresh, &w.busy):
			w.note(noThirdSession)
		case w.idle == nil && fresh.stateful():
			w.idle = fresh
		default:
			fresh.End(ctx)
		}
	default:
		return
	}
	w.planHandshake()
}

// replaceBusy gives a session up only once the server takes a new one, and still refuses the old.
// Until then the refusals may be those of a gateway that has no route.
func (w *watcher) replaceBusy(ctx context.Context) {
	fresh := w.open(ctx)
	if fresh == nil {
		return
	}
	w.reopened++
	if _, known := w.stillKnown(ctx, w.busy); known || ctx.Err() != nil {
		fresh.End(ctx)
		w.accepted()
		return
	}
	loss := evidence.SessionLoss{At: time.Now().UTC(), Refusal: w.lastRefusal, Survived: w.busy.answers > requestsPerSample}
	if loss.Survived {
		loss.Age = w.busy.lastAnswer.Sub(w.busy.opened)
	}
	if w.idle != nil {
		if _, loss.OtherLived = w.stillKnown(ctx, w.idle); !loss.OtherLived {
			w.giveUp(ctx, w.idle)
			w.idle = nil
		}
	}
	w.Losses = keepNewest(w.Losses, loss)
	w.giveUp(ctx, w.busy)
	w.busy, w.refusals = fresh, 0
}

// giveUp sends no DELETE for a session that the server has forgotten, unless some replica may still know it.
func (w *watcher) giveUp(ctx context.Context, s *session) {
	if s.forgotten && w.Wavered == 0 {
		w.conn.Spare(s.ID)
	}
	s.End(ctx)
}

// requestsPerSample are those on the busy session, apart from calls.
const requestsPerSample = 2

// stillKnown shows a session until it is accepted. The refusal is nil unless the server disowned it, and never accepted it.
func (w *watcher) stillKnown(ctx context.Context, s *session) (refusal *evidence.Exchange, known bool) {
	defer func() { s.lastUsed, s.forgotten = time.Now(), refusal != nil }()
	for range replicaTries {
		switch reply := w.ask(ctx, onNewConnection(s.Session)); {
		case reply.Answered:
			return nil, true
		case s.Disowned(reply):
			refusal = &reply.Exchange
		case reply.FailedWith(evidence.TimedOut):
			return refusal, false
		}
	}
	return refusal, false
}

// testIdleSession counts only if the busy session lives on afterwards: a server that has just restarted refuses both.
func (w *watcher) testIdleSession(ctx context.Context) {
	if w.idle == nil {
		return
	}
	if ctx.Err() != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(w.life, lastTestTime)
		defer cancel()
	}
	idle := evidence.IdleSession{For: time.Since(w.idle.lastUsed)}
	tested := false
	if !w.stalled() {
		if idle.Refusal, tested = w.stillKnown(ctx, w.idle); idle.Refusal != nil {
			_, tested = w.stillKnown(ctx, w.busy)
			w.giveUp(ctx, w.idle)
		}
	}
	if tested {
		w.Idle = &idle
	} else {
		w.note(evidence.Gap{What: "The idle session", Why: "the server did not answer at the end of the watch"})
	}
}
