package logs

import (
	"time"

	"mcpdoctor/probes/logs/clock"
	"mcpdoctor/probes/logs/entries"
	"mcpdoctor/probes/logs/scan"
)

// frameFilter keeps a library's frames in the middle of a Python traceback from the queue. They are most
// of a failing server's log, and an error is told by its first frame, its last, and those of the app.
type frameFilter struct {
	// framed says that the last entries were a frame and its source code.
	framed bool
	// held are a library's frame and the line below it, until it is known whether another frame follows.
	held  [2]entries.Entry
	count int
	// passed is the time of the last frame that could not be left out.
	passed clock.Instant
}

// holds reports whether it took an entry that only the search for errors wants. Before any other, release is due.
func (f *frameFilter) holds(e *entries.Entry) bool {
	switch {
	case e.PythonFrame && e.Indent > 0:
		if !f.framed || e.Time-f.passed > clock.Instant(time.Second) { // a gap would be taken for the pause that ends an error
			f.framed, f.passed = true, e.Time
			return false
		}
		if f.count = 0; !scan.Contains(e.Text, "-packages/") {
			return false
		}
	case !e.Quoted || e.Indent == 0:
		f.framed = false
		return false
	case f.count == 0:
		return false
	case f.count == len(f.held): // the marks below the source code tell nothing
		return scan.HasAnyPrefix(e.Text, "^", "~")
	}
	kept := &f.held[f.count]
	*kept, kept.Text = *e, kept.Text[:0] // its own memory is used again
	kept.Text = append(kept.Text, e.Text...)
	f.count++
	return true
}

// release returns the entries that were held.
func (f *frameFilter) release() (held []entries.Entry) {
	held, f.count = f.held[:f.count], 0
	return held
}
