// Package entries turns the rows of one source into entries: it joins what rich wrapped,
// takes structured lines apart, and marks the source code that tracebacks quote.
package entries

import (
	"bytes"

	"github.com/buger/jsonparser"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs/decode"
	"mcpdoctor/probes/logs/scan"
)

// maxNesting is how deep in a structured line its strings are looked for.
const maxNesting = 4

// Entry is one message on one trimmed line, without the time that led it. It is valid until the next.
type Entry struct {
	decode.Row
	Indent int
	Form   Form
	// Quoted marks source code and the inside of a drawn traceback, which tell nothing of what happened.
	Quoted bool
	// Continues says that it was written as part of the entry before: in rich's column, or in the same row.
	Continues bool
	// PythonFrame marks the line that names a frame of a Python traceback.
	PythonFrame bool
	// Level is that of rich's column, which the text no longer holds.
	Level evidence.Level

	// padding is the white space that followed the text.
	padding int
}

// Form says how an entry was written.
type Form uint8

const (
	// Line is plain text.
	Line Form = iota
	// Value is a line of a string in a JSON object.
	Value
	// Object is that object as it was written. It follows its values.
	Object
)

// Stream is the state of one source.
type Stream struct {
	emit    func(*Entry)
	scratch *Scratch
	form    Form
	// current and derived hold the entry at hand, which would otherwise be allocated for each line.
	current, derived Entry

	rich      richText
	box       box
	traceback traceback
}

// Scratch is memory that all streams share for the row at hand.
type Scratch struct{ row, value, plainValue []byte }

// NewStream returns a stream that hands its entries to emit.
func NewStream(scratch *Scratch, emit func(*Entry)) *Stream {
	return &Stream{emit: emit, scratch: scratch}
}

// Split hands the entries of a text that stands alone to emit.
func Split(text []byte, emit func(*Entry)) {
	s := Stream{emit: emit}
	s.addLines(&decode.Row{Count: 1}, scan.PlainText(text, new([]byte)))
	s.Flush()
}

// Add takes the next row; plain says that it is known to be one line without escapes.
func (s *Stream) Add(row *decode.Row, plain bool) {
	if plain && !scan.HasPrefix(row.Text, "{") {
		s.addText(row, row.Text, false)
		return
	}
	text := scan.PlainText(row.Text, &s.scratch.row)
	if !scan.HasPrefix(text, "{") || !scan.HasSuffix(bytes.TrimSpace(text), "}") {
		s.addLines(row, text)
		return
	}
	s.form = Value
	multiline := s.addStrings(row, text, jsonparser.Object, maxNesting)
	s.form = Line
	// A value of several lines may be a traceback, with source code in it.
	s.current = Entry{Row: *row, Form: Object, Quoted: multiline || bytes.IndexByte(text, '\n') >= 0}
	s.current.Text = text
	s.emit(&s.current)
}

// Flush ends the entry that is waiting for another line.
func (s *Stream) Flush() { s.endEntry() }

// Waiting is the order of that entry.
func (s *Stream) Waiting() int64 { return s.rich.entry.Order }

// addStrings takes each string of a structured line for a record of its own.
func (s *Stream) addStrings(record *decode.Row, value []byte, kind jsonparser.ValueType, depth int) (multiline bool) {
	descend := func(text []byte, kind jsonparser.ValueType) {
		multiline = s.addStrings(record, text, kind, depth-1) || multiline
	}
	// What is not JSON after all is left to the object as it was written.
	switch scratch := s.scratch; {
	case kind == jsonparser.String:
		scratch.value = scratch.value[:0]
		value = scan.PlainText(scan.Unescape(value, &scratch.value), &scratch.plainValue)
		s.addLines(record, value)
		return bytes.IndexByte(bytes.TrimSpace(value), '\n') >= 0
	case depth == 0:
	case kind == jsonparser.Object:
		_ = jsonparser.ObjectEach(value, func(key, text []byte, kind jsonparser.ValueType, _ int) error {
			if !scan.IsArguments(key, text) {
				descend(text, kind)
			}
			return nil
		})
	case kind == jsonparser.Array:
		_, _ = jsonparser.ArrayEach(value, func(text []byte, kind jsonparser.ValueType, _ int, _ error) { descend(text, kind) })
	}
	return multiline
}

func (s *Stream) addLines(record *decode.Row, text []byte) {
	for continues := false; !continues || len(text) > 0; continues = true {
		end := bytes.IndexByte(text, '\n') + 1
		if end == 0 {
			end = len(text)
		}
		s.addText(record, text[:end], continues)
		text = text[end:]
	}
}

func (s *Stream) addText(record *decode.Row, text []byte, continues bool) {
	e := &s.current // filled in place, which is quicker than a copy
	e.Place = record.Place
	e.Count, e.Form, e.Continues, e.Quoted, e.PythonFrame, e.Level = record.Count, s.form, continues, false, false, ""
	e.setText(text)
	s.addLine(e)
}

func (l *Entry) setText(text []byte) {
	text = scan.TrimEnding(text)
	start, end := scan.Span(text, scan.IsBlank), len(text)
	for end > start && scan.IsBlank(text[end-1]) {
		end--
	}
	l.Text, l.Indent, l.padding = text[start:end], start, len(text)-end
}

func (s *Stream) addLine(l *Entry) {
	if !s.rich.open && s.traceback.goesOnWith(l) { // most of a failing server's log, and nothing below applies to it
		s.addMessage(l)
		return
	}
	if rest, relayed := cutBridge(l.Text); relayed {
		l.setText(rest)
	} else if l.Indent == 2 && l.Time != 0 && scan.HasPrefix(l.Text, "[") {
		l.cutStreamLevel()
	}
	switch {
	case len(l.Text) == 0:
		s.endEntry()
		return
	case s.addBoxLine(l):
		return
	}
	own, message, richTime := cutOwnTime(l.Text)
	if s.addRichHeader(l, own, message, richTime) || s.addRichLine(l) {
		return
	}
	if len(message) < len(l.Text) {
		l.setText(message)
	}
	if l.Time == 0 {
		l.Time = own
	}
	if l.Time == 0 {
		l.Time = timeWithin(l.Text)
	}
	s.addMessage(l)
}

// standsAlone recognises a line that begins a message of another logger, and so continues nothing.
func standsAlone(text []byte) bool {
	if level, rest := scan.CutLevel(text); level != nil && scan.IsUpper(level[0]) && scan.HasAnyPrefix(rest, ":", "]", " ") {
		return true
	}
	if _, rest, _ := cutOwnTime(text); len(rest) < len(text) {
		return true
	}
	return isUvicorns(text)
}

// isUvicorns recognises uvicorn's lines, where an export took the level off them.
func isUvicorns(text []byte) bool {
	return scan.Contains(text, "HTTP/") && scan.Contains(text, ` - "`) || scan.HasAnyPrefix(text,
		"Started server process", "Waiting for application", "Waiting for connections", "Application startup", "Application shutdown",
		"Uvicorn running", "Shutting down", "Finished server process")
}
