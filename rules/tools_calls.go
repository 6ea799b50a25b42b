package rules

import (
	"cmp"
	"net/http"
	"time"

	"mcpdoctor/probes/evidence"
)

var outputRefused = signature("output-refused", "", "outputSchema defined but no structured output", "has an output schema but", "Output validation error", "Invalid structured content")

var callRules = []Rule{
	{
		ID: "tool-failed", Layer: Tools, Severity: Fault,
		Title: "A tool call fails",
		Cause: "The server is up and the tool ran into something that no rule knows.",
		Proof: "A named call gives a protocol error, isError, or a non-empty top-level error in its result. " +
			"A warning for a call that the doctor chose itself.",
		LookAlikes: "Wrong arguments in --call. An error field deeper in the result is data.",
		Fix:        "Correct what the error names.",
		Explains:   []ID{"logged-exception", "job-rejected", "job-failed", "job-status-unreadable", "job-deadline"},
		check:      givenEach(calls, failedCall).passingOnlyIf(reachedTool),
	},
	{
		ID: "tool-slow", Layer: Tools, Severity: Fault,
		Title:      "A tool call takes longer than clients wait",
		Cause:      "Foundry gives up on a call after 100 s, and proxies cut it at their own limits, while the server works on.",
		Proof:      "A named call passes --call-timeout, or a proxy ends it with 504 or by cutting its stream. A warning past 80% of the time-out.",
		LookAlikes: "A connection that drops at once is tool-failed.",
		Fix:        "Return a job id at once and let the agent poll, or make the tool faster. Raise a proxy's read time-out only up to the client's.",
		check:      givenEach(calls, slowCall).passingOnlyIf(madeNamedCall),
	},
	{
		ID: "output-schema-violation", Layer: Tools, Severity: Fault,
		Title:      "A tool's result breaks its own output schema",
		Cause:      "Clients validate structuredContent against the schema that the tool declares, and turn a good answer into an error.",
		Proof:      "A result lacks structuredContent or does not fit outputSchema, or the server's SDK says so.",
		LookAlikes: "A result with isError need not fit.",
		Fix:        "Return structuredContent that fits, or correct or drop the output schema.",
		Explains:   []ID{"tool-failed"},
		check: firstOf(givenEach(calls, func(_ *Case, call evidence.Call) *Finding {
			if call.OutputError == "" || call.Purpose == evidence.Rejection {
				return nil
			}
			return found("The result of %s does not fit its output schema", call.Tool).covering(call.Tool).
				citing(Cite{FromProbe, "tools/call " + call.Tool, brief(call.OutputError)})
		}), onError(outputRefused, byDeploy, func(_ *Case, s sighting) *Finding {
			return found("The server's SDK refuses the result of %s for its output schema", cmp.Or(s.tool, "a tool"))
		})),
	},
}

func slowCall(c *Case, call evidence.Call) *Finding {
	x := call.Exchange
	var finding *Finding
	switch {
	case call.Purpose == evidence.Automatic:
		return nil
	case ranOutOfTime(x):
		finding = found("%s gave no answer within %s", call.Tool, span(c.Asked.CallTimeout))
	case cutByProxy(x):
		finding = found("A proxy cut the call of %s after %s", call.Tool, span(x.Duration))
	case brokeOffLate(x):
		finding = found("The call of %s broke off after %s: a proxy's time-out, unless the server crashed", call.Tool, span(x.Duration)).held(Likely)
	case x.Answered && c.Asked.CallTimeout > 0 && x.Duration > c.Asked.CallTimeout*8/10:
		finding = found("%s took %s of the %s that clients wait", call.Tool, span(x.Duration), span(c.Asked.CallTimeout)).as(Warning)
	default:
		return nil
	}
	return finding.about(call.Tool).citing(citeCall(call))
}

// cutByProxy holds for 504, and for Cloudflare's form of it.
func cutByProxy(x evidence.Exchange) bool {
	return x.Status == http.StatusGatewayTimeout || x.Status == 524
}

// brokeOffLate tells a proxy's time-out from a crash, which breaks the reply at once.
func brokeOffLate(x evidence.Exchange) bool {
	return x.Failure != nil && !pastLimit(x) && (streamed(x) || x.Status == 0) && x.Duration >= 900*time.Millisecond
}

func failedCall(c *Case, call evidence.Call) *Finding {
	x, unasked := call.Exchange, call.Purpose == evidence.Automatic
	tooSlow := !unasked && (ranOutOfTime(x) || cutByProxy(x) || brokeOffLate(x))
	notLetIn := unasked && c.throttled(x) || !unasked && x.Status == http.StatusUnauthorized && c.turnedAway(x)
	if !call.Failed() || refusedAsExpected(call) || pastLimit(x) || tooSlow || notLetIn {
		return nil
	}
	finding := found("The call of %s failed", call.Tool).about(call.Tool).citing(citeCall(call))
	exception, logged := c.exceptionOf(call.Tool)
	lacking := without(byName(c.Tools.OrZero())[call.Tool].Required, call.Arguments)
	switch {
	case ranOutOfTime(x):
		finding.Summary = call.Tool + " did not answer in the few seconds that an unasked call gets"
		finding.advise("Name it with --call, which waits as long as clients do")
	case logged:
		finding.citing(exception.quote()).advise("Correct the exception in the log")
	case c.failedSilently(call.Tool) && c.Logs.Value == nil:
		finding.Summary += ", and the server hides the reason"
		finding.do("Its log has the reason", c.again("--logs", "FILE"))
	case len(lacking) > 0 && call.Purpose == evidence.Named:
		finding.Summary += ", and was sent without " + listed(lacking) + ", which the tool requires"
		finding.advise("The call may be at fault, not the server. Write it as --call %s", c.command(c.callArgument(call.Tool))).
			verifiedBy("Check again with those arguments filled in", "")
	}
	if unasked {
		finding.as(Warning).verifiedBy("A named call settles it", c.againCalling(call.Tool))
	}
	return finding
}
