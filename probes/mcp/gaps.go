package mcp

import (
	"net/http"
	"strings"

	"mcpdoctor/probes/evidence"
)

// noteGaps says what was sent or asked for and showed nothing, so that it does not pass.
func (r *round) noteGaps(s Session) {
	r.noteHinderedMethods()
	r.noteUnfinishedCalls()
	if r.plan.SessionID != "" && s.Era != evidence.Streamable {
		r.evidence.Gaps = append(r.evidence.Gaps, evidence.Gap{What: "The session of --session-id", Why: "this server's transport has no Mcp-Session-Id"})
	}
}

func (r *round) noteHinderedMethods() {
	exchanges := r.conn.Client.Exchanges()
	var starved []string
	for _, method := range []evidence.Probe{evidence.Initialized, evidence.ListTools, evidence.ListPrompts, evidence.ListResources, evidence.SetLevel} {
		switch x, _ := exchanges.Last(method); {
		case r.evidence.Asked.Starved(x):
			starved = append(starved, string(method))
		case r.evidence.Asked.Hindered(x) && method != evidence.ListTools: // the listing has its own gap
			r.evidence.Gaps = append(r.evidence.Gaps, evidence.Gap{What: string(method), Why: "it gave " + x.Outcome()})
		}
	}
	if len(starved) > 0 {
		r.evidence.Gaps = append(r.evidence.Gaps, evidence.Gap{
			What: strings.Join(starved, ", "), Why: "earlier requests had used up the time", Remedy: "a longer --timeout", Required: true,
		})
	}
}

func (r *round) noteUnfinishedCalls() {
	for _, call := range r.evidence.Calls.OrZero() {
		gap := evidence.Gap{What: "The result of " + call.Tool, Required: call.Purpose != evidence.Automatic}
		switch failure := call.Exchange.Failure; {
		case call.Unfinished:
			gap.Why = "the tool asks its caller for more input"
		case failure != nil && failure.Kind == evidence.TooLarge:
			gap.Why = failure.Detail
		case call.Exchange.Status == http.StatusTooManyRequests && !gap.Required:
			gap.Why = "a rate limit turned the call away"
		default:
			continue
		}
		r.evidence.Gaps = append(r.evidence.Gaps, gap)
	}
}
