package tools

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/remedy"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/timeline"
)

// closing finds the end of an MCP session, and a server that lets go of a back end.
var closing = evidence.NewSignature("closing",
	`(?P<session>Terminating session|Cleaning up crashed session)|(?:Closing|Closed|Cleaning up) (?:[\w-]+ ){0,3}(?:connections?|clients?|pool|driver)\b|Disconnect(?:ed|ing) from \w|[\w-] (?:connection|client|pool|driver) (?:closed|cleaned up|shut down|disposed)`,
	"Terminating session", "Closing ", "Closed ", "Cleaning up ", "Disconnected from ", "Disconnecting from ", "connection closed", "client closed", "pool closed", "driver closed",
	" cleaned up", "client shut down", "pool shut down", "client disposed", "pool disposed").WithoutQueries()

// settingUp finds a server's word that one of its parts is ready.
var settingUp = evidence.NewSignature("setting-up", `(?i)\b(?P<part>[a-z][\w-]* [\w-]+|[\w-]+) initialized successfully|successfully initialized (?:the )?(?P<part>[\w-]+(?: [\w-]+)?)`,
	"initialized successfully", "Successfully initialized", "successfully initialized").WithoutQueries()

// clues are the lines of the log that tell why a call failed.
type clues struct{ answers, closings, setUps timeline.Lines }

func readingClues(check func(clues) rules.Check) rules.Check {
	return timeline.Reading(badAnswer, func(answers timeline.Lines) rules.Check {
		return timeline.Reading(closing, func(closings timeline.Lines) rules.Check {
			return timeline.Reading(settingUp, func(setUps timeline.Lines) rules.Check { return check(clues{answers, closings, setUps}) })
		})
	})
}

var (
	// ofCaller is a line about the MCP client's own connection.
	ofCaller = evidence.Pattern(`(?i)\b(?:SSE|MCP|HTTP|stream\w*|transport|websocket|session|client) (?:\w+ )?connection|(?:from|for) (?:the )?(?:client|session)|\b(?:MCP|SSE) client`)
	lacksIt  = evidence.Pattern(`(?i)\bnot (?:yet |been )?(?:authenticated|logged in|connected|initiali[sz]ed|open)\b|\bno (?:active )?(?:\w+ )?connection\b|\b(?:client|pool|driver) (?:is |was |has been )?closed`)
)

// describeTeardown words the failure of a tool whose connection the server closes whenever a session ends.
func describeTeardown(c *rules.Case, closings timeline.Lines, f *failures.Failure, finding *rules.Finding) bool {
	if !f.Chain.Fits(lacksIt()) || f.Detail("status") != "" || f.Detail("prerequisite_is") == "tool" {
		return false
	}
	lines := timeline.Current(c, closings)
	closed, found := lists.Last(lists.Only(lines, func(l timeline.Line) bool {
		return l.Fields["session"] == "" && !ofCaller().MatchString(l.Text) && nearSessionEnd(l, lines)
	}))
	if found {
		finding.Summary = f.Detail("tool") + " has no connection to its back end, which the server closes when an MCP session ends: " + f.Brief()
		finding.WithConfidence(rules.Likely).Citing(closed.Quote()).Fix = nil
		finding.Advise("Keep the shared connection for the life of the process. Over HTTP, an MCP lifespan or a close handler runs for each session: take the clean-up out of it, or have tools create it when they find it gone").
			Advise("A restart helps only until the first session ends")
	}
	return found
}

func nearSessionEnd(line timeline.Line, others []timeline.Line) bool {
	const within = 6
	near := func(p evidence.Place) bool { return max(p.Order-line.Order, line.Order-p.Order) <= within }
	return slices.ContainsFunc(others, func(l timeline.Line) bool {
		return l.Fields["session"] != "" && l.SameStream(line.Moment) && near(l.Place)
	}) ||
		slices.ContainsFunc(line.Log.Requests, func(r evidence.Request) bool {
			return r.Method == http.MethodDelete && (near(r.First) || near(r.Last))
		})
}

// levelWord is what a log may put before a message.
var levelWord = evidence.Pattern(`^(?:info|debug) `)

// describeUndone words the failure of a tool that misses a part which the log says was set up. That rules out a set-up that never ran.
func describeUndone(c *rules.Case, setUps timeline.Lines, f *failures.Failure, finding *rules.Finding) bool {
	if !f.Chain.Fits(lacksIt()) || f.Detail("status") != "" || f.Detail("prerequisite_is") == "tool" {
		return false
	}
	ready, found := lists.Last(lists.Only(timeline.Current(c, setUps), func(l timeline.Line) bool {
		part := levelWord().ReplaceAllString(strings.ToLower(l.Fields["part"]), "")
		return part != "" && !strings.HasSuffix(part, "server") && strings.Contains(strings.ToLower(f.Brief()), part)
	}))
	if found {
		finding.Summary = f.Detail("tool") + " misses a part of the server that the log says was set up: " + f.Brief()
		finding.Citing(ready.Quote()).Fix = nil
		remedy.Rank(finding,
			"It was cleared when an MCP session ended: over HTTP, a lifespan or a close handler runs for each session. Keep it for the life of the process, or create it at first use",
			"The tool reads another copy than the one that was set up: a name that was imported before it was assigned, a module that is loaded twice, or another worker's. Get it through a function that creates it when it is missing")
	}
	return found
}
