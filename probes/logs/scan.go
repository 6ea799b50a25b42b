package logs

import (
	"bytes"
)

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

func hasAnyPrefix(text []byte, prefixes ...string) bool {
	for _, prefix := range prefixes {
		// The first byte settles most, without a call.
		if len(text) > 0 && text[0] == prefix[0] && hasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func contains(text []byte, part string) bool { return bytes.Contains(text, []byte(part)) }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

// span is the length of the prefix of a text whose bytes all belong.
func span(text []byte, belongs func(byte) bool) int {
	for i, c := range text {
		if !belongs(c) {
			return i
		}
	}
	return len(text)
}

// cutNumber cuts a number of up to so many digits.
func cutNumber(text []byte, digits int) (number int, rest []byte, found bool) {
	length := 0
	for ; length < min(digits, len(text)) && isDigit(text[length]); length++ {
		number = number*10 + int(text[length]-'0')
	}
	return number, text[length:], length > 0
}

func trimEnding(line []byte) []byte {
	for len(line) > 0 && (line[len(line)-1] == '\n' || line[len(line)-1] == '\r') {
		line = line[:len(line)-1]
	}
	return line
}
