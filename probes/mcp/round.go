package mcp

import (
	"context"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/mcp/client"
	"mcpdoctor/probes/wire"
)

// round is one pass over the server, from the first handshake to the last DELETE.
type round struct {
	*Prober
	// life ends on an interrupt or with the round; probes also ends at the time-out.
	life, probes context.Context
	// asideCtx also ends when the probes aside have held up the round for long enough.
	asideCtx context.Context
	giveUp   context.CancelCauseFunc

	// methods and asides wait for the probes in flight: those that decide the verdict, and those that it can do without.
	methods, asides queue
	// repeats send the failed probes again, and afterwards those that must wait for the end of our session.
	repeats, afterwards queue
	// strained notes that a probe has failed; recovered, that one succeeded when it was sent again.
	strained, recovered atomic.Bool
	// emptyLists counts the lists of prompts and resources that have nothing in them.
	emptyLists atomic.Int32
	// failsAlone holds the methods whose repeat failed too.
	failsAlone map[string]bool
	// limitedAlone notes that a rate limit turned a repeat away, so that more would only add to it.
	limitedAlone bool
	cooled       sync.Once

	trials func() *headerTrials

	// spare is a second connection, ready for the second wave. discovered is what server/discover gave there, if it got through.
	spare      *wire.Connection
	discovered *client.Handshake

	// streams are the attempts at the old SSE transport, by path.
	streams map[string]func() client.Handshake

	challenged sync.Once
	// lastMarker is where to send the closing marker, on a server that refuses the others.
	lastMarker *url.URL
}

// asideGrace is how long the probes aside may hold up a round.
const asideGrace = 2 * time.Second

func (p *Prober) run(ctx context.Context, probe func(*round)) {
	start := time.Now()
	life, end := context.WithCancel(ctx)
	defer end()
	probes, expire := context.WithTimeout(life, max(p.plan.Timeout-p.spent, 0))
	defer expire()
	r := &round{Prober: p, life: life, probes: probes, failsAlone: map[string]bool{}, streams: map[string]func() client.Handshake{}}
	endpoint := p.conn.Client.Endpoint
	r.trials = sync.OnceValue(func() *headerTrials { return newHeaderTrials(p.plan.Clients, endpoint) })
	r.renewAsides()

	probe(r)
	r.awaitQuiet()
	r.repeats.run()
	if results := r.trials().results(); results != nil {
		p.evidence.HeaderTrials = evidence.Known(results)
	}
	r.close()
	r.noteUnanswered()
	p.spent += time.Since(start)
	p.publish()
}

func (r *round) renewAsides() { r.asideCtx, r.giveUp = context.WithCancelCause(r.probes) }

// goAside starts a probe that nothing waits for long.
func (r *round) goAside(probe func(context.Context)) {
	ctx := r.asideCtx
	r.asides.start(func() { probe(ctx) })
}

// awaitQuiet returns when no request is in flight.
func (r *round) awaitQuiet() {
	// A server with one thread may be waiting on a connection of ours that is idle.
	defer time.AfterFunc(asideGrace/2, func() { r.conn.Client.Close(); r.spare.Close() }).Stop()
	r.methods.run()
	giveUp := r.giveUp
	defer time.AfterFunc(asideGrace, func() { giveUp(wire.ErrGaveUp) }).Stop()
	r.asides.run()
	if r.asideCtx.Err() != nil {
		r.renewAsides()
	}
}

func (r *round) close() {
	var marker sync.WaitGroup
	defer marker.Wait()
	if r.lastMarker != nil {
		marker.Go(func() {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(r.life), client.EndTimeout)
			defer cancel()
			s := r.conn.At(r.lastMarker, evidence.MarkEnd)
			s.Connection = r.spare
			s.Send(ctx, s.PingMessage(evidence.EndMarker))
		})
	}
	r.conn.Close(r.probes)
	if r.probes.Err() == nil {
		r.afterwards.run()
		r.conn.Close(r.probes)
	}
}

// queue holds work for later. Any goroutine may add to it.
type queue struct {
	mu    sync.Mutex
	steps []func()
}

func (q *queue) add(step func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.steps = append(q.steps, step)
}

// start begins the work now, and queues the wait for it.
func (q *queue) start(work func()) {
	wait := sync.OnceFunc(work)
	q.add(wait)
	go wait()
}

// run takes the steps in order, also those that are added meanwhile.
func (q *queue) run() {
	for {
		q.mu.Lock()
		steps := q.steps
		q.steps = nil
		q.mu.Unlock()
		if len(steps) == 0 {
			return
		}
		for _, step := range steps {
			step()
		}
	}
}
