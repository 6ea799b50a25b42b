package logs

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs/clock"
	"mcpdoctor/probes/logs/decode"
	"mcpdoctor/probes/logs/entries"
	"mcpdoctor/probes/logs/failures"
	"mcpdoctor/probes/logs/matches"
	"mcpdoctor/probes/logs/scan"
	"mcpdoctor/probes/logs/traffic"
)

// The reader's own signatures come first. They let the one pass over a line find those that are worth parsing.
const (
	mayBeAccess = iota
	mayBeOutgoing
	ownSignatures
)

// reducer takes rows, oldest first, through their streams into a summary.
type reducer struct {
	options Options
	matcher *matches.Matcher
	summary *summary
	counted bounds

	streams  map[*decode.Source]*stream
	recent   *stream
	scratch  entries.Scratch
	queue    queue
	requests *requestReader
	// passages is nil once the log is known to be no client's.
	passages *passages
}

// bounds are the orders and the times of the rows that count.
type bounds struct {
	from, to int64
	since    clock.Instant
}

func (b bounds) hold(p *decode.Place) bool {
	return b.from <= p.Order && p.Order <= b.to && (p.Time == 0 || p.Time >= b.since)
}

// stream is the state of one source.
type stream struct {
	source *decode.Source
	// isProgram says that the lines are the server's own, and not the platform's.
	isProgram bool
	entries   *entries.Stream
	frames    frameFilter
	queued    *queuedStream
}

func newReducer(options Options) *reducer {
	return &reducer{
		options: options, summary: newSummary(options),
		requests: newRequestReader(), counted: bounds{math.MinInt64, math.MaxInt64, clock.Of(options.Since)}, streams: map[*decode.Source]*stream{},
	}
}

// prepare fits the search to a specimen of the log. It precedes the first row.
func (r *reducer) prepare(specimen []byte) *reducer {
	own := []evidence.Signature{mayBeAccess: traffic.MayBeAccess, mayBeOutgoing: failures.MayBeOutgoing}
	r.matcher = matches.NewMatcher(append(own, r.options.Signatures...), specimen)
	return r
}

// take reduces a batch. One that is older than those before it is reduced on its own and put before them.
func (r *reducer) take(b *decode.Batch) {
	if r.matcher == nil {
		r.prepare(b.Text[len(b.Text)/2:]) // a log's start is unlike the rest
	}
	newer := r.summary
	if b.Backward {
		if b.From == b.To {
			return
		}
		r.summary = newSummary(r.options)
		r.counted.from, r.counted.to = b.Rows[b.From].Order, b.Rows[b.To-1].Order
	}
	// One look at the whole batch is quicker than one at each row.
	plain := scan.IsPlainLine(b.Text)
	for i := range b.Rows {
		r.add(&b.Rows[i].Row, plain)
	}
	if b.Backward {
		r.finish().followWith(newer)
	}
}

// add takes the next row; plain says that it is known to be a plain line.
func (r *reducer) add(row *decode.Row, plain bool) {
	if r.counted.hold(&row.Place) {
		r.summary.addLine(row)
	}
	if r.recent == nil || r.recent.source != row.Source {
		r.recent = r.streamOf(row.Source)
	}
	r.recent.entries.Add(row, plain)
}

func (r *reducer) streamOf(from *decode.Source) *stream {
	if r.streams[from] == nil {
		if len(r.streams) == decode.MaxStreams {
			r.finish()
		}
		s := &stream{source: from, isProgram: from.Kind != evidence.System && from.Kind != evidence.HTTP, queued: newQueuedStream(r.summary, r.requests, r.counted)}
		s.entries = entries.NewStream(&r.scratch, func(e *entries.Entry) { r.addEntry(s, e) })
		r.streams[from] = s
	}
	return r.streams[from]
}

func (r *reducer) addEntry(s *stream, e *entries.Entry) {
	if r.passages != nil && r.counted.hold(&e.Place) && !r.passages.add(e) {
		r.passages = nil
	}
	var todo tasks
	if r.counted.hold(&e.Place) {
		todo = r.match(e)
	}
	if s.isProgram && e.Form != entries.Value { // errors are read from the whole object
		todo |= findErrors
	}
	if todo != 0 && (todo != findErrors || !s.frames.holds(e)) {
		r.enqueue(todo, s, e)
	}
}

func (r *reducer) enqueue(todo tasks, s *stream, e *entries.Entry) {
	held := s.frames.release()
	for i := range held {
		r.queue.add(findErrors, s.queued, &held[i])
	}
	r.queue.add(todo, s.queued, e)
}

// match keeps an entry for the signatures that fit it, and says what else it calls for.
func (r *reducer) match(e *entries.Entry) (todo tasks) {
	switch {
	case e.Quoted && e.Form == entries.Object: // no signature may see the source code in it, but it may be a request's
		return countRequest
	case e.Quoted:
		return 0
	}
	r.summary.addTime(&e.Place)
	for _, signature := range r.matcher.Match(e.Text) {
		switch {
		case signature >= ownSignatures:
			todo |= r.addMatch(signature-ownSignatures, e)
		case signature == mayBeAccess:
			todo |= countRequest
		case e.Form != entries.Object:
			todo |= noteOutgoing
		}
	}
	return todo
}

// addMatch counts a structured line once, though both a value and the whole may fit.
func (r *reducer) addMatch(signature int, e *entries.Entry) tasks {
	if e.Form != entries.Object || !r.summary.matches.Has(signature, &e.Row) {
		r.summary.matches.Add(signature, &e.Row)
	}
	if r.options.Signatures[signature].Boot {
		return noteBoot
	}
	return 0
}

// finish ends the entries and the errors that are waiting for another line.
func (r *reducer) finish() *summary {
	byWaiting := func(a, b *stream) int { return cmp.Compare(a.entries.Waiting(), b.entries.Waiting()) }
	for _, s := range slices.SortedFunc(maps.Values(r.streams), byWaiting) {
		s.entries.Flush()
		r.enqueue(flush, s, &entries.Entry{})
	}
	r.queue.drain()
	clear(r.streams)
	r.recent = nil
	return r.summary
}
