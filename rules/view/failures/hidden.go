package failures

import (
	"net/http"
	"slices"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/view/traffic"
)

// This file ties a logged error to an answer that is empty in place of failing.

// Timing is how surely a line was logged for the doctor's own call.
type Timing int

// The timings, the surest last.
const (
	Unrelated Timing = iota
	// DuringCall is a line that follows the check's last POSTs in the access log, or nearly ends the log.
	DuringCall
	// DuringCallAlone is such a line among the check's own requests and nobody else's, and so no old line or another caller's.
	DuringCallAlone
)

// TimingOf places a line beside the doctor's call. With several calls, it could be of any.
func TimingOf(c *rules.Case, m timeline.Moment) Timing {
	const nearly, linesOfCheck = 12, 30
	own := lists.Only(m.Log.Requests, func(r evidence.Request) bool { return r.Marker != "" })
	last, marked := lists.Last(lists.Only(own, func(r evidence.Request) bool { return r.Method == http.MethodPost }))
	late := m.Line > 0 && m.Log.Lines-m.Line <= nearly || marked && m.Order >= last.Last.Order-nearly
	if !late || len(c.Calls.OrZero()) != 1 {
		return Unrelated
	}
	i := slices.IndexFunc(own, func(r evidence.Request) bool { return r.First.Order < m.Order && m.Order <= r.Last.Order+linesOfCheck })
	if i < 0 || slices.ContainsFunc(traffic.Current(c, own[i].Path), func(v traffic.Visit) bool {
		return v.Log == m.Log && v.Method == http.MethodPost && v.Last.Order > own[i].First.Order
	}) {
		return DuringCall
	}
	return DuringCallAlone
}

// fallsBack is a start that goes on with a stand-in, which has none of the data.
var fallsBack = evidence.Pattern(`(?i)fall(?:ing)? ?back to (?:\S+ )?(?:in-?memory|mock|empty|local)`)

// LeftByStart reports an error of the latest start that the server went on from, and has not got over.
func (f *Failure) LeftByStart(c *rules.Case) bool {
	if !f.Logged() || f.Crashed || len(f.Tools()) > 0 || f.Phase == Serving || f.Phase == Stopping {
		return false
	}
	matters := f.Chain.Fits(setUpFailed()) && (!f.Chain.Fits(sideline()) || f.Chain.Fits(fallsBack()) && !ofBackground().MatchString(f.Message))
	return matters && timeline.CameUpAfter(c, f.Last()) && ofLatestStart(c, f.Last()) && !timeline.RecoveredAfter(c, f.Last())
}

// ofBackground is work that runs beside the calls.
var ofBackground = evidence.Pattern(`(?i)\b(?:background|cron|schedule[dr]|periodic|nightly|clean-?up|heartbeat|cache|rate.?limit(?:er|ing)|sentry|telemetry)\b`)

// empties reports whether the error may be why a named call of the tool returned nothing.
func (f *Failure) empties(c *rules.Case, tool string) bool {
	empty := func(call evidence.Call) bool {
		return call.Tool == tool && call.Purpose == evidence.Named && call.Empty
	}
	if !f.Logged() || !replies.AnyCall(c, empty) || len(lists.Without(f.Tools(), []string{tool})) > 0 {
		return false
	}
	ofCall := f.Phase != Starting && !f.inBackground()
	return f.current && ofCall && TimingOf(c, f.Last()) >= DuringCall || f.LeftByStart(c)
}

// emptiesAnswer reports whether a known error may be why a named call returned nothing.
func (m ErrorMatch) emptiesAnswer(c *rules.Case) bool {
	return m.Specificity > Vague && slices.ContainsFunc(c.Calls.OrZero(), func(call evidence.Call) bool { return m.empties(c, call.Tool) })
}

// HiddenBy returns the logged error that an empty result of the tool may stand for.
func HiddenBy(c *rules.Case, tool string) (*Failure, bool) {
	return lists.Last(lists.Only(All(c), func(f *Failure) bool { return f.empties(c, tool) && !c.ClaimOn(f.identity()).Harmless }))
}

// OfStart returns the errors that the latest start left standing.
func OfStart(c *rules.Case) []*Failure {
	return lists.Only(All(c), func(f *Failure) bool { return f.LeftByStart(c) && !c.ClaimOn(f.identity()).Harmless })
}

// inBackground reports an error of work that no request waits for.
func (f *Failure) inBackground() bool {
	return ofBackground().MatchString(f.Logger + " " + f.Message + " " + f.Detail("place"))
}
