package entries

import (
	"bytes"
	"cmp"
	"fmt"
	"unicode/utf8"

	"mcpdoctor/probes/logs/scan"
)

// box is the state of a frame that rich draws: a banner, a traceback, or a
// member of an exception group, which has a traceback inside it.
type box struct {
	banner, member bool
	// codeDepth is how many borders enclose a traceback's source code, or zero outside one.
	codeDepth, codeIndent int
	// location is the "path:line in function" that is being read, without the spaces at which it may have been wrapped.
	location []byte
	// inCode says that the lines of a frame's source code have begun.
	inCode bool
}

// addBoxLine takes a line that is part of a box.
func (s *Stream) addBoxLine(l *Entry) bool {
	b := &s.box
	// loguru draws lines from a traceback's source code to the values in it.
	annotates := s.traceback.sourceLeft > 0 && l.Indent > s.traceback.frameIndent && s.traceback.frameIndent > 0 && b.codeDepth == 0 && !b.member
	if annotates || !b.draws(l.Text) {
		return false
	}
	if l.Indent < b.codeIndent {
		*b = box{} // the traceback's end is not part of the export
	}
	depth, width := 0, utf8.RuneCount(l.Text)
	for scan.HasAnyPrefix(l.Text, "│", "|") {
		if depth++; depth == b.codeDepth {
			s.addDrawnLine(l, bytes.TrimSpace(cutBorders(l.Text)))
			return true
		}
		l.Text, width = bytes.Trim(cutBorders(l.Text), " "), width-len("|  |")
	}
	switch {
	case scan.HasAnyPrefix(l.Text, "╭", "┌") || isASCIITop(l.Text):
		s.endEntry()
		b.open(l, depth)
		s.announceBox(l)
	case scan.HasAnyPrefix(l.Text, "╰", "└", "+-"):
		s.endEntry()
		s.endLocation(l)
		if !b.banner {
			s.openRich(l.Indent, width) // the exception follows
		}
		*b = box{member: b.member && depth > 0}
	case len(l.Text) == 0:
		s.endEntry()
	case b.member:
		s.rich.width, l.Indent, l.Time = width, 0, cmp.Or(l.Time, s.rich.time)
		s.addWrapped(l, true)
	case !b.banner && (l.Indent >= timeWidth || scan.IsDigit(l.Text[0]) || scan.HasAnyPrefix(l.Text, "❱", "/")):
		b.codeDepth, b.codeIndent = depth, l.Indent // the export starts inside a traceback
	default:
		s.emit(l)
	}
	return true
}

// draws reports whether a line starts with a border. Where the output is not UTF-8, rich draws in ASCII.
func (b *box) draws(text []byte) bool {
	if text[0] >= utf8.RuneSelf {
		return scan.HasAnyPrefix(text, "│", "╭", "╰", "┌", "└")
	}
	return isASCIITop(text) || (b.codeDepth > 0 || b.member) && scan.HasAnyPrefix(text, "|", "+-")
}

func isASCIITop(text []byte) bool {
	return scan.HasPrefix(text, "+-") && (scan.Contains(text, "- Traceback") || scan.Contains(text, "- Sub-exception"))
}

func (b *box) open(top *Entry, depth int) {
	switch {
	case scan.Contains(top.Text, "Traceback"):
		*b = box{member: b.member && depth > 0, codeDepth: depth + 1, codeIndent: top.Indent}
	case scan.Contains(top.Text, "Sub-exception"):
		*b = box{member: true}
	default:
		*b = box{banner: true}
	}
}

func cutBorders(text []byte) []byte {
	_, size := utf8.DecodeRune(text)
	return bytes.TrimSuffix(text[size:], text[:size])
}

// announceBox stands in for the line with which Python itself would have begun what the box holds.
func (s *Stream) announceBox(top *Entry) {
	switch {
	case s.box.codeDepth > 0:
		s.emitQuoted(top, 0, []byte(TracebackHeader+" last):"))
	case s.box.member:
		s.emitQuoted(top, 0, []byte("+-"))
	}
}

// addDrawnLine takes a line inside a traceback's box, and passes on its frames and the lines that they point at.
func (s *Stream) addDrawnLine(l *Entry, text []byte) {
	b := &s.box
	code, marked := scan.CutAnyPrefix(text, "❱", "> ")
	code = scan.Skip(code, scan.IsBlank)
	digits := scan.Span(code, scan.IsDigit)
	switch {
	case len(text) == 0:
		s.endLocation(l)
		b.inCode = false
	case marked || len(b.location) == 0 && digits > 0:
		s.endLocation(l)
		if b.inCode = true; marked {
			s.emitQuoted(l, sourceIndent, bytes.TrimLeft(code[digits:], " │|"))
		}
	case !b.inCode && len(b.location) < scan.MaxKept:
		for word := range bytes.FieldsSeq(text) {
			b.location = append(b.location, word...)
		}
	}
}

func (s *Stream) endLocation(l *Entry) {
	file, rest, located := scan.Cut(s.box.location, ".py:")
	line, rest, _ := scan.CutNumber(rest, 9)
	if function, named := scan.CutAnyPrefix(rest, "in"); located && named {
		s.emitQuoted(l, frameIndent, fmt.Appendf(nil, `File "%s.py", line %d, in %s`, file, line, function))
	}
	s.box.location = s.box.location[:0]
}

func (s *Stream) emitQuoted(l *Entry, indent int, text []byte) {
	s.derived = Entry{Row: l.Row, Indent: indent, Form: l.Form, Quoted: true}
	s.derived.Text, s.derived.Time = text, cmp.Or(l.Time, s.rich.time)
	s.emit(&s.derived)
}
