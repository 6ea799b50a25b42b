package failures

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs/entries"
	"mcpdoctor/probes/logs/scan"
	"mcpdoctor/probes/logs/stack"
)

// record is the fields of a structured line, or of an error object in one.
type record struct {
	level                       evidence.Level
	logger, message, text, tool []byte
	// errorType, errorText and trace are an error that is spread over fields; inner are those that are objects.
	errorType, errorText, trace []byte
	inner                       []record
	properties                  []byte
	// frame is the app's, where the frames are objects.
	frame evidence.Frame
	// below are the plain lines that follow.
	below []stack.Line
}

// field is the meaning of a key.
type field uint8

const (
	unknownField field = iota
	levelField
	loggerField
	messageField
	toolField
	typeField
	errorField
	// textField is the whole line as a text logger would have written it.
	textField
	traceField
	framesField
	// groupField holds further fields of the same line.
	groupField
)

// fields are by lower-case name, without the marks between its words.
var fields = map[string]field{
	"level": levelField, "lvl": levelField, "@l": levelField, "levelname": levelField, "loglevel": levelField, "severity": levelField, "severitytext": levelField,
	"logger": loggerField, "loggername": loggerField, "loglogger": loggerField, "name": loggerField, "category": loggerField, "sourcecontext": loggerField, "target": loggerField,
	"component": loggerField,
	"msg":       messageField, "message": messageField, "event": messageField, "@m": messageField, "@mt": messageField, "renderedmessage": messageField,
	"messagetemplate": messageField, "textpayload": messageField, "text": textField, "excvalue": messageField,
	"tool": toolField, "toolname": toolField, "mcptool": toolField, "mcptoolname": toolField, "genaitoolname": toolField,
	"errortype": typeField, "errtype": typeField, "exceptiontype": typeField, "exctype": typeField, "errorkind": typeField, "errorname": typeField, "errorclass": typeField,
	"exceptionclass": typeField,
	"err":            errorField, "error": errorField, "e": errorField, "ex": errorField, "exc": errorField, "exception": errorField, "@x": errorField, "thrown": errorField,
	"throwable": errorField, "cause": errorField, "errors": errorField, "aggregateerrors": errorField, "originalerror": errorField, "innerexception": errorField,
	"errormessage": errorField, "errormsg": errorField, "errmsg": errorField, "exceptionmessage": errorField, "lasterror": errorField,
	"panic": errorField, "recovered": errorField,
	"stack": traceField, "stacktrace": traceField, "excinfo": traceField, "exctext": traceField, "traceback": traceField, "backtrace": traceField,
	"errorstack": traceField, "errorstacktrace": traceField, "exceptionstacktrace": traceField, "extendedstacktrace": traceField,
	"frames": framesField,
	"fields": groupField, "state": groupField, "properties": groupField, "record": groupField, "extra": groupField, "context": groupField, "attributes": groupField,
	"meta": groupField, "metadata": groupField, "log": groupField, "span": groupField, "mdc": groupField, "jsonpayload": groupField,
}

func fieldNamed(key []byte) field {
	var buffer [32]byte
	return fields[string(scan.FoldKey(buffer[:0], key))]
}

// set takes a field whose value is a text. The first of each meaning counts.
func (r *record) set(meaning field, key, value []byte) {
	first := func(known *[]byte) {
		if len(*known) == 0 {
			*known = value
		}
	}
	switch meaning {
	case levelField:
		r.level = cmp.Or(r.level, levelOf(value))
	case loggerField:
		first(&r.logger)
	case messageField:
		first(&r.message)
	case toolField:
		value = scan.Clip(value, maxToolName)
		first(&r.tool)
	case typeField:
		first(&r.errorType)
	case errorField:
		if !slices.Contains([]string{"<nil>", "null", "None", "true", "false", "0"}, string(value)) {
			first(&r.errorText)
		}
	case textField:
		first(&r.text)
	case traceField:
		first(&r.trace)
	default:
		r.properties = stack.WithProperty(r.properties, key, value)
	}
}

const maxToolName = 128

// levelOf also knows the numbers of pino and bunyan.
func levelOf(value []byte) evidence.Level {
	switch number, rest, _ := scan.CutNumber(value, 2); {
	case len(rest) > 0 || number < 10:
		return entries.LevelNamed(value)
	case number >= 60:
		return evidence.LevelFatal
	case number >= 50:
		return evidence.LevelError
	case number >= 40:
		return evidence.LevelWarning
	}
	return evidence.LevelInfo
}

// plainLine is what a record without a level or an error wraps.
func (r *record) plainLine() []byte {
	if len(r.message) == 0 {
		return r.text
	}
	return r.message
}

func (r *record) hasError() bool { return len(r.errorText)+len(r.trace)+len(r.inner) > 0 }

// asError puts a line's message above the error that it carries.
func (r *record) asError() evidence.Error {
	var e evidence.Error
	if len(r.message) > 0 && len(r.trace) == 0 && scan.Contains(r.text, entries.TracebackHeader) {
		r.trace = r.text
	}
	if r.message = r.plainLine(); len(r.message) > 0 {
		e = stack.Read(r.message)
	}
	if len(r.below) > 0 {
		below := stack.Parse(r.below)
		if e.Message != "" && below.Message != "" {
			e.Message += "\n"
		}
		e.Message += below.Message
		adopt(&e, below)
	}
	if r.hasError() {
		carried := r.carried()
		if len(carried.Causes) > 0 && len(e.Causes) > 0 && len(r.below) == 0 { // the message only quotes it
			e = evidence.Error{Message: scan.Keep(r.message)}
		}
		adopt(&e, carried)
	}
	if len(r.properties) > 0 && len(e.Causes) > 0 {
		e.Causes[0].Properties = strings.TrimSpace(e.Causes[0].Properties + " " + scan.Keep(r.properties))
	} else if len(r.properties) > 0 {
		e.Message += " " + scan.Keep(r.properties)
	}
	e.Level, e.Logger = r.level, string(scan.Clip(r.logger, maxToolName))
	return e
}

// carried is the error in a record's fields, with those inside it.
func (r *record) carried() evidence.Error {
	var e evidence.Error
	if len(r.trace) > 0 {
		e = stack.Read(r.trace)
	}
	if len(e.Causes) == 0 && len(r.errorText) > 0 {
		text := stack.Read(r.errorText)
		if len(text.Causes) == 0 {
			text.Causes = []evidence.Cause{{Message: text.Message}}
		}
		adopt(&e, text)
	}
	if len(e.Causes) == 0 && len(r.errorType)+len(r.properties) > 0 && len(r.inner) == 0 {
		e.Causes = []evidence.Cause{{}}
	}
	if len(e.Causes) > 0 {
		outermost := &e.Causes[0]
		if outermost.Type == "" || outermost.Type == "Error" {
			outermost.Type = cmp.Or(scan.Keep(r.errorType), outermost.Type)
		}
		if outermost.Message == "" {
			outermost.Message = scan.Keep(r.errorText)
		}
	}
	for i := range r.inner {
		adopt(&e, r.inner[i].asCause())
	}
	e.AppFrame = cmp.Or(e.AppFrame, r.frame)
	return e
}

// asCause reads a record as an error object, whose message is the error's own.
func (r *record) asCause() evidence.Error {
	if len(r.message) > 0 {
		if len(r.errorText) > 0 {
			r.inner = append(r.inner, record{message: r.errorText})
		}
		r.errorText = r.message
	}
	e := r.carried()
	if len(e.Causes) > 0 && len(r.properties) > 0 {
		e.Causes[0].Properties = scan.Keep(r.properties)
	}
	return e
}

// maxCauses bounds a chain that is put together from several fields.
const maxCauses = 8

// adopt adds what an inner error knows. A cause that both hold is kept once.
func adopt(e *evidence.Error, inner evidence.Error) {
	e.Runtime, e.AppFrame, e.Uncaught = cmp.Or(e.Runtime, inner.Runtime), cmp.Or(inner.AppFrame, e.AppFrame), e.Uncaught || inner.Uncaught
	known := len(e.Causes)
	if known == 0 {
		e.Causes = inner.Causes[:min(len(inner.Causes), maxCauses)]
		return
	}
	for _, cause := range inner.Causes {
		same := slices.IndexFunc(e.Causes[:known], func(c evidence.Cause) bool {
			return c.Message == cause.Message || cause.Type == "Object" && strings.Contains(c.Message, cause.Message) // the body of a reply
		})
		if same >= 0 {
			e.Causes[same].Properties = cmp.Or(e.Causes[same].Properties, cause.Properties)
		} else if len(e.Causes) < maxCauses {
			e.Causes = append(e.Causes, cause)
		}
	}
}

// readHeading takes the fields off the first line of an error, and reports whether it had any.
func (r *record) readHeading(text []byte) bool {
	if start := scan.Index(text, `{"`); scan.HasSuffix(text, "}") && start > 0 && scan.IsBlank(text[start-1]) { // zap and winston
		trailing := record{level: r.level, logger: r.logger, message: bytes.TrimSpace(text[:start])}
		if trailing.readJSON(text[start:]); len(trailing.tool) > 0 || len(trailing.trace) > 0 || text[start-1] == '\t' {
			*r = trailing
			return true
		}
	}
	if scan.HasPrefix(text, `"`) && (scan.HasSuffix(text, `"`) || scan.Contains(text, `" "`)) { // every value is quoted
		message, rest := scan.CutQuoted(text)
		r.message = bytes.TrimSpace(slices.Concat(message, rest))
		return true
	}
	if name := scan.Span(text, isSpanName); name > 0 && scan.HasPrefix(text[name:], "{") && scan.Contains(text, "}: ") { // tracing's spans
		spans, rest, _ := scan.Cut(text, "}: ")
		r.readPairs(spans)
		if r.logger, text = entries.CutLogger(nil, rest); !r.readPairs(text) {
			r.message = text
		}
		return true
	}
	return r.readPairs(text)
}

func isSpanName(c byte) bool { return scan.IsLetter(c) || c == '_' || c == '-' || c == ':' }
