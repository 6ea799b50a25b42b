package scan

import (
	"bytes"
	"iter"
	"strconv"
)

var keyBytes = Alphanumeric("_.-")

func isKeyByte(c byte) bool { return keyBytes[c] }

// IsLogfmt recognises a line that is pairs from its first word on.
func IsLogfmt(text []byte) bool {
	key := Span(text, isKeyByte)
	return key > 0 && HasPrefix(text[key:], "=")
}

// NextPair returns where the next wanted "key=" starts, or the length of the text.
func NextPair(text []byte, wanted func(key []byte) bool) int {
	for at := 0; ; at++ {
		equals := bytes.IndexByte(text[at:], '=')
		if equals < 0 {
			return len(text)
		}
		at += equals
		start := at
		for start > 0 && isKeyByte(text[start-1]) {
			start--
		}
		if start < at && (start == 0 || IsBlank(text[start-1]) || text[start-1] == '{') && (wanted == nil || wanted(text[start:at])) {
			return start
		}
	}
}

// Pairs yields the key=value pairs of a line. A value without quotes is one word, unless
// endOf is given and returns a greater length for the text that follows the key.
func Pairs(text []byte, endOf func(key, rest []byte) int) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		for rest := text[NextPair(text, nil):]; len(rest) > 0; rest = rest[NextPair(rest, nil):] {
			var key, value []byte
			if key, rest, _ = Cut(rest, "="); HasAnyPrefix(rest, `"`, "'") {
				value, rest = CutQuoted(rest)
			} else {
				end := Span(rest, func(c byte) bool { return !IsBlank(c) && c != '}' })
				if endOf != nil {
					end = max(end, endOf(key, rest))
				}
				value, rest = bytes.TrimSpace(rest[:end]), rest[end:]
			}
			if !yield(key, value) {
				return
			}
		}
	}
}

// FoldKey appends a field's name in lower case, without the marks between its words. One that does not fit the buffer is nil.
func FoldKey(buffer, key []byte) []byte {
	for _, c := range key {
		switch {
		case c == '_' || c == '.' || c == '-':
		case len(buffer) == cap(buffer):
			return nil
		case IsUpper(c):
			buffer = append(buffer, c|0x20)
		default:
			buffer = append(buffer, c)
		}
	}
	return buffer
}

// CutQuoted cuts a text in either kind of quotes, and undoes its escapes.
func CutQuoted(text []byte) (value, rest []byte) {
	end := 1
	for ; end < len(text) && text[end] != text[0]; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	end = min(end, len(text))
	value, rest = text[1:end], text[min(end+1, len(text)):]
	if bytes.IndexByte(value, '\\') >= 0 {
		if unquoted, err := strconv.Unquote(`"` + string(value) + `"`); err == nil {
			value = []byte(unquoted)
		}
	}
	return value, rest
}
