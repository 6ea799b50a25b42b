package scan

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/buger/jsonparser"
)

const (
	// Escape opens a terminal's control sequence.
	Escape       = 0x1b
	noBreakSpace = "\u00a0"
)

// PlainText undoes what a terminal or a web page adds to a text. The result may be in scratch.
func PlainText(text []byte, scratch *[]byte) []byte {
	if bytes.IndexByte(text, noBreakSpace[0]) >= 0 {
		text = bytes.ReplaceAll(text, []byte(noBreakSpace), []byte(" "))
	}
	return withoutEscapes(text, scratch)
}

// IsPlainLine reports whether a text has no line break, and nothing for PlainText to undo.
func IsPlainLine(text []byte) bool {
	return bytes.IndexByte(text, '\n') < 0 && IsPlain(text)
}

// IsPlain reports that PlainText has nothing to undo. One look at many lines is quicker than one at each.
func IsPlain(text []byte) bool {
	return bytes.IndexByte(text, Escape) < 0 && !Contains(text, noBreakSpace)
}

func withoutEscapes(text []byte, scratch *[]byte) []byte {
	start := bytes.IndexByte(text, Escape)
	if start < 0 {
		return text
	}
	plain := (*scratch)[:0]
	for ; start >= 0; start = bytes.IndexByte(text, Escape) {
		plain = append(plain, text[:start]...)
		text = afterSequence(text[start+1:])
	}
	plain = append(plain, text...)
	*scratch = plain
	return plain
}

// afterSequence skips the sequence that an escape character opened.
func afterSequence(text []byte) []byte {
	length := 0
	switch {
	case HasPrefix(text, "["): // colours and cursor moves: parameters, then a letter
		length = 1 + Span(text[1:], func(c byte) bool { return ' ' <= c && c <= '?' }) + 1
	case HasPrefix(text, "]"): // links and titles: up to a bell or the next escape
		length = Span(text, func(c byte) bool { return c >= ' ' })
		if HasPrefix(text[length:], "\a") {
			length++
		}
	case HasPrefix(text, `\`): // the end of a link
		length = 1
	}
	return text[min(length, len(text)):]
}

// Unescape decodes a JSON string's content into the unused end of scratch. A malformed one stays as it is.
func Unescape(value []byte, scratch *[]byte) []byte {
	at := bytes.IndexByte(value, '\\')
	if at < 0 {
		return value
	}
	used := len(*scratch)
	*scratch = slices.Grow(*scratch, len(value))[:used+len(value)]
	text := (*scratch)[used:]
	written, read := unescapeQuotes(text, value, copy(text, value[:at]))
	if read == len(value) {
		return text[:written]
	}
	rest, err := jsonparser.Unescape(value[read:], text[written:])
	if err != nil {
		return value
	}
	return append(text[:written], rest...)
}

// unescapeQuotes copies on from a position, up to the first escape that is not of a quote. Most lines have no other,
// and so short pieces between them that a call for each would cost more than copying eight bytes at a time.
func unescapeQuotes(to, from []byte, at int) (written, read int) {
	const ones = 0x0101010101010101
	for written, read = at, at; read < len(from); {
		switch {
		case from[read] == '\\':
			if !HasPrefix(from[read:], `\"`) {
				return written, read
			}
			to[written] = '"'
			written, read = written+1, read+2
		case len(from)-read < 8:
			to[written] = from[read]
			written, read = written+1, read+1
		default:
			word := binary.LittleEndian.Uint64(from[read:])
			binary.LittleEndian.PutUint64(to[written:], word)
			word ^= '\\' * ones // a backslash becomes zero
			plain := bits.TrailingZeros64((word-ones)&^word&(0x80*ones)) / 8
			written, read = written+plain, read+plain
		}
	}
	return written, read
}
