package logs

import (
	"cmp"
	"slices"
	"time"
)

const (
	// maxShuffle is how far from its place in time a row may be.
	maxShuffle = 10_000
	// A batch is released when it has so many rows, or so much text.
	batchRows  = 3 * maxShuffle
	batchBytes = 6 << 20
	// contextRows is how far an entry may reach over the edge of a batch that is read backwards.
	contextRows = 1000
	// jitter is the disorder between batches that is not worth a word.
	jitter = instant(time.Second)
)

// batch is a stretch of the log, oldest first.
type batch struct {
	rows []heldRow
	text []byte
	// backward marks a batch that is older than the one before it. Only rows[from:to]
	// are its own; those around them complete the entries that cross its edges.
	backward bool
	from, to int
}

// heldRow is a row in a batch. Until it is released, its order is its position in the file.
type heldRow struct {
	row
	// key is the row's time, or else that of the row before it.
	key instant
}

func (b *batch) hold(r *row, order int64, key instant) {
	if len(b.text)+len(r.text) > cap(b.text) {
		// Rows keep the old text alive, so there is one step only, from what suits a small log to the full size.
		size := batchBytes + maxLine
		if cap(b.text) == 0 {
			size = 2 * maxLine
		}
		b.text = append(make([]byte, 0, size), b.text...)
	}
	if len(b.rows) == cap(b.rows) && len(b.rows) > contextRows {
		b.rows = slices.Grow(b.rows, batchRows-len(b.rows)) // once, as each step would leave garbage
	}
	start := len(b.text)
	b.text = append(b.text, r.text...)
	b.rows = append(b.rows, heldRow{})
	held := &b.rows[len(b.rows)-1]
	held.order, held.key = order, key
	held.line, held.time, held.source = r.line, r.time, r.source
	held.count, held.text = r.count, b.text[start:]
}

// window puts rows in the order of time, and releases them in batches. Two
// batches take turns, so that one is filled while the other is reduced.
type window struct {
	sorted, spare chan *batch
	disordered    tally

	filling *batch
	// context is how many rows at the start of filling have been released before.
	context         int
	added, released int64
	lastKey, edge   instant
	direction       *direction
}

func newWindow() *window {
	w := &window{sorted: make(chan *batch), spare: make(chan *batch, 2), filling: &batch{}}
	w.spare <- &batch{}
	return w
}

func (w *window) add(r row) {
	w.lastKey = cmp.Or(r.time, w.lastKey)
	w.added++
	w.filling.hold(&r, w.added, w.lastKey)
	if len(w.filling.rows) == batchRows || len(w.filling.text) >= batchBytes {
		w.turn()
	}
}

// turn releases the rows that no later one can displace, and carries the others over to the next batch.
func (w *window) turn() {
	if w.direction == nil {
		w.direction = directionOf(w.filling.rows, false)
		w.direction.backward = w.direction.sorts && trendsBackward(w.filling.rows)
	}
	w.sort()
	rows, waiting, context := w.filling.rows, 0, 0
	if w.direction.sorts {
		waiting = tailWithin(rows[w.context+1:], maxShuffle, batchBytes*3/4)
	}
	end := len(rows) - waiting
	if w.direction.backward {
		context = tailWithin(rows[:end], contextRows, batchBytes/8)
	}
	next := <-w.spare
	next.rows, next.text = next.rows[:0], next.text[:0]
	for i := end - context; i < len(rows); i++ {
		next.hold(&rows[i].row, rows[i].order, rows[i].key)
	}
	w.release(end)
	w.filling, w.context = next, context
}

// close releases the last rows. newestFirst decides when their times do not.
func (w *window) close(newestFirst bool) {
	if w.direction == nil {
		w.direction = directionOf(w.filling.rows, newestFirst)
	}
	w.sort()
	w.release(len(w.filling.rows))
	close(w.sorted)
}

// sort puts the unreleased rows in the order in which the file should have them.
func (w *window) sort() {
	fresh := w.filling.rows[w.context:]
	if !w.direction.sorts || len(fresh) == 0 {
		return
	}
	if !w.direction.holds(fresh) {
		slices.SortFunc(fresh, func(a, b heldRow) int { return w.direction.compare(&a, &b) })
	}
	overlap := w.edge - fresh[0].key
	if w.direction.backward {
		overlap = -overlap
	}
	if w.edge != 0 && overlap > jitter {
		w.disordered.add(fresh[0].line)
	}
}

// release numbers the rows before end, and sends them on.
func (w *window) release(end int) {
	b := w.filling
	if end > 0 {
		w.edge = b.rows[end-1].key
	}
	first := w.released
	w.released += int64(end - w.context)
	if b.backward = w.direction.backward; b.backward {
		b.rows = b.rows[:min(end+contextRows, len(b.rows))]
		slices.Reverse(b.rows)
		b.from, b.to = len(b.rows)-end, len(b.rows)-w.context
		first = -w.released - int64(b.from)
	} else {
		b.rows = b.rows[:end]
	}
	for i := range b.rows {
		b.rows[i].order = first + int64(i)
	}
	w.sorted <- b
}

// tailWithin is how many of the last rows stay within a count and a size.
func tailWithin(rows []heldRow, count, size int) int {
	count = min(count, len(rows))
	for taken := range count {
		if size -= len(rows[len(rows)-1-taken].text); size < 0 {
			return taken
		}
	}
	return count
}
