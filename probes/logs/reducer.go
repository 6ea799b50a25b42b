package logs

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// reducer takes rows, oldest first, through their streams into a summary.
type reducer struct {
	// matcher has the summary's signatures, and after them mayBeAccess.
	matcher *matcher
	since   instant
	summary *summary
	// from and to bound the orders of the rows that count.
	from, to int64

	streams map[*source]*stream
	recent  *stream
	scratch scratch
}

// scratch is memory that all streams share for the row at hand.
type scratch struct{ row, value, plainValue []byte }

func newReducer(options Options) *reducer {
	return &reducer{
		matcher: newMatcher(append(slices.Clip(options.Signatures), mayBeAccess)), since: instantOf(options.Since), summary: newSummary(options.Signatures),
		from: math.MinInt64, to: math.MaxInt64, streams: map[*source]*stream{},
	}
}

// take reduces a batch. One that is older than those before it is reduced on its own and put before them.
func (r *reducer) take(b *batch) {
	newer := r.summary
	if b.backward {
		if b.from == b.to {
			return
		}
		r.summary = newSummary(newer.signatures)
		r.from, r.to = b.rows[b.from].order, b.rows[b.to-1].order
	}
	// One look at the whole batch is quicker than one at each row.
	plain := isPlainLine(b.text)
	for i := range b.rows {
		r.add(&b.rows[i].row, plain)
	}
	if b.backward {
		r.finish().followWith(newer)
	}
}

// add takes the next row; plain says that it is known to be a plain line.
func (r *reducer) add(row *row, plain bool) {
	if r.counts(&row.place) {
		r.summary.addLine(row)
	}
	if r.recent == nil || r.recent.source != row.source {
		r.recent = r.streamOf(row.source)
	}
	if plain && !hasPrefix(row.text, "{") {
		r.recent.addText(row, row.text)
	} else {
		r.recent.addRecord(row)
	}
}

func (r *reducer) streamOf(from *source) *stream {
	if r.streams[from] == nil {
		if len(r.streams) == maxStreams {
			r.finish()
		}
		r.streams[from] = &stream{source: from, reducer: r}
	}
	return r.streams[from]
}

func (r *reducer) counts(p *place) bool {
	return r.from <= p.order && p.order <= r.to && (p.time == 0 || p.time >= r.since)
}

// addEntry looks for the signatures and for an access line in a whole message.
func (r *reducer) addEntry(entry *row) {
	if !r.counts(&entry.place) {
		return
	}
	r.summary.addTime(&entry.place)
	for _, signature := range r.matcher.match(entry.text) {
		if signature < len(r.summary.series) {
			r.summary.addMatch(signature, entry)
		} else if request := new(access); request.parse(entry.text) {
			r.summary.requests.add(request, entry)
		}
	}
}

// addRemainder looks in a structured line as it was written for the signatures that its values did not hold.
func (r *reducer) addRemainder(line *row) {
	if !r.counts(&line.place) {
		return
	}
	for _, signature := range r.matcher.match(line.text) {
		if signature < len(r.summary.series) && !r.summary.series[signature].endsAt(line.order) {
			r.summary.addMatch(signature, line)
		}
	}
}

// finish ends the entries that are waiting for another line.
func (r *reducer) finish() *summary {
	byPending := func(a, b *stream) int { return cmp.Compare(a.rich.entry.order, b.rich.entry.order) }
	for _, s := range slices.SortedFunc(maps.Values(r.streams), byPending) {
		s.endEntry()
	}
	clear(r.streams)
	r.recent = nil
	return r.summary
}
