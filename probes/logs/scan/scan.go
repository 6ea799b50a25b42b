// Package scan holds the small, allocation-free operations on a line of text that every stage of the log reader uses.
package scan

import (
	"bytes"
	"slices"
)

// HasPrefix is bytes.HasPrefix for a constant.
func HasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

// HasAnyPrefix reports whether a text starts with one of the prefixes.
func HasAnyPrefix(text []byte, prefixes ...string) bool {
	for _, prefix := range prefixes {
		// The first byte settles most, without a call.
		if len(text) > 0 && text[0] == prefix[0] && HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// Index is bytes.Index for a constant that is not empty. That compares at every position
// of a text as short as most lines, so this first tries the few places that one of its bytes leaves.
func Index(text []byte, part string) int {
	if len(text) < len(part) {
		return -1
	}
	at, sought := 0, 0
	if part[0] == ' ' && len(part) > 1 { // the commonest byte
		sought = 1
	}
	starts := text[sought : sought+len(text)-len(part)+1]
	for range 3 {
		skipped := bytes.IndexByte(starts[at:], part[sought])
		if skipped < 0 {
			return -1
		}
		if at += skipped; HasPrefix(text[at:], part) {
			return at
		}
		at++
	}
	if skipped := bytes.Index(text[at:], []byte(part)); skipped >= 0 {
		return at + skipped
	}
	return -1
}

// Contains is bytes.Contains for a constant.
func Contains(text []byte, part string) bool { return Index(text, part) >= 0 }

// IsDigit reports an ASCII digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsLower reports a lower-case ASCII letter.
func IsLower(c byte) bool { return 'a' <= c && c <= 'z' }

// IsUpper reports an upper-case ASCII letter.
func IsUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

// IsBlank reports a space or a tab.
func IsBlank(c byte) bool { return c == ' ' || c == '\t' }

// Span is the length of the prefix of a text whose bytes all belong.
func Span(text []byte, belongs func(byte) bool) int {
	for i, c := range text {
		if !belongs(c) {
			return i
		}
	}
	return len(text)
}

// CutNumber cuts a number of up to so many digits.
func CutNumber(text []byte, digits int) (number int, rest []byte, found bool) {
	length := 0
	for ; length < min(digits, len(text)) && IsDigit(text[length]); length++ {
		number = number*10 + int(text[length]-'0')
	}
	return number, text[length:], length > 0
}

// TrimEnding drops a line's CR and LF.
func TrimEnding(line []byte) []byte {
	for len(line) > 0 && (line[len(line)-1] == '\n' || line[len(line)-1] == '\r') {
		line = line[:len(line)-1]
	}
	return line
}

// IsLetter reports an ASCII letter.
func IsLetter(c byte) bool { return IsLower(c | 0x20) }

// Alphanumeric is the set of the ASCII letters and digits, and some other bytes. A look into it is quicker than a row of comparisons.
func Alphanumeric(others string) (set [256]bool) {
	for i := range set {
		set[i] = IsLetter(byte(i)) || IsDigit(byte(i))
	}
	for _, c := range []byte(others) {
		set[c] = true
	}
	return set
}

// HasSuffix is bytes.HasSuffix for a constant.
func HasSuffix(text []byte, suffix string) bool {
	return len(text) >= len(suffix) && string(text[len(text)-len(suffix):]) == suffix
}

// ContainsAny reports whether a text holds one of the parts.
func ContainsAny(text []byte, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return Contains(text, part) })
}

// Cut is bytes.Cut for a constant.
func Cut(text []byte, separator string) (before, after []byte, found bool) {
	if at := Index(text, separator); at >= 0 {
		return text[:at], text[at+len(separator):], true
	}
	return text, nil, false
}

// CutAnyPrefix cuts the first of the prefixes that a text has.
func CutAnyPrefix(text []byte, prefixes ...string) (rest []byte, found bool) {
	for _, prefix := range prefixes {
		if len(text) > 0 && text[0] == prefix[0] && HasPrefix(text, prefix) {
			return text[len(prefix):], true
		}
	}
	return text, false
}

// Skip drops the prefix of a text whose bytes all belong.
func Skip(text []byte, belongs func(byte) bool) []byte { return text[Span(text, belongs):] }

// Keep copies as much of a text as the evidence may hold.
func Keep(text []byte) string { return string(Clip(text, MaxKept)) }
