package logs

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

const (
	// A series keeps so many of its first events and of its last.
	firstEvents = 16
	lastEvents  = 256
	// maxRevisions is how many of the newest revisions are kept.
	maxRevisions = 100
)

// summary is what is kept of a log, or of a stretch of it. Its size is bounded.
type summary struct {
	signatures []evidence.Signature
	series     []series
	requests   requests

	lines int64
	// first and last are the dated lines at either end. Undated ones after last
	// can only make an event older than it looks, never younger.
	first, last place
	revisions   map[string]*revisionSpan
	recent      *revisionSpan
}

type revisionSpan struct {
	name        string
	first, last instant
}

type series struct {
	count  int64
	events []event
}

type event struct {
	place
	count int64
	text  string
}

func newSummary(signatures []evidence.Signature) *summary {
	return &summary{signatures: signatures, series: make([]series, len(signatures)), requests: requests{}, revisions: map[string]*revisionSpan{}}
}

func (s *summary) addLine(r *row) {
	s.lines += r.count
	s.addTime(&r.place)
}

func (s *summary) addTime(p *place) {
	if p.time == 0 || p.time == s.last.time && p.order == s.last.order {
		return
	}
	if s.first.time == 0 || p.order < s.first.order {
		s.first = *p
	}
	if s.last.time == 0 || p.order > s.last.order {
		s.last = *p
	}
	if p.source.revision != "" {
		s.addRevision(p.source.revision, p.time)
	}
}

func (s *summary) addRevision(name string, at instant) {
	if s.recent == nil || s.recent.name != name {
		if s.recent = s.revisions[name]; s.recent == nil {
			s.forgetOldRevisions(2 * maxRevisions)
			s.recent = &revisionSpan{name, at, at}
			s.revisions[name] = s.recent
		}
	}
	s.recent.first, s.recent.last = min(s.recent.first, at), max(s.recent.last, at)
}

// forgetOldRevisions keeps the newest revisions once there are more than a limit.
func (s *summary) forgetOldRevisions(limit int) {
	if len(s.revisions) > limit {
		for _, old := range s.revisionsBy(func(r *revisionSpan) instant { return r.last })[:len(s.revisions)-maxRevisions] {
			delete(s.revisions, old.name)
		}
	}
}

func (s *summary) revisionsBy(time func(*revisionSpan) instant) []*revisionSpan {
	return slices.SortedFunc(maps.Values(s.revisions), func(a, b *revisionSpan) int {
		return cmp.Or(cmp.Compare(time(a), time(b)), cmp.Compare(a.name, b.name))
	})
}

func (s *summary) addMatch(signature int, entry *row) {
	s.series[signature].count += entry.count
	s.series[signature].add(event{entry.place, entry.count, excerpt(entry.text, s.signatures[signature])})
}

// add puts an event in its place: an entry that waited for more lines ends after younger ones.
func (s *series) add(e event) {
	at := len(s.events)
	for at > 0 && s.events[at-1].order > e.order {
		at--
	}
	s.events = slices.Insert(s.events, at, e)
	if len(s.events) > firstEvents+lastEvents+lastEvents/8 {
		s.trim()
	}
}

func (s *series) trim() {
	if len(s.events) > firstEvents+lastEvents {
		s.events = slices.Delete(s.events, firstEvents, len(s.events)-lastEvents)
	}
}

func (s *series) endsAt(order int64) bool {
	return len(s.events) > 0 && s.events[len(s.events)-1].order == order
}

// followWith adds the summary of the stretch that comes next in time.
func (s *summary) followWith(newer *summary) {
	s.lines += newer.lines
	s.addTime(&newer.first)
	s.addTime(&newer.last)
	for _, revision := range newer.revisionsBy(func(r *revisionSpan) instant { return r.last }) {
		s.addRevision(revision.name, revision.first)
		s.addRevision(revision.name, revision.last)
	}
	for i := range s.series {
		s.series[i].count += newer.series[i].count
		s.series[i].events = append(s.series[i].events, newer.series[i].events...)
		s.series[i].trim()
	}
	s.requests.followWith(newer.requests)
}

// log exports the summary, taking a shift off every time.
func (s *summary) log(name string, shift time.Duration) evidence.Log {
	log := evidence.Log{
		Name: name, Lines: s.lines, First: s.first.time.minus(shift).asTime(), Last: s.last.time.minus(shift).asTime(),
		Series: map[evidence.SignatureID]evidence.Series{}, Requests: s.requests.export(shift),
	}
	for i, signature := range s.signatures {
		s.series[i].trim()
		exported := evidence.Series{Count: s.series[i].count}
		for _, e := range s.series[i].events {
			exported.Events = append(exported.Events, evidence.Event{Place: e.export(shift), Text: e.text, Count: e.count})
		}
		log.Series[signature.ID] = exported
	}
	s.forgetOldRevisions(maxRevisions)
	for _, r := range s.revisionsBy(func(r *revisionSpan) instant { return r.first }) {
		log.Revisions = append(log.Revisions, evidence.RevisionSpan{Name: r.name, First: r.first.minus(shift).asTime(), Last: r.last.minus(shift).asTime()})
	}
	return log
}
