// Package failures finds the errors in a log, whatever rules exist, and groups them into kinds.
//
// A Finder gathers the lines of each error in one stream, package stack reads their chain
// of causes, and Kinds counts them by a fingerprint.
package failures

import (
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs/clock"
	"mcpdoctor/probes/logs/decode"
	"mcpdoctor/probes/logs/entries"
	"mcpdoctor/probes/logs/scan"
	"mcpdoctor/probes/logs/stack"
)

// An error is written at once, so its lines are never further apart than this.
const (
	maxStrays = 32
	maxPause  = clock.Instant(5 * time.Second)
)

// maxDoubtful is how many lines of no telling shape may lie between two of one error.
const maxDoubtful = 8

// Found is one occurrence of an error.
type Found struct {
	evidence.Error
	decode.Place
	Tool  string
	Count int64
}

// Finder finds the errors in the entries of one stream.
type Finder struct {
	report func(*Found)

	// draft is the error whose lines are being gathered, if it is open.
	draft draft
	// doubtful are the latest lines that belong to an error only if one of its lines follows.
	// Where that is a stack's first, they are its heading.
	doubtful doubtful

	outgoing outgoing
	previous echo
	found    Found
}

// doubtful are some lines with their places. One that has a level is alone.
type doubtful struct {
	stack.Text
	rows  [maxDoubtful]decode.Row
	level evidence.Level
}

// NewFinder returns a finder that hands each error to report.
func NewFinder(report func(*Found)) *Finder { return &Finder{report: report} }

// Add takes the next entry.
func (f *Finder) Add(e *entries.Entry) {
	if f.draft.open && f.draft.endedBefore(e) {
		f.close(false)
	}
	switch e.Form {
	case entries.Line:
		f.addLine(e)
	case entries.Object:
		f.addObject(e)
	case entries.Value:
	}
}

// Flush ends the error at hand, at the end of its stream.
func (f *Finder) Flush() {
	parting := f.holdsPlainLines()
	f.close(f.draft.strays == 0)
	if parting {
		f.reportParting(false)
	}
}

func (f *Finder) addLine(e *entries.Entry) {
	if f.draft.awaitsException() && (e.PythonFrame || e.Quoted) && e.Level == "" { // most of a failing server's log
		if line := stack.LineOf(e); line.Shape == stack.PythonFrame || line.Shape == stack.Code {
			f.extend(line, e)
			return
		}
	}
	if f.holdsPlainLines() && isBadExit(e.Text) {
		f.reportParting(true)
	}
	level, before, after := e.CutLevel()
	if level == evidence.LevelInfo {
		f.addQuiet(e)
		return
	}
	if level != "" && e.Indent > 0 && f.draft.open && scan.HasAnyPrefix(e.Text, "* ", "- ") {
		level = "" // an item in an error's list may quote a level
	}
	if level == "" && !e.Quoted && isAccessLine(e.Text) && !entries.IsException(e.Text) {
		f.draft.strays++
		return
	}
	line, logger := stack.Line{}, []byte(nil)
	if level != "" && !scan.IsLogfmt(e.Text) {
		logger, line.Text = entries.CutLogger(before, after)
		line.Shape = stack.ShapeOf(line.Text)
	} else {
		line = stack.LineOf(e)
	}
	switch d := &f.draft; {
	case d.open && isLastGasp(line.Text):
		d.uncaught = true
		f.close(false)
	case d.open && d.isOnlyAnnounced():
		d.dropAnnouncement()
		f.extend(line, e)
	case d.open && !d.awaited && beginsHelp(line.Text):
		f.close(false)
	case d.open && level == "" && d.isSpringReport():
		if !scan.HasAnyPrefix(line.Text, "***", "Description:") {
			f.extend(line, e)
		}
	case d.open && d.continuesWith(line, level, e.Continues, len(f.doubtful.Lines) > 0):
		f.extend(line, e)
	case level != "":
		f.begin(e.Place, e.Count, level, logger)
		f.extend(line, e)
	case f.isHeaded(line):
		f.beginWithDoubtful()
		f.extend(line, e)
	case beginsError(line):
		f.doubtful.Reset()
		f.begin(e.Place, e.Count, "", nil)
		f.extend(line, e)
	case line.Shape == stack.Code:
	default:
		f.hold(line, e, "")
	}
}

// addQuiet takes a line that is no error. It may still head a traceback, and another writer may have put it inside one.
func (f *Finder) addQuiet(e *entries.Entry) {
	if awaitsLine := f.draft.open || len(f.doubtful.Lines) > 0 && f.doubtful.level == ""; awaitsLine && isAccessLine(e.Text) {
		f.draft.strays++
		return
	}
	f.draft.interrupted = true
	f.doubtful.Reset()
	f.hold(stack.Line{Text: e.Text}, e, evidence.LevelInfo)
}

func (f *Finder) hold(line stack.Line, e *entries.Entry, level evidence.Level) {
	held := &f.doubtful
	if len(held.Lines) == maxDoubtful {
		f.draft.interrupted = true
		held.Reset()
	}
	if len(held.Lines) == 0 || held.level != "" {
		held.Reset()
		held.level = level
	}
	row := &held.rows[len(held.Lines)]
	row.Place = e.Place // alone, or it is copied twice
	row.Count = e.Count
	held.Add(line)
	f.draft.strays++
}

// isHeaded reports whether a line is the start of a stack whose heading is the last doubtful line.
func (f *Finder) isHeaded(line stack.Line) bool {
	if len(f.doubtful.Lines) == 0 {
		return false
	}
	heading := f.doubtful.Lines[len(f.doubtful.Lines)-1]
	switch line.Shape {
	case stack.Frame: // below an exception whose name does not give it away
		return f.doubtful.level == "" && heading.Shape == stack.Other && heading.Indent < max(line.Indent, 1)
	case stack.Traceback, stack.Exception: // below the line that says it was expected
		return f.doubtful.level != "" && !isAccessLine(heading.Text) && (line.Shape == stack.Traceback || line.Indent > 0) &&
			(mentionsFailure(heading.Text) || scan.Contains(heading.Text, "DEBUG") || line.Indent > 0)
	default:
		return false
	}
}

func (f *Finder) beginWithDoubtful() {
	held := &f.doubtful
	first := len(held.Lines) - 1
	for i, line := range held.Lines { // a message may have several lines
		if entries.IsException(line.Text) {
			first = i
		}
	}
	heading := held.Lines[first]
	var logger []byte
	if held.level != "" {
		_, before, after := (&entries.Entry{Row: decode.Row{Text: heading.Text}}).CutLevel()
		logger, heading.Text = entries.CutLogger(before, after)
	}
	rest := held.Lines[first+1:]
	f.begin(held.rows[first].Place, held.rows[first].Count, held.level, logger)
	f.draft.add(heading)
	for _, line := range rest {
		f.draft.add(line)
	}
}

func (f *Finder) begin(place decode.Place, count int64, level evidence.Level, logger []byte) {
	f.close(false)
	f.draft.begin(place, count, level, logger)
	f.draft.outgoing = f.outgoing.take(place.Order)
	f.doubtful.Reset()
}

func (f *Finder) extend(line stack.Line, e *entries.Entry) {
	if !f.draft.interrupted && line.Shape != stack.Traceback {
		for _, held := range f.doubtful.Lines {
			f.draft.add(held)
		}
	}
	f.doubtful.Reset()
	f.draft.add(line)
	f.draft.reach(e)
}

// close reports the error at hand; last says that the stream wrote nothing after it.
func (f *Finder) close(last bool) {
	if f.draft.open {
		f.draft.open = false
		if f.draft.read(&f.found, last) {
			f.publish()
		}
	}
}

func (f *Finder) publish() {
	if f.found.Tool == "" {
		f.found.Tool = toolIn(f.found.Error)
	}
	if !f.previous.isRepeatedBy(&f.found) {
		f.report(&f.found)
	}
}

// addObject takes a line of JSON, which is an error by itself or a wrapper around a plain line.
func (f *Finder) addObject(e *entries.Entry) {
	var r record
	r.readJSON(e.Text)
	switch {
	case r.level == evidence.LevelInfo:
		f.draft.interrupted = true
		f.draft.strays++
	case r.level == "" && !r.hasError():
		entries.Split(r.plainLine(), func(line *entries.Entry) {
			line.Place, line.Count = e.Place, e.Count
			f.addLine(line)
		})
	default:
		f.close(false)
		f.found = Found{Error: r.asError(), Place: e.Place, Tool: string(r.tool), Count: e.Count}
		f.found.Uncaught = f.found.Uncaught && r.level == evidence.LevelFatal // whoever logged it had caught it
		if f.found.Outgoing = f.outgoing.take(e.Order); isError(f.found.Error) {
			f.publish()
		}
	}
}
