package stack

import (
	"bytes"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs/scan"
)

func isGoPanic(text []byte) bool { return scan.HasAnyPrefix(text, "panic: ", "fatal error: ") }

// IsGoCall reports whether a line is a function with its arguments, as a goroutine's stack lists it.
func IsGoCall(text []byte) bool {
	open := bytes.LastIndexByte(text, '(')
	return open > 0 && scan.HasSuffix(text, ")") && bytes.IndexByte(text[:open], ' ') < 0 && bytes.IndexByte(text[:open], '.') > 0 &&
		scan.HasAnyPrefix(text[open:], "()", "(...", "(0x", "({")
}

// readGo reads a panic, or the stack that a logger adds to an error. Only the first goroutine is the one that failed.
func (c *chain) readGo(lines []Line) {
	c.runtime = evidence.Go
	var panicked cause
	goroutines := 0
	for i, l := range lines {
		isFunction := i+1 < len(lines) && lines[i+1].Shape == GoFrame && !scan.Contains(lines[i+1].Text, " (0x") // gin puts the function below
		switch {
		case l.Shape == Filler && scan.HasPrefix(l.Text, "goroutine "):
			goroutines++
		case goroutines > 1:
		case (isFunction || goroutines == 1) && scan.HasPrefix(l.Text, "panic("): // the frames so far are those that recovered
			panicked.origin, panicked.app = frame{}, frame{}
		case l.Shape == GoFrame && i > 0:
			panicked.addOutward(goFrame(lines[i-1].Text, l.Text))
		case goroutines == 1 && !isFunction && IsGoCall(l.Text): // a pasted stack may lack the files
			panicked.addOutward(goFrame(l.Text, nil))
		case isGoPanic(l.Text) && panicked.name == nil:
			panicked.name, panicked.message, _ = scan.Cut(l.Text, ": ")
			c.uncaught = i == 0
		case l.Shape == Other && !isFunction && goroutines == 0 && panicked.origin.isZero() && panicked.name == nil:
			c.message = withLine(c.message, l.Text)
		}
	}
	if at := recoveredPanic(c.message); at > 0 && panicked.name == nil {
		panicked.name, panicked.message, c.message = []byte("panic"), c.message[at:], bytes.TrimRight(c.message[:at], ": \n")
	}
	if c.app = panicked.app; panicked.name != nil {
		c.causes = []cause{panicked}
	}
}

// recoveredPanic finds where the panic starts in the message of whoever recovered from it, or returns -1.
func recoveredPanic(message []byte) int {
	if _, client, served := scan.Cut(message, "panic serving "); served {
		_, reason, _ := scan.Cut(client, ": ")
		return len(message) - len(reason)
	}
	return bytes.Index(message, []byte("runtime error: "))
}

func goFrame(call, location []byte) (f frame) {
	location, offset, _ := scan.Cut(location, " ")
	if scan.HasPrefix(offset, "(") {
		call = nil
	}
	f.file, f.line = cutLine(location)
	if f.function = call; scan.HasSuffix(call, ")") {
		f.function = call[:max(bytes.LastIndexByte(call, '('), 0)]
	}
	f.library = IsLibraryFile(f.file) || scan.HasAnyPrefix(call, "runtime.", "runtime/", "panic(", "net/", "net.", "reflect.", "database/sql.", "encoding/")
	return f
}

func isRusts(l Line) bool {
	return l.Shape == Crash && isRustPanic(l.Text) || string(l.Text) == "Caused by:" || l.Shape == Frame && scan.Contains(l.Text, ".rs:")
}

// readRust reads a panic, or an error with the list of causes that anyhow and eyre print.
func (c *chain) readRust(lines []Line) {
	c.runtime = evidence.Rust
	c.causes = []cause{{}}
	listing, tracing := false, false
	for _, l := range lines {
		last := &c.causes[len(c.causes)-1]
		number, item, _ := scan.Cut(l.Text, ": ")
		numbered := scan.Span(number, scan.IsDigit) == len(number)
		switch {
		case isRustPanic(l.Text):
			c.message, *last = last.message, rustPanic(l.Text)
			c.uncaught = scan.HasPrefix(l.Text, "thread 'main'")
		case l.Shape == Inner:
			listing = true
		case l.Shape == Filler:
			tracing = true
		case l.Shape == Frame && scan.HasPrefix(l.Text, "at "):
			last.addOutward(rustFrame(l.Text[len("at "):]))
		case tracing:
		case listing && numbered:
			c.causes = append(c.causes, cause{message: item[:len(item):len(item)]})
		case listing && len(c.causes) == 1:
			c.causes = append(c.causes, cause{message: withLine(nil, l.Text)})
		default:
			last.message = withLine(last.message, l.Text)
		}
	}
}

// rustPanic reads "panicked at src/main.rs:2:5:", or as before Rust 1.73 "panicked at 'message', src/main.rs:2:5".
func rustPanic(text []byte) cause {
	panicked := cause{name: []byte("panic")}
	_, location, _ := scan.Cut(text, " panicked at ")
	if end := bytes.LastIndex(location, []byte("', ")); end > 0 && location[0] == '\'' {
		panicked.message, location = location[1:end:end], location[end+len("', "):]
	}
	panicked.addOutward(rustFrame(bytes.TrimSuffix(location, []byte(":"))))
	return panicked
}

func rustFrame(location []byte) (f frame) {
	f.file, f.line = cutLine(location)
	f.library = IsLibraryFile(f.file)
	return f
}
