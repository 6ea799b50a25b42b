package logs

import (
	"bytes"

	"github.com/buger/jsonparser"
)

// maxNesting is how deep in a structured line its strings are looked for.
const maxNesting = 4

// stream turns the lines of one source into entries: it joins what rich
// wrapped, and drops the source code that tracebacks quote.
type stream struct {
	source  *source
	reducer *reducer

	rich      richText
	box       box
	traceback traceback
}

// line is a row of one line, trimmed.
type line struct {
	row
	indent int
	// padding is the white space that followed the text.
	padding int
}

func (s *stream) addRecord(record *row) {
	text := plainText(record.text, &s.reducer.scratch.row)
	if !hasPrefix(text, "{") || !bytes.HasSuffix(bytes.TrimSpace(text), []byte("}")) {
		s.addLines(record, text)
		return
	}
	// A value of several lines may be a traceback, whose source code must not be matched.
	multiline := s.addStrings(record, text, jsonparser.Object, maxNesting)
	if !multiline && bytes.IndexByte(text, '\n') < 0 {
		s.reducer.addRemainder(&row{record.place, record.count, text})
	}
}

// addStrings takes each string of a structured line for a record of its own.
func (s *stream) addStrings(record *row, value []byte, kind jsonparser.ValueType, depth int) (multiline bool) {
	descend := func(text []byte, kind jsonparser.ValueType) {
		multiline = s.addStrings(record, text, kind, depth-1) || multiline
	}
	// What is not JSON after all is left to the remainder.
	switch scratch := &s.reducer.scratch; {
	case kind == jsonparser.String:
		scratch.value = scratch.value[:0]
		value = plainText(unescape(value, &scratch.value), &scratch.plainValue)
		s.addLines(record, value)
		return bytes.IndexByte(bytes.TrimSpace(value), '\n') >= 0
	case depth == 0:
	case kind == jsonparser.Object:
		_ = jsonparser.ObjectEach(value, func(_, text []byte, kind jsonparser.ValueType, _ int) error {
			descend(text, kind)
			return nil
		})
	case kind == jsonparser.Array:
		_, _ = jsonparser.ArrayEach(value, func(text []byte, kind jsonparser.ValueType, _ int, _ error) { descend(text, kind) })
	}
	return multiline
}

func (s *stream) addLines(record *row, text []byte) {
	for more := true; more; more = len(text) > 0 {
		end := bytes.IndexByte(text, '\n') + 1
		if end == 0 {
			end = len(text)
		}
		s.addText(record, text[:end])
		text = text[end:]
	}
}

func (s *stream) addText(record *row, text []byte) {
	l := line{row: *record}
	l.setText(text)
	s.addLine(&l)
}

func (l *line) setText(text []byte) {
	text = trimEnding(text)
	start, end := span(text, isBlank), len(text)
	for end > start && isBlank(text[end-1]) {
		end--
	}
	l.text, l.indent, l.padding = text[start:end], start, len(text)-end
}

func (s *stream) addLine(l *line) {
	switch {
	case len(l.text) == 0:
		s.endEntry()
		return
	case s.addBoxLine(l):
		return
	}
	own, message, richTime := cutOwnTime(l.text)
	if s.addRichHeader(l, own, message, richTime) || s.addRichLine(l) {
		return
	}
	if len(message) < len(l.text) {
		l.setText(message)
	}
	if l.time == 0 {
		l.time = own
	}
	if l.time == 0 {
		l.time = timeWithin(l.text)
	}
	s.addMessage(l)
}

// standsAlone recognises a line that begins a message of another logger, and so continues nothing.
func standsAlone(text []byte) bool {
	if level, rest := cutLevel(text); level != nil && isUpper(level[0]) && hasAnyPrefix(rest, ":", "]", " ") {
		return true
	}
	if _, rest, _ := cutOwnTime(text); len(rest) < len(text) {
		return true
	}
	// uvicorn's lines, where an export took the level off them.
	return contains(text, ` - "`) && contains(text, " HTTP/") || hasAnyPrefix(text,
		"Started server process", "Waiting for application", "Waiting for connections", "Application startup", "Application shutdown",
		"Uvicorn running", "Shutting down", "Finished server process")
}
