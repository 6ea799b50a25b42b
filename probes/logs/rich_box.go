package logs

import (
	"bytes"
	"cmp"
	"unicode/utf8"
)

// box is the state of a frame that rich draws: a banner, a traceback, or a
// member of an exception group, which has a traceback inside it.
type box struct {
	banner, member bool
	// codeDepth is how many borders enclose a traceback's source code, or zero outside one.
	codeDepth, codeIndent int
}

// addBoxLine takes a line that is part of a box.
func (s *stream) addBoxLine(l *line) bool {
	b := &s.box
	if !b.draws(l.text) {
		return false
	}
	if l.indent < b.codeIndent {
		*b = box{} // the traceback's end is not part of the export
	}
	depth, width := 0, utf8.RuneCount(l.text)
	for hasAnyPrefix(l.text, "│", "|") {
		if depth++; depth == b.codeDepth {
			return true
		}
		l.text, width = bytes.Trim(cutBorders(l.text), " "), width-len("|  |")
	}
	switch {
	case hasAnyPrefix(l.text, "╭", "┌") || isASCIITop(l.text):
		s.endEntry()
		b.open(l, depth)
	case hasAnyPrefix(l.text, "╰", "└", "+-"):
		s.endEntry()
		if !b.banner {
			s.openRich(l.indent, width) // the exception follows
		}
		*b = box{member: b.member && depth > 0}
	case len(l.text) == 0:
		s.endEntry()
	case b.member:
		s.rich.width, l.indent, l.time = width, 0, cmp.Or(l.time, s.rich.time)
		s.addWrapped(l, true)
	case !b.banner && (l.indent >= timeWidth || isDigit(l.text[0]) || hasAnyPrefix(l.text, "❱", "/")):
		b.codeDepth, b.codeIndent = depth, l.indent // the export starts inside a traceback
	default:
		s.reducer.addEntry(&l.row)
	}
	return true
}

// draws reports whether a line starts with a border. Where the output is not UTF-8, rich draws in ASCII.
func (b *box) draws(text []byte) bool {
	if text[0] >= utf8.RuneSelf {
		return hasAnyPrefix(text, "│", "╭", "╰", "┌", "└")
	}
	return isASCIITop(text) || (b.codeDepth > 0 || b.member) && hasAnyPrefix(text, "|", "+-")
}

func isASCIITop(text []byte) bool {
	return hasPrefix(text, "+-") && (contains(text, "- Traceback") || contains(text, "- Sub-exception"))
}

func (b *box) open(top *line, depth int) {
	switch {
	case contains(top.text, "Traceback"):
		*b = box{member: b.member && depth > 0, codeDepth: depth + 1, codeIndent: top.indent}
	case contains(top.text, "Sub-exception"):
		*b = box{member: true}
	default:
		*b = box{banner: true}
	}
}

func cutBorders(text []byte) []byte {
	_, size := utf8.DecodeRune(text)
	return bytes.TrimSuffix(text[size:], text[:size])
}
