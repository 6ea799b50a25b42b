package logs

import "bytes"

const (
	escape       = 0x1b
	noBreakSpace = "\u00a0"
)

// plainText undoes what a terminal or a web page adds to a text. The result may be in scratch.
func plainText(text []byte, scratch *[]byte) []byte {
	if bytes.IndexByte(text, noBreakSpace[0]) >= 0 {
		text = bytes.ReplaceAll(text, []byte(noBreakSpace), []byte(" "))
	}
	return withoutEscapes(text, scratch)
}

// isPlainLine reports whether a text has no line break, and nothing for plainText to undo.
func isPlainLine(text []byte) bool {
	return bytes.IndexByte(text, '\n') < 0 && bytes.IndexByte(text, escape) < 0 && bytes.IndexByte(text, noBreakSpace[0]) < 0
}

func withoutEscapes(text []byte, scratch *[]byte) []byte {
	start := bytes.IndexByte(text, escape)
	if start < 0 {
		return text
	}
	plain := (*scratch)[:0]
	for ; start >= 0; start = bytes.IndexByte(text, escape) {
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
	case hasPrefix(text, "["): // colours and cursor moves: parameters, then a letter
		length = 1 + span(text[1:], func(c byte) bool { return ' ' <= c && c <= '?' }) + 1
	case hasPrefix(text, "]"): // links and titles: up to a bell or the next escape
		length = span(text, func(c byte) bool { return c >= ' ' })
		if hasPrefix(text[length:], "\a") {
			length++
		}
	case hasPrefix(text, `\`): // the end of a link
		length = 1
	}
	return text[min(length, len(text)):]
}
