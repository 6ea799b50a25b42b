package logs

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
)

const (
	// lastRuns is how many of a path's runs are kept.
	lastRuns = 256
	// When maxPaths are known, only keptPaths of the busiest stay, and as many of the busiest that name MCP.
	maxPaths  = 48
	keptPaths = 8
	// A line is ignored if its path ends after maxLead bytes, and clipped maxTrail bytes after that.
	maxLead  = 512
	maxTrail = 128
)

// requests holds the newest runs of each path.
type requests map[string]*route

type route struct {
	path  string
	count int64
	runs  []run
}

// run is a sequence of like requests for one path.
type run struct {
	method      string
	status      int
	marker      evidence.Marker
	count       int64
	first, last place
	text        []byte
}

func (r requests) add(a *access, entry *row) {
	if len(a.before) > maxLead {
		return
	}
	route := r[string(a.path)]
	if route == nil {
		route = r.admit(string(a.path))
	}
	newest := route.add(run{a.method, a.status, a.marker, entry.count, entry.place, entry.place, nil})
	newest.text = append(newest.text[:0], a.before...)
	newest.text = append(newest.text, clip(a.after, maxTrail)...)
}

func (r requests) admit(path string) *route {
	if len(r) >= maxPaths {
		r.prune()
	}
	r[path] = &route{path: path}
	return r[path]
}

// prune forgets the paths that scanners and ids fill a log with.
func (r requests) prune() {
	namingMCP := 0
	for rank, route := range r.busiestFirst() {
		if strings.Contains(strings.ToLower(route.path), "mcp") && namingMCP < keptPaths {
			namingMCP++
		} else if rank >= keptPaths {
			delete(r, route.path)
		}
	}
}

func (r requests) busiestFirst() []*route {
	return slices.SortedFunc(maps.Values(r), func(a, b *route) int {
		return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(len(a.path), len(b.path)), strings.Compare(a.path, b.path))
	})
}

// add extends the newest run or starts another, and returns it for its text to be set.
func (r *route) add(next run) *run {
	r.count += next.count
	if n := len(r.runs); n > 0 && r.runs[n-1].isLike(&next) {
		newest := &r.runs[n-1]
		newest.method, newest.status, newest.last = next.method, next.status, next.last
		newest.count += next.count
		return newest
	}
	if len(r.runs) == lastRuns+lastRuns/4 {
		r.runs = slices.Delete(r.runs, 0, lastRuns/4)
	}
	r.runs = append(r.runs, next)
	return &r.runs[len(r.runs)-1]
}

// isLike lets the doctor's probes form one run whatever they were, so that they cannot crowd out a client's requests.
func (r *run) isLike(next *run) bool {
	a, b := r.last.source, next.first.source
	sameReplica := a == b || a.kind == b.kind && a.revision == b.revision && a.replica == b.replica
	sameOutcome := r.method == next.method && r.status == next.status
	return sameReplica && r.marker == next.marker && (sameOutcome || r.marker == evidence.MarkProbe)
}

// followWith adds the requests that come next in time.
func (r requests) followWith(newer requests) {
	for path, later := range newer {
		if r[path] == nil {
			r[path] = later
			continue
		}
		count := r[path].count + later.count
		for _, next := range later.runs {
			r[path].add(next).text = next.text
		}
		r[path].count = count
	}
	if len(r) > maxPaths {
		r.prune()
	}
}

func (r requests) export(shift time.Duration) []evidence.Request {
	runs := 0
	for _, route := range r {
		runs += len(route.runs)
	}
	if runs > 2*keptPaths*lastRuns {
		r.prune() // the evidence is held whole, several times over
	}
	var all []evidence.Request
	for _, route := range r.busiestFirst() {
		for _, run := range route.runs[max(len(route.runs)-lastRuns, 0):] {
			all = append(all, evidence.Request{
				Method: run.method, Path: route.path, Status: run.status, Marker: run.marker, Count: run.count,
				First: run.first.export(shift), Last: run.last.export(shift), Text: string(run.text),
			})
		}
	}
	slices.SortStableFunc(all, func(a, b evidence.Request) int { return cmp.Compare(a.First.Order, b.First.Order) })
	return all
}
