package entries

import (
	"bytes"

	"mcpdoctor/probes/logs/clock"
	"mcpdoctor/probes/logs/scan"
)

const (
	// TracebackHeader begins a Python traceback.
	TracebackHeader = "Traceback (most recent call"
	// GroupHeader begins that of an exception group.
	GroupHeader = "+ Exception Group Traceback"
	// maxQuoted is how many lines may follow a frame as its source code, or an exception as its message.
	maxQuoted = 24
	// frameIndent is how far Python indents a frame.
	frameIndent = sourceIndent / 2
	// headingSize is how much of a line is searched for a sign that it heads a traceback.
	headingSize = 120
)

// traceback is the state of a plain Python or Node traceback.
type traceback struct {
	// sourceLeft is how many more lines may be the source code of the last frame, and messageLeft how many the exception's message.
	sourceLeft, messageLeft int
	frameIndent             int
	// excerpt says that Node is about to quote a line.
	excerpt bool

	// time is that of the dated entry that the lines since have continued, and heading the last of them.
	time    clock.Instant
	heading []byte
}

// goesOnWith recognises the next frame of a traceback, or its source code, by Python's own indentation.
func (t *traceback) goesOnWith(l *Entry) bool {
	return t.sourceLeft > 0 && t.frameIndent == frameIndent && len(l.Text) > 0 &&
		(l.Indent == sourceIndent && scan.IsLetter(l.Text[0]) || l.Indent == frameIndent && scan.HasPrefix(l.Text, `File "`))
}

// addMessage takes a line that is no longer wrapped, and makes it an entry.
func (s *Stream) addMessage(l *Entry) {
	t := &s.traceback
	if scan.HasPrefix(l.Text, "|") && (len(l.Text) == 1 || l.Text[1] == ' ') { // an exception group's gutter
		l.setText(l.Text[min(len(l.Text), len("| ")):])
	}
	if len(l.Text) == 0 {
		return
	}
	if scan.HasPrefix(l.Text, `> File "`) { // where loguru caught the exception
		l.Text, l.Indent = l.Text[len("> "):], l.Indent+len("> ")
	}
	if scan.HasPrefix(l.Text, `Stack:   File "`) { // the Python worker of Azure Functions
		l.setText(l.Text[len("Stack: "):])
	}
	t.date(l)
	frame := pythonFrameIn(l.Text)
	if l.PythonFrame = frame != nil; l.PythonFrame {
		t.sourceLeft, t.frameIndent, l.Text = maxQuoted, l.Indent, frame
	} else {
		l.Quoted = t.quotes(l)
	}
	s.emit(l)
}

// quotes reports whether a line is source code.
func (t *traceback) quotes(l *Entry) bool {
	if t.excerpt && !standsAlone(l.Text) {
		t.excerpt = false
		return true
	}
	t.excerpt = t.excerpt || isNodeLocation(l.Text)
	if t.sourceLeft == 0 {
		// An export may hold a line without its frame.
		return scan.HasAnyPrefix(l.Text, "raise ", "throw new ") && bytes.IndexByte(l.Text, '(') >= 0
	}
	t.sourceLeft--
	switch {
	case t.frameIndent > 0 && l.Indent > t.frameIndent:
		return true
	case standsAlone(l.Text):
		return false
	case IsException(l.Text):
		t.sourceLeft, t.messageLeft = 0, maxQuoted
		return false
	}
	return t.frameIndent == 0
}

// date gives a line the time of the entry that it continues. Any other line
// keeps an unknown time, since it may be hours younger than the last dated one.
func (t *traceback) date(l *Entry) {
	switch {
	case l.Time != 0:
		t.time, t.messageLeft = l.Time, 0
	case t.time == 0:
		return
	case !t.continues(l):
		t.time, t.messageLeft = 0, 0
	}
	l.Time, t.messageLeft = t.time, max(t.messageLeft-1, 0)
	t.heading = append(t.heading[:0], l.Text[:min(len(l.Text), headingSize)]...)
}

func (t *traceback) continues(l *Entry) bool {
	if scan.Contains(l.Text, TracebackHeader) {
		return l.Indent > 0 || scan.HasPrefix(t.heading, "+-") || !IsException(t.heading) && mentionsFailure(t.heading)
	}
	return l.Indent > 0 || (t.sourceLeft > 0 || t.messageLeft > 0 || IsPythonFrame(l.Text)) && !standsAlone(l.Text)
}

func mentionsFailure(text []byte) bool {
	text = bytes.ToLower(text)
	return scan.Contains(text, "error") || scan.Contains(text, "exception") || scan.Contains(text, "fail") || scan.Contains(text, "critical")
}

// IsPythonFrame recognises `File "x.py", line 12`.
func IsPythonFrame(text []byte) bool { return pythonFrameIn(text) != nil }

// pythonFrameIn returns nil for any other line. It cuts what follows the function's name: source code that looked like the frame's continuation.
func pythonFrameIn(text []byte) []byte {
	if !scan.HasPrefix(text, `File "`) {
		return nil
	}
	_, number, found := scan.Cut(text[len(`File "`):], `", line `)
	if !found {
		return nil
	}
	if rest := scan.Skip(number, scan.IsDigit); scan.HasPrefix(rest, ", in ") {
		function := rest[len(", in "):]
		if end := bytes.IndexByte(function, ' '); end >= 0 {
			return text[:len(text)-len(function)+end]
		}
	}
	return text
}

// typeName is the dotted name with which a text starts.
func typeName(text []byte) []byte {
	return text[:scan.Span(text, func(c byte) bool { return typeBytes[c] })]
}

var typeBytes = scan.Alphanumeric("._")

// IsException recognises the line that ends a Python traceback: a type, and maybe a message.
func IsException(text []byte) bool {
	name := typeName(text)
	rest, class := text[len(name):], name[bytes.LastIndexByte(name, '.')+1:]
	switch {
	case len(class) == 0:
		return false
	case len(rest) == 0:
		return NamesFailure(text)
	}
	beforeColon := scan.HasPrefix(rest, ": ") || string(rest) == ":"
	inModule := len(class) < len(name) && !scan.HasPrefix(name, "self.")
	return beforeColon && (scan.IsUpper(class[0]) || inModule)
}

// NamesFailure reports whether a text starts with a type that is surely an exception's.
func NamesFailure(text []byte) bool {
	name := typeName(text)
	for _, suffix := range []string{"Error", "Exception", "ExceptionGroup", "Interrupt", "Exit", "Timeout"} {
		if len(name) > len(suffix) && bytes.HasSuffix(name, []byte(suffix)) {
			return true
		}
	}
	return false
}

// isNodeLocation recognises the line above Node's excerpt, such as file:///app/server.js:12.
func isNodeLocation(text []byte) bool {
	if !scan.IsDigit(text[len(text)-1]) {
		return false
	}
	builtIn := scan.HasAnyPrefix(text, "node:", "[eval]")
	onDisk := scan.HasAnyPrefix(text, "/", "file://") || scan.HasPrefix(text[1:], `:\`)
	if !builtIn && !onDisk {
		return false
	}
	file, numbered := bytes.CutSuffix(bytes.TrimRight(text, "0123456789"), []byte(":"))
	isScript := scan.HasAnyPrefix(file, "node:", "[eval]") || bytes.HasSuffix(file, []byte("js")) || bytes.HasSuffix(file, []byte("ts"))
	return numbered && isScript && bytes.IndexByte(file, ' ') < 0
}
