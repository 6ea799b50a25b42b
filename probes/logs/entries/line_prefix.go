package entries

import (
	"bytes"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs/clock"
	"mcpdoctor/probes/logs/scan"
)

// cutOwnTime cuts the time with which an application starts a line, bare or in
// brackets. rich marks the forms of the rich library: [01/31/27 09:25:39] and [09:25:39].
func cutOwnTime(text []byte) (at clock.Instant, rest []byte, rich bool) {
	if text[0] != '[' {
		if at, rest, found := clock.CutISO(text); found && scan.HasPrefix(rest, " ") {
			return at, rest[1:], false
		}
		return 0, text, false
	}
	if php := len("[02-Jan-2006 15:04:05 UTC] "); len(text) > php && text[3] == '-' && scan.HasSuffix(text[:php], " UTC] ") {
		return clock.CommonLogTime(text[1:php]), text[php:], false
	}
	s, rest, found := clock.CutStamp(text[1:])
	switch {
	case !found:
		_, rest, found = clock.CutClock(text[1:])
	case s.YearFirst():
		at = s.On(clock.Midnight(s.Date[0], s.Date[1], s.Date[2]))
	default:
		at = s.On(clock.DayOf(s.Date, false))
	}
	if !found || !scan.HasPrefix(rest, "] ") {
		return 0, text, false
	}
	return at, rest[len("] "):], !s.YearFirst()
}

// cutBridge cuts the words with which supergateway passes on what its stdio server wrote.
func cutBridge(text []byte) (rest []byte, found bool) {
	return scan.CutAnyPrefix(text, "[supergateway] Child stderr: ")
}

// cutStreamLevel takes the column off a line of the Functions log stream, "  [Error]   text".
// The host marks what a worker prints as information, a traceback too, so those lines get no level.
func (l *Entry) cutStreamLevel() {
	word, rest, found := scan.Cut(l.Text[1:], "]   ")
	if level := LevelNamed(word); found && level != "" {
		l.setText(rest)
		if level != evidence.LevelInfo || l.Indent == 0 && !scan.HasPrefix(l.Text, TracebackHeader) {
			l.Level = level
		}
	}
}

// timeWithin finds the time that follows a line's level, or that of the common
// log format. A time further on is part of the message, such as a token's expiry.
func timeWithin(text []byte) clock.Instant {
	if word, rest := scan.CutLevel(text); word != nil || scan.HasPrefix(text, "time=") {
		rest = bytes.TrimPrefix(rest, []byte("time="))
		at, _, _ := clock.CutISO(rest[scan.Span(rest, isLevelPunctuation):])
		return at
	}
	const common = "[02/Jan/2006:15:04:05 -0700]"
	if start := bytes.IndexByte(text, '['); start > 0 && len(text) >= start+len(common) && text[start+len("[02")] == '/' {
		return clock.CommonLogTime(text[start+1 : start+len(common)-1])
	}
	return 0
}

func isLevelPunctuation(c byte) bool {
	return c == ' ' || c == ':' || c == '[' || c == ']' || c == '"' || c == '|'
}
