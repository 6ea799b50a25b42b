package logs

import (
	"bytes"
	"time"
)

// cutOwnTime cuts the time with which an application starts a line, bare or in
// brackets. rich marks the forms of the rich library: [01/31/27 09:25:39] and [09:25:39].
func cutOwnTime(text []byte) (at instant, rest []byte, rich bool) {
	if text[0] != '[' {
		if at, rest, found := cutISO(text); found && hasPrefix(rest, " ") {
			return at, rest[1:], false
		}
		return 0, text, false
	}
	s, rest, found := cutStamp(text[1:])
	switch {
	case !found:
		_, rest, found = cutClock(text[1:])
	case s.yearFirst():
		at = s.on(midnight(s.date[0], s.date[1], s.date[2]))
	default:
		at = s.on(dayOf(s.date, false))
	}
	if !found || !hasPrefix(rest, "] ") {
		return 0, text, false
	}
	return at, rest[len("] "):], !s.yearFirst()
}

// timeWithin finds the time that follows a line's level, or that of the common
// log format. A time further on is part of the message, such as a token's expiry.
func timeWithin(text []byte) instant {
	if word, rest := cutLevel(text); word != nil || hasPrefix(text, "time=") {
		rest = bytes.TrimPrefix(rest, []byte("time="))
		at, _, _ := cutISO(rest[span(rest, isLevelPunctuation):])
		return at
	}
	const common = "[02/Jan/2006:15:04:05 -0700]"
	if start := bytes.IndexByte(text, '['); start > 0 && len(text) >= start+len(common) && text[start+len("[02")] == '/' {
		if at, err := time.Parse(common, string(text[start:start+len(common)])); err == nil {
			return instantOf(at)
		}
	}
	return 0
}

func isLevelPunctuation(c byte) bool {
	return c == ' ' || c == ':' || c == '[' || c == ']' || c == '"' || c == '|'
}

// cutLevel cuts a leading level such as INFO or [error]. Without one, level is nil.
func cutLevel(text []byte) (level, rest []byte) {
	rest = bytes.TrimPrefix(text, []byte("["))
	level = rest[:span(rest, func(c byte) bool { return isUpper(c) || isLower(c) })]
	if !isLevel(level) {
		return nil, text
	}
	return level, rest[len(level):]
}

func isLevel(word []byte) bool {
	switch string(word) {
	case "TRACE", "DEBUG", "INFO", "WARN", "WARNING", "ERROR", "CRITICAL", "FATAL",
		"trace", "debug", "info", "warn", "warning", "error", "critical", "fatal":
		return true
	}
	return false
}

// cutWriter cuts kubectl's "[pod/name/container] " or Compose's "name-1  | ".
func cutWriter(line []byte) (replica, container, rest []byte) {
	if hasPrefix(line, "[pod/") {
		if names, rest, found := bytes.Cut(line[len("[pod/"):], []byte("]")); found {
			replica, container, _ = bytes.Cut(names, []byte("/"))
			return replica, container, bytes.TrimPrefix(rest, []byte(" "))
		}
	}
	if len(line) == 0 || !isLower(line[0]) {
		return nil, nil, line
	}
	name := line[:span(line, func(c byte) bool { return isLower(c) || isDigit(c) || c == '-' || c == '_' || c == '.' })]
	rest = bytes.TrimLeft(line[len(name):], " ")
	if len(name)+len(rest) == len(line) || !hasPrefix(rest, "| ") && string(rest) != "|" || isLevel(name) {
		return nil, nil, line
	}
	return name, nil, rest[min(len(rest), len("| ")):]
}

// cutRuntimeTag cuts the F of a full line or the P of a partial one.
func cutRuntimeTag(text []byte) (rest []byte, partial bool) {
	if len(text) == 0 || text[0] != 'F' && text[0] != 'P' || len(text) > 1 && text[1] != ' ' {
		return text, false
	}
	return text[min(len(text), 2):], text[0] == 'P'
}
