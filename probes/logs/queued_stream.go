package logs

import (
	"math"

	"golang.org/x/sys/cpu"

	"mcpdoctor/probes/logs/entries"
	"mcpdoctor/probes/logs/failures"
	"mcpdoctor/probes/logs/traffic"
)

// tasks say what is to be done with an entry.
type tasks uint8

const (
	findErrors tasks = 1 << iota
	countRequest
	noteOutgoing
	noteBoot
	flush
)

// queuedStream takes the errors and the requests of one source to the summary. Only the queue's steps touch it.
type queuedStream struct {
	finder   *failures.Finder
	kinds    *failures.Kinds
	traffic  *traffic.Summary
	requests *requestReader
}

func newQueuedStream(into *summary, requests *requestReader, counted bounds) *queuedStream {
	s := &queuedStream{kinds: into.errors, traffic: into.traffic, requests: requests}
	s.finder = failures.NewFinder(func(found *failures.Found) {
		if counted.hold(&found.Place) {
			s.kinds.Add(found, s.traffic.Requests())
		}
	})
	return s
}

func (s *queuedStream) do(todo tasks, e *entries.Entry) {
	if todo&findErrors != 0 {
		s.finder.Add(e)
	}
	if todo&countRequest != 0 && s.requests.read(e) {
		s.traffic.Add(&s.requests.access, &e.Row)
	}
	if todo&noteOutgoing != 0 {
		s.finder.AddOutgoing(e)
	}
	if todo&noteBoot != 0 {
		s.kinds.AddBoot(e.Place)
	}
	if todo&flush != 0 {
		s.finder.Flush()
	}
}

// requestReader reads the access lines of all streams.
type requestReader struct {
	_ cpu.CacheLinePad // each request writes to it, while the reducer reads its neighbours in memory

	// access is the request at hand, and order the row of the last.
	access traffic.Access
	order  int64
	halves traffic.Halves

	_ cpu.CacheLinePad
}

func newRequestReader() *requestReader { return &requestReader{order: math.MinInt64} }

// read finds a request in a structured line once, though both its message and its fields may tell of it.
func (r *requestReader) read(e *entries.Entry) (found bool) {
	switch {
	case e.Form != entries.Line && e.Order == r.order:
	case e.Form == entries.Object:
		found = r.access.ParseJSON(e.Text) || r.halves.Join(&r.access, e.Text)
	default:
		found = r.access.Parse(e.Text)
	}
	if found {
		r.order = e.Order
	}
	return found
}
