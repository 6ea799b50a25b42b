package rules

import (
	"cmp"
	"slices"

	"mcpdoctor/probes/evidence"
)

var exceptionRules = []Rule{
	{
		ID: "logged-exception", Layer: Tools, Severity: Warning,
		Title: "The log holds an exception that no rule knows",
		Cause: "Something failed in the running server. It may be a caller's mistake or a real fault; the log does not say which.",
		Proof: "An exception in the serving revision or newest boot that matches no rule, unless its tool has just answered well.",
		LookAlikes: "Exceptions at shutdown, on a client's disconnect and over malformed requests, the doctor's own among them, " +
			"are harmless and left out.",
		Fix:   "Read the traceback at the place cited. To have this error named from now on, describe it in a --rules file.",
		check: given(logs, judgeLoggedException),
	},
}

// harmlessException comes of a shutdown, a client that left, or a request that the server rightly refused.
var harmlessException = evidence.Pattern(`^[\w.]*(?:Cancell?ed|ClientDisconnect|(?:Closed|Broken)Resource|BrokenPipe|ConnectionReset|BadHttpRequest)\w*(?:Error|Exception)|` +
	`validation errors? for (?:ClientRequest|ClientNotification|JSONRPC|call\[)|(?i:unknown (?:tool|method)|method not found|request aborted|^Error: aborted)|` +
	`Method '[^']*' is not available|before initialization was complete`)

func judgeLoggedException(c *Case, _ []evidence.Log) *Finding {
	crashes := c.crashes()
	unknown := slices.DeleteFunc(c.tracebacks(), func(t traceback) bool {
		crashed := slices.ContainsFunc(crashes, func(crash traceback) bool { return crash.first().moment == t.first().moment })
		return crashed || !c.worthTelling(t) || knownToSomeRule(t)
	})
	newest, exists := last(unknown)
	if !exists {
		return nil
	}
	// The first of a chain is the cause; frameworks wrap it in their own.
	cause := newest.first()
	tool := c.toolBehind(cause.moment)
	finding := found("%s logged %s", sighting{tool: tool}.who(), cause.exception()).held(Likely).
		about(cmp.Or(tool, cause.exception())).citing(cause.quote())
	if ago := c.ago(cause.moment); ago != "" {
		finding.Summary += " (" + ago + ")"
	}
	if tool != "" {
		finding.verifiedBy("A call settles whether it still happens", c.againCalling(tool))
	}
	return finding
}

func (c *Case) worthTelling(t traceback) bool {
	m := t.first().moment
	stage, _ := c.latestStage(m)
	return !stage.is(shuttingDown) && c.superseded(m) == "" && !c.answeredWell(c.toolBehind(m)) && !harmlessException().MatchString(t.first().Fields["exception"])
}

// knownToSomeRule reports whether a rule's signature, a user's included, matched in a traceback.
// That rule then has the last word, also when it finds the error to be history.
func knownToSomeRule(t traceback) bool {
	log := t.first().log
	for id, series := range log.Series {
		timeline := slices.ContainsFunc(timelineSignatures, func(s evidence.Signature) bool { return s.ID == id })
		if !timeline && slices.ContainsFunc(series.Events, func(event evidence.Event) bool { return t.holds(moment{event.Place, log}) }) {
			return true
		}
	}
	return false
}
