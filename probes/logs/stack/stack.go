// Package stack reads the lines of one error, with the stack of Python, Node, .NET, Java, Go, Rust, PHP or Ruby, into its chain of causes.
package stack

import (
	"bytes"
	"slices"
	"sync"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs/entries"
	"mcpdoctor/probes/logs/scan"
)

const (
	// Past maxText a stack's further frames are dropped, and past twice that all its lines.
	maxText = 32 << 10
	// maxCauses is how many links of a chain are kept: the outermost, and the innermost ones.
	maxCauses = 6
)

// Line is a trimmed line of an error.
type Line struct {
	Text   []byte
	Indent int
	Shape  Shape
}

// LineOf gives an entry its shape.
func LineOf(e *entries.Entry) Line {
	if e.PythonFrame {
		return Line{e.Text, e.Indent, PythonFrame}
	}
	if !e.Quoted {
		return Line{e.Text, e.Indent, ShapeOf(e.Text)}
	}
	shape := shapeByOpening(e.Text)
	if shape != PythonFrame && shape != Traceback && shape != Member {
		shape = Code
	}
	return Line{e.Text, e.Indent, shape}
}

// Text is a bounded copy of an error's lines. Its memory is used again after Reset.
type Text struct {
	Lines  []Line
	buffer []byte
}

// repeating are the shapes that make a stack long.
var repeating = []Shape{Frame, PythonFrame, GoFrame, Code, Filler, Other}

// Add copies a line.
func (t *Text) Add(l Line) {
	if len(t.buffer) > maxText && (len(t.buffer) > 2*maxText || slices.Contains(repeating, l.Shape)) {
		return
	}
	start := len(t.buffer)
	t.buffer = append(append(t.buffer, scan.Clip(l.Text, 2*scan.MaxKept)...), '\n')
	t.Lines = slices.Grow(t.Lines, 1)[:len(t.Lines)+1]
	kept := &t.Lines[len(t.Lines)-1] // filled in place, which is quicker than a copy
	kept.Text, kept.Indent, kept.Shape = t.buffer[start:len(t.buffer)-1:len(t.buffer)-1], l.Indent, l.Shape
}

// Reset empties the text.
func (t *Text) Reset() { t.Lines, t.buffer = t.Lines[:0], t.buffer[:0] }

// Read takes a text that stands alone, such as a field of a structured line or a tool's reply.
func Read(text []byte) evidence.Error {
	var lines Text
	if bytes.IndexByte(text, '\n') < 0 && scan.Contains(text, "   at ") { // .NET's JSON logger turns line breaks into spaces
		text = bytes.ReplaceAll(text, []byte("   at "), []byte("\n   at "))
	}
	if bytes.IndexByte(text, '\n') < 0 {
		return Parse([]Line{{Text: text, Shape: ShapeOf(text)}})
	}
	entries.Split(text, func(e *entries.Entry) { lines.Add(LineOf(e)) })
	return Parse(lines.Lines)
}

// Parse reads an error's lines. Those before its first exception are its Message.
func Parse(lines []Line) evidence.Error {
	if len(lines) == 1 && lines[0].Shape == Other && !isPHPs(lines[0]) && !isRubys(lines[0]) { // by far the commonest
		return evidence.Error{Message: scan.Keep(lines[0].Text)}
	}
	c := chains.Get().(*chain)
	defer chains.Put(c)
	*c = chain{causes: c.causes[:0]}
	has := func(shapes ...Shape) bool {
		return slices.ContainsFunc(lines, func(l Line) bool { return slices.Contains(shapes, l.Shape) })
	}
	switch {
	case has(Traceback, PythonFrame, Link):
		c.readPython(lines)
	case has(GoFrame) || len(lines) > 0 && isGoPanic(lines[0].Text):
		c.readGo(lines)
	case slices.ContainsFunc(lines, isRusts):
		c.readRust(lines)
	case slices.ContainsFunc(lines, isPHPs):
		c.readPHP(lines)
	case slices.ContainsFunc(lines, isRubys):
		c.readRuby(lines)
	default:
		c.readOutermostFirst(lines)
	}
	return c.export()
}

// chain is an error while it is read. Its texts are borrowed.
type chain struct {
	runtime evidence.Runtime
	message []byte
	// causes are outermost first.
	causes   []cause
	uncaught bool
	// app is the app's frame in a stack that has no exception.
	app frame
}

// chains spares each error the memory of its causes, which was a quarter of all garbage.
var chains = sync.Pool{New: func() any { return new(chain) }}

type cause struct {
	name, message, properties []byte
	origin, app               frame
	indent                    int
}

func causeOf(l Line) cause {
	text := withoutLead(l.Text)
	name, message, _ := cutType(bytes.TrimSuffix(text, []byte(" {")))
	if scan.HasPrefix(l.Text, "[") && len(text) < len(l.Text) { // Node's error without a stack
		message = bytes.TrimSuffix(message, []byte("]"))
	}
	return cause{name: name, message: slices.Clip(message), indent: l.Indent}
}

// withLine adds a line to a message, and never writes into the borrowed text.
func withLine(message, line []byte) []byte {
	switch {
	case len(message) == 0:
		return slices.Clip(line)
	case len(message) > scan.MaxKept:
		return message
	}
	return append(append(message, '\n'), line...)
}

// addOutward takes the frames of a stack that lists the innermost first.
func (c *cause) addOutward(f frame) {
	if c.origin.isZero() {
		c.origin = f
	}
	if c.app.isZero() && !f.library {
		c.app = f
	}
}

func (c *chain) export() evidence.Error {
	e := evidence.Error{Runtime: c.runtime, Message: scan.Keep(c.message), Uncaught: c.uncaught}
	for _, one := range c.causes {
		if !one.app.isZero() {
			c.app = one.app
		}
	}
	e.AppFrame = c.app.export()
	if len(c.causes) > maxCauses {
		c.causes = slices.Delete(c.causes, 1, len(c.causes)-maxCauses+1)
	}
	for _, one := range c.causes {
		origin := e.AppFrame
		if !one.origin.equal(&c.app) {
			origin = one.origin.export()
		}
		e.Causes = append(e.Causes, evidence.Cause{Type: scan.Keep(one.name), Message: scan.Keep(one.message), Properties: scan.Keep(one.properties), Origin: origin})
	}
	return e
}
