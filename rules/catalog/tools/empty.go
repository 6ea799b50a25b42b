package tools

import (
	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/view/coverage"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/input"
	"mcpdoctor/rules/view/timeline"
)

var hiddenErrorRule = rules.Rule{
	ID: "tool-hides-error", Layer: rules.Tools, Severity: rules.Warning,
	Title:      "A tool returns nothing in place of an error",
	Cause:      "The tool catches a failure and returns an empty result, so agents report that there is no data.",
	Proof:      "A named call's result is empty, and the log ends with an error or with a back end's refusal, or a set-up failed at start. A fault if the error was logged during the check while nobody else called, and a note without any.",
	LookAlikes: "An empty result beside a quiet log is data. A back end's 404 may mean that nothing matched.",
	Fix:        "Correct what the log names, and have the tool return the error with isError.",
	Check: timeline.Reading(badAnswer, func(answers timeline.Lines) rules.Check {
		return rules.GivenEach(input.Calls, func(c *rules.Case, call evidence.Call) *rules.Finding {
			return hiddenError(c, answers, call)
		}).PassingOnlyIf(func(c *rules.Case) bool { return coverage.MadeNamedCall(c) && c.Logs.Value != nil })
	}),
}

func hiddenError(c *rules.Case, answers timeline.Lines, call evidence.Call) *rules.Finding {
	if call.Purpose != evidence.Named || !call.Empty {
		return nil
	}
	var finding *rules.Finding
	logged, erred := failures.HiddenBy(c, call.Tool)
	line, answered := answerDuring(c, answers)
	switch {
	case erred:
		finding = rules.Found("%s returned an empty result, and the server logged %s", call.Tool, logged.Brief()).Citing(logged.Quote())
		finding.AlsoExplains = "logged-exception"
		if logged.LeftByStart(c) {
			finding.Summary += " at its start"
		} else if failures.TimingOf(c, logged.Last()) == failures.DuringCallAlone && logged.Detail("handled") == "no" {
			finding.WithSeverity(rules.Fault)
		}
	case answered && line.Fields["status"] >= "400" && line.Fields["status"] != "404":
		finding = rules.Found("%s returned an empty result, and the server logged that %s", call.Tool, answerIn(line)).Citing(line.Cite(answerIn(line)))
	default:
		return emptyResult(call)
	}
	return finding.About(call.Tool).WithConfidence(rules.Likely).Leading().
		Advise("Correct what the quoted line names; the tool most likely caught that failure").
		Advise("Have the tool return such an error with isError, and not an empty result")
}

// emptyResult is only a note, since there may be no data.
func emptyResult(call evidence.Call) *rules.Finding {
	finding := rules.Found("%s returned an empty result", call.Tool).About(call.Tool).WithSeverity(rules.Note).WithConfidence(rules.Possible).Citing(rules.CiteCall(call))
	return finding.
		Advise("If there should be data, most likely the tool asks as another user, or in another workspace, project or database, than the one that has it. Check the server's account and defaults, and that it passes the caller's on").
		Advise("Or it hides a failure, or reads a field that the back end has renamed. Have it log the back end's status and answer")
}
