package failures

import (
	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/view/timeline"
)

var (
	// missesSetUp is how a tool fails when a client or an index was never made.
	missesSetUp = evidence.Pattern(`(?i)not (?:yet |been |properly )?(?:initiali[sz]ed|connected|loaded|ready|available|configured)|uninitiali[sz]ed|\bis unavailable|` +
		`'NoneType' object has no attribute|Cannot read properties of (?:null|undefined)|nil pointer dereference`)
	initFailed  = evidence.Pattern(`(?i)(?:failed|unable|could not) (?:to )?(?:initiali[sz]e|create (?:\w+ ){0,2}client)|initiali[sz]ation failed`)
	setUpFailed = evidence.Pattern(`(?i)(?:failed|unable|could not|couldn't|cannot|error) (?:to )?(?:initiali[sz]|connect|creat|load|authenticat|log ?in|set ?up)|(?:initiali[sz]ation|connection|set-?up) (?:\w+ )?failed`)
	sideline    = evidence.Pattern(`(?i)telemetry|otel|otlp|tracing|metrics|sentry|analytics|posthog|\.env\b|cache|optional|retry|attempt|fall(?:ing)? ?back`)
)

// failedSetUp returns the error at the server's start that a call's own error only follows from.
func failedSetUp(c *rules.Case, logged []*Failure, r reply) (*Failure, bool) {
	if !r.own || r.call.Tool == "" {
		return nil, false
	}
	lacksPart := r.chain.Fits(missesSetUp()) && r.chain.Detail("status") == "" && r.chain.Detail("host") == ""
	return lists.Last(lists.Only(logged, func(f *Failure) bool {
		// A lifespan may run when the first session opens, after the server has begun to listen.
		ofSetUp := f.Phase != Serving && timeline.CameUpAfter(c, f.Last()) && f.Chain.Fits(setUpFailed()) || f.Chain.Fits(initFailed())
		stands := ofLatestStart(c, f.Last()) && !f.Crashed && !f.Chain.Fits(sideline()) && !timeline.RecoveredAfter(c, f.Last())
		return lacksPart && stands && (f.leftUndone || ofSetUp && len(f.Tools()) == 0) && !r.is(f) && !differ(f.Detail("dependency"), r.chain.Detail("dependency"))
	}))
}

// ofLatestStart also holds before the newest listening line, for a server that gives no earlier sign of its start.
func ofLatestStart(c *rules.Case, m timeline.Moment) bool {
	since := func(sought timeline.Lines) int {
		return len(lists.Only(timeline.Events(c, sought), func(l timeline.Line) bool { return m.Before(l.Moment) }))
	}
	return timeline.Superseded(c, m) == "" ||
		m.Revision == "" && since(timeline.Listening) == 1 && since(timeline.ProcessStarted)+since(timeline.ContainerStarted) == 0 && !timeline.HadServed(c, m)
}

// LeftUndone reports an error of the server's set-up that a call then failed of.
func (f *Failure) LeftUndone() bool { return f.leftUndone }

// inboundKey is a variable that guards the server itself.
var inboundKey = evidence.Pattern(`^(?:MCP|AUTH|SERVER|ADMIN)_`)

// suspectUnsetKey leads a refusal's fix with a key that the server has said it lacks.
func suspectUnsetKey(c *rules.Case, m ErrorMatch, finding *rules.Finding) {
	line, said := lists.Last(timeline.Events(c, timeline.KeyUnset))
	name := line.Fields["variable"]
	if !said || m.Detail("status") != "401" || !ofLatestStart(c, line.Moment) || m.Specificity == Product || sideline().MatchString(name) || inboundKey().MatchString(name) {
		return
	}
	finding.Citing(line.Quote())
	finding.AdviseFirst("The server logged that " + name + " is not set. If that is this back end's key, set it under exactly that name")
}
