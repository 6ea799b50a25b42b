package logs

import "bytes"

const (
	tracebackHeader = "Traceback (most recent call"
	groupHeader     = "+ Exception Group Traceback"
	// maxQuoted is how many lines may follow a frame as its source code, or an exception as its message.
	maxQuoted = 24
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
	time    instant
	heading []byte
}

// addMessage takes a line that is no longer wrapped, and makes it an entry unless it is source code.
func (s *stream) addMessage(l *line) {
	t := &s.traceback
	if hasPrefix(l.text, "|") && (len(l.text) == 1 || l.text[1] == ' ') { // an exception group's gutter
		l.setText(l.text[min(len(l.text), len("| ")):])
	}
	if len(l.text) == 0 {
		return
	}
	t.date(l)
	if isFrame(l.text) {
		t.sourceLeft, t.frameIndent, l.text = maxQuoted, l.indent, frameOnly(l.text)
	} else if t.quotes(l) {
		return
	}
	s.reducer.addEntry(&l.row)
}

// quotes reports whether a line is source code.
func (t *traceback) quotes(l *line) bool {
	if t.excerpt && !standsAlone(l.text) {
		t.excerpt = false
		return true
	}
	t.excerpt = t.excerpt || isNodeLocation(l.text)
	if t.sourceLeft == 0 {
		// An export may hold a line without its frame.
		return hasAnyPrefix(l.text, "raise ", "throw new ") && bytes.IndexByte(l.text, '(') >= 0
	}
	t.sourceLeft--
	switch {
	case t.frameIndent > 0 && l.indent > t.frameIndent:
		return true
	case standsAlone(l.text):
		return false
	case isException(l.text):
		t.sourceLeft, t.messageLeft = 0, maxQuoted
		return false
	}
	return t.frameIndent == 0
}

// date gives a line the time of the entry that it continues. Any other line
// keeps an unknown time, since it may be hours younger than the last dated one.
func (t *traceback) date(l *line) {
	switch {
	case l.time != 0:
		t.time, t.messageLeft = l.time, 0
	case t.time == 0:
		return
	case !t.continues(l):
		t.time, t.messageLeft = 0, 0
	}
	l.time, t.messageLeft = t.time, max(t.messageLeft-1, 0)
	t.heading = append(t.heading[:0], l.text[:min(len(l.text), headingSize)]...)
}

func (t *traceback) continues(l *line) bool {
	if contains(l.text, tracebackHeader) {
		return l.indent > 0 || hasPrefix(t.heading, "+-") || !isException(t.heading) && mentionsFailure(t.heading)
	}
	return l.indent > 0 || (t.sourceLeft > 0 || t.messageLeft > 0 || isFrame(l.text)) && !standsAlone(l.text)
}

func mentionsFailure(text []byte) bool {
	text = bytes.ToLower(text)
	return contains(text, "error") || contains(text, "exception") || contains(text, "fail") || contains(text, "critical")
}

func isFrame(text []byte) bool { return hasPrefix(text, `File "`) && contains(text, `", line `) }

// frameOnly cuts what follows the function's name: source code that looked like the frame's continuation.
func frameOnly(frame []byte) []byte {
	_, function, _ := bytes.Cut(frame, []byte(", in "))
	if end := bytes.IndexByte(function, ' '); end >= 0 {
		return frame[:len(frame)-len(function)+end]
	}
	return frame
}

// typeName is the dotted name with which a text starts.
func typeName(text []byte) []byte {
	return text[:span(text, func(c byte) bool { return isUpper(c) || isLower(c) || isDigit(c) || c == '.' || c == '_' })]
}

// isException recognises the line that ends a Python traceback: a type, and maybe a message.
func isException(text []byte) bool {
	name := typeName(text)
	rest, class := text[len(name):], name[bytes.LastIndexByte(name, '.')+1:]
	switch {
	case len(class) == 0:
		return false
	case len(rest) == 0:
		return namesFailure(text)
	}
	beforeColon := hasPrefix(rest, ": ") || string(rest) == ":"
	inModule := len(class) < len(name) && !hasPrefix(name, "self.")
	return beforeColon && (isUpper(class[0]) || inModule)
}

// namesFailure reports whether a text starts with a type that is surely an exception's.
func namesFailure(text []byte) bool {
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
	if !isDigit(text[len(text)-1]) {
		return false
	}
	builtIn := hasAnyPrefix(text, "node:", "[eval]")
	onDisk := hasAnyPrefix(text, "/", "file://") || hasPrefix(text[1:], `:\`)
	if !builtIn && !onDisk {
		return false
	}
	file, numbered := bytes.CutSuffix(bytes.TrimRight(text, "0123456789"), []byte(":"))
	isScript := hasAnyPrefix(file, "node:", "[eval]") || bytes.HasSuffix(file, []byte("js")) || bytes.HasSuffix(file, []byte("ts"))
	return numbered && isScript && bytes.IndexByte(file, ' ') < 0
}
