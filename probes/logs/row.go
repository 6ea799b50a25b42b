package logs

import (
	"time"

	"mcpdoctor/probes/evidence"
)

// row is a piece of text on its way from the file to the summary. The text is
// borrowed: whoever keeps it makes a copy.
type row struct {
	place
	count int64
	text  []byte
}

// place is a compact evidence.Place.
type place struct {
	order, line int64
	time        instant
	source      *source
}

func (p place) export(shift time.Duration) evidence.Place {
	return evidence.Place{
		Order: p.order, Line: p.line, Time: p.time.minus(shift).asTime(),
		Kind: p.source.kind, Revision: p.source.revision, Replica: p.source.replica, Container: p.source.container,
	}
}

// source is who wrote a line. The lines of one source form a stream.
type source struct {
	kind                                 evidence.LogKind
	revision, replica, container, stream string
}

// sourceSet gives equal sources one address, so that rows are small and quick to compare.
type sourceSet map[source]*source

const maxSources = 4096

func (set sourceSet) intern(s source) *source {
	if known := set[s]; known != nil {
		return known
	}
	if len(set) == maxSources {
		clear(set)
	}
	set[s] = new(s)
	return set[s]
}
