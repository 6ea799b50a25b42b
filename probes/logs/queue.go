package logs

import (
	"slices"

	"mcpdoctor/probes/logs/entries"
)

// A round of the queue ends at so many steps or bytes. It is long enough to be worth waking another core for.
const (
	roundSteps = 1024
	roundBytes = 64 << 10
)

// queue lets errors and requests be read beside the rest of the reducer's work. Its steps
// run in the order in which they were added, so the result is that of one thread.
type queue struct {
	// rounds take turns. Several may wait, so that neither side stops whenever the other is slow.
	rounds  [12]round
	filling int
	// last is closed when the rounds that were started have run.
	last chan struct{}
}

type round struct {
	steps []step
	text  []byte
	done  chan struct{}
}

type step struct {
	tasks  tasks
	stream *queuedStream
	entry  entries.Entry
}

// add copies the entry.
func (q *queue) add(todo tasks, stream *queuedStream, e *entries.Entry) {
	r := &q.rounds[q.filling]
	start := len(r.text)
	r.text = append(r.text, e.Text...)
	r.steps = slices.Grow(r.steps, 1)[:len(r.steps)+1]
	s := &r.steps[len(r.steps)-1]
	s.entry = *e // alone, or it is copied twice
	s.tasks, s.stream = todo, stream
	s.entry.Text = r.text[start:len(r.text):len(r.text)]
	if len(r.steps) == roundSteps || len(r.text) >= roundBytes {
		q.start(r)
	}
}

// start runs a round after those before it, and empties the next.
func (q *queue) start(r *round) {
	r.done = make(chan struct{})
	go func(r round, before chan struct{}) {
		await(before)
		r.run()
		close(r.done)
	}(*r, q.last)
	q.last, q.filling = r.done, (q.filling+1)%len(q.rounds)
	next := &q.rounds[q.filling]
	await(next.done)
	if next.empty(); next.steps == nil { // growing would leave as much again as garbage
		next.steps, next.text = make([]step, 0, roundSteps), make([]byte, 0, roundBytes+roundBytes/16)
	}
}

// drain returns once every step has run.
func (q *queue) drain() {
	await(q.last)
	q.rounds[q.filling].run()
	q.rounds[q.filling].empty()
}

func await(done chan struct{}) {
	if done != nil {
		<-done
	}
}

// empty takes the memory back from the other core at once, which is quicker than step by step.
func (r *round) empty() {
	clear(r.steps)
	clear(r.text)
	r.steps, r.text = r.steps[:0], r.text[:0]
}

func (r *round) run() {
	for i := range r.steps {
		s := &r.steps[i]
		s.stream.do(s.tasks, &s.entry)
	}
}
