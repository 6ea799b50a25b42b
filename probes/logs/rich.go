package logs

import (
	"bytes"
	"cmp"
	"time"
	"unicode/utf8"
)

// The layout of rich's log handler where it does not write to a terminal.
const (
	consoleWidth = 80
	timeWidth    = len("[01/02/27 09:25:39] ")
	levelWidth   = len("CRITICAL ")
	// sourceIndent is how far a plain traceback indents its lines at most.
	sourceIndent = 4
)

// rich writes a message at once, so its lines are never further apart than this.
const (
	maxStrays = 32
	maxPause  = instant(2 * time.Second)
)

// richText is the state of a message that rich laid out in a column. rich
// wraps greedily, so a line continues the one before it exactly if its first
// word would not have fitted there. That holds without indentation too.
type richText struct {
	open          bool
	column, width int
	// levelled marks the message beside a level, all of whose indented lines are one entry.
	levelled bool
	// framed says that a plain traceback has begun.
	framed bool
	// strays counts the lines since the last that surely belonged to the message.
	strays int

	// entry is the text so far, and room what was left of its last line.
	entry  line
	room   int
	folded bool

	// indents is set once the stream is known to keep its indentation.
	indents bool
	// time is the last that rich printed: it leaves a repeated one blank.
	time instant
}

// addRichHeader takes the first line of a message: a time or a blank, a level, the text and its file.py:12.
func (s *stream) addRichHeader(l *line, own instant, message []byte, richTime bool) bool {
	column := l.indent + len(l.text) - len(message)
	text, levelled := cutPaddedLevel(message)
	if !levelled && !richTime {
		return false
	}
	width := consoleWidth - timeWidth - (len(message) - len(text))
	if l.padding > 0 {
		width = utf8.RuneCount(text) + l.padding
	}
	text, located := cutLocation(text)
	if located {
		width = utf8.RuneCount(text)
	} else if !richTime && (column == 0 || l.indent == 0 && l.text[0] != '[') {
		return false
	}
	if l.indent == 0 && column > 0 {
		s.rich.time = own
	}
	if levelled {
		column += levelWidth
	}
	s.openRich(column, width)
	s.rich.levelled = levelled
	l.setText(text)
	l.time = cmp.Or(l.time, s.rich.time)
	s.beginEntry(l)
	return true
}

func cutPaddedLevel(text []byte) (rest []byte, found bool) {
	fillsColumn := len(text) > levelWidth && text[levelWidth-1] == ' ' && isUpper(text[0])
	if !fillsColumn || !isLevel(bytes.TrimRight(text[:levelWidth], " ")) {
		return text, false
	}
	return text[levelWidth:], true
}

// cutLocation cuts the last column, such as " server.py:1579".
func cutLocation(text []byte) (rest []byte, found bool) {
	space := bytes.LastIndexByte(text, ' ')
	_, number, found := bytes.Cut(text[space+1:], []byte(".py:"))
	numbered := found && len(number) > 0 && span(number, isDigit) == len(number)
	if !numbered || space < 0 || bytes.IndexByte(text[space:], '/') >= 0 {
		return text, false
	}
	return text[:space], true
}

func (s *stream) openRich(column, width int) {
	s.endEntry()
	r := &s.rich
	r.open, r.column, r.width, r.levelled, r.framed, r.strays = true, column, width, false, false, 0
}

func (s *stream) closeRich() {
	s.endEntry()
	s.rich.open = false
}

// addRichLine takes a line that follows a header, unless another writer put it in between.
func (s *stream) addRichLine(l *line) bool {
	r := &s.rich
	if r.open && r.endedBefore(l) {
		s.closeRich()
	}
	if s.beginsInColumn(l) {
		s.openRich(l.indent, max(consoleWidth-l.indent, utf8.RuneCount(l.text)+l.padding))
	}
	switch {
	case !r.open:
		return false
	case r.column > 0 && l.indent >= r.column:
		r.indents, r.strays = true, 0
		l.indent, l.time = l.indent-r.column, cmp.Or(l.time, r.time)
		s.addWrapped(l, true)
		return true
	}
	r.strays++
	return s.addUnindented(l)
}

// endedBefore reports whether a line comes too late to be part of the message.
func (r *richText) endedBefore(l *line) bool {
	afterPause := r.entry.time != 0 && l.time-r.entry.time > maxPause
	return r.strays > maxStrays || afterPause && l.indent < r.column
}

// beginsInColumn recognises rich's text where no header leads to it: the header
// had neither a time nor a level, or is not part of the export.
func (s *stream) beginsInColumn(l *line) bool {
	if s.rich.open {
		return l.indent == timeWidth && l.indent < s.rich.column
	}
	return (l.indent == timeWidth || l.indent == timeWidth+levelWidth) && s.traceback.sourceLeft == 0
}

// addUnindented takes a line if it can be rich's with the indentation lost.
func (s *stream) addUnindented(l *line) bool {
	r := &s.rich
	lost := l.indent == 0 && (!r.indents || r.column == 0)
	switch {
	case lost && isFailureHeader(l.text):
		s.openRich(timeWidth, max(r.width, consoleWidth-timeWidth))
	case standsAlone(l.text):
		return false
	case !lost || utf8.RuneCount(l.text) > r.width:
		if lost && r.framed || isFrame(l.text) {
			s.closeRich() // the traceback is not rich's
		}
		return false
	}
	s.addWrapped(l, false)
	return true
}

// addWrapped joins a line to the entry, or begins the next entry with it.
func (s *stream) addWrapped(l *line, indented bool) {
	r := &s.rich
	wraps := utf8.RuneCount(l.text[:span(l.text, func(c byte) bool { return c != ' ' })]) >= r.room
	switch {
	case len(r.entry.text) == 0:
	case r.folded && l.indent == 0 && !beginsEntry(l.text):
		s.extendEntry(l, "")
		return
	case beginsEntry(l.text):
		r.levelled = false
	case indented && r.levelled, l.indent == 0 && (wraps || indented && isLower(l.text[0])):
		s.extendEntry(l, " ")
		return
	}
	r.framed = r.framed || hasAnyPrefix(l.text, tracebackHeader, groupHeader)
	s.beginEntry(l)
	if r.framed && !indented {
		r.room -= sourceIndent // it took room before it was lost
	}
}

// beginsEntry recognises the lines that never continue another, however full that is.
func beginsEntry(text []byte) bool {
	return hasAnyPrefix(text, tracebackHeader, groupHeader, `File "`, "| ", "+-") || string(text) == "File" ||
		isFailureHeader(text) || isException(text) && namesFailure(text)
}

// isFailureHeader recognises what FastMCP logs above a traceback, with no level before it.
func isFailureHeader(text []byte) bool {
	return hasAnyPrefix(text, "Error calling tool ", "Error validating tool ", "Error reading resource ", "Error rendering prompt ")
}

func (s *stream) beginEntry(l *line) {
	s.endEntry()
	s.rich.entry.place, s.rich.entry.count, s.rich.entry.indent = l.place, l.count, l.indent
	s.extendEntry(l, "")
}

func (s *stream) extendEntry(l *line, separator string) {
	r := &s.rich
	if len(r.entry.text) > 0 {
		r.strays = 0
	}
	r.entry.text = appendCapped(appendCapped(r.entry.text, []byte(separator)), l.text)
	r.room = r.width - l.indent - utf8.RuneCount(l.text)
	// A word is only ever cut after it has had a whole line to itself.
	r.folded = r.room == 0 && l.indent == 0 && bytes.IndexByte(l.text, ' ') < 0
}

func (s *stream) endEntry() {
	entry := s.rich.entry
	if len(entry.text) > 0 {
		s.rich.entry.text = entry.text[:0]
		entry.text = clipLine(entry.text)
		s.addMessage(&entry)
	}
}
