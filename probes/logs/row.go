package logs

import (
	"bytes"
	"time"

	"mcpdoctor/probes/evidence"
)

// maxLine is the length at which a line, a row or a joined entry is clipped.
const maxLine = 64 << 10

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

// clip shortens a text to a limit. It drops the word that the limit falls in,
// because half a secret would escape the mask.
func clip(text []byte, limit int) []byte {
	if len(text) <= limit {
		return text
	}
	return text[:max(bytes.LastIndexAny(text[:limit+1], " \t\n"), 0)]
}

// clipLine shortens a text to maxLine. It does cut a word that is too long for any event to keep.
func clipLine(text []byte) []byte {
	if len(text) <= maxLine {
		return text
	}
	if words := clip(text, maxLine); len(words) >= maxLine-maxEventText {
		return words
	}
	return text[:maxLine]
}

// appendCapped appends no more than it takes for clipLine to notice that maxLine was passed.
func appendCapped(text, more []byte) []byte {
	return append(text, more[:min(len(more), max(maxLine+1-len(text), 0))]...)
}

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

func hasAnyPrefix(text []byte, prefixes ...string) bool {
	for _, prefix := range prefixes {
		// The first byte settles most, without a call.
		if len(text) > 0 && text[0] == prefix[0] && hasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func contains(text []byte, part string) bool { return bytes.Contains(text, []byte(part)) }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

// span is the length of the prefix of a text whose bytes all belong.
func span(text []byte, belongs func(byte) bool) int {
	for i, c := range text {
		if !belongs(c) {
			return i
		}
	}
	return len(text)
}
