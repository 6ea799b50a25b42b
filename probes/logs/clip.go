package logs

import (
	"bytes"
)

// maxLine is the length at which a line, a row or a joined entry is clipped.
const maxLine = 64 << 10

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
