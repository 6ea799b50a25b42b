// Package reported judges the errors in a client's own log. What they mean is in the folder causes.
package reported

import (
	"cmp"
	"slices"
	"strings"

	"mcpdoctor/rules"
	"mcpdoctor/rules/clientlog"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/internal/urls"
)

// Rules returns the rules of this package. The first one's check also files findings under the second, and under rules of other packages.
func Rules() []rules.Rule {
	return []rules.Rule{
		{
			ID: "client-failed", Layer: rules.Configuration, Severity: rules.Warning,
			Title: "A client reports a failure that the check does not explain",
			Cause: "The client differs from this check in something: its URL, its network, its headers, its saved sign-in, or how strictly it reads a reply.",
			Proof: "An error in a client's log, given with --logs, after which the same step did not work. It leaves the verdict open. " +
				"An error that proves a cause is reported under that cause's rule.",
			LookAlikes: "A first 401, a 405 for the GET stream and a fallback that then worked are normal. A server that calls other MCP servers logs such errors too.",
			Fix:        "Try the candidates in their order. The server's access log shows whether the client's request arrived, and what it got.",
			Check:      rules.Check{Run: judgeLogs},
		},
		{
			ID: "client-misconfigured", Layer: rules.Configuration, Severity: rules.Fault,
			Title:      "The client's own settings or code keep it from the server",
			Cause:      "The trouble is on the client's side: in its entry for this server, its environment, its packages or its own code.",
			Proof:      "The client's own error, in a log given with --logs, while the check does not meet that error.",
			LookAlikes: "The server was down or had another address when the client tried.",
			Fix:        "Correct the client's entry for this server, and restart the client.",
			Check:      givenClientLogs,
		},
		{
			ID: "arguments-mangled", Layer: rules.Tools, Severity: rules.Fault,
			Title:      "The client sends a tool's arguments in a form that the server refuses",
			Cause:      "Some clients send numbers, lists and objects as strings, send null for what was left out, or add fields of their own. The same call works by hand.",
			Proof:      "The server's refusal of such an argument, in a client's log given with --logs.",
			LookAlikes: "A model that gets an argument wrong once, and then corrects it.",
			Fix:        "Give each parameter one plain type, and have the server accept what the client sends.",
			Check:      givenClientLogs,
		},
		slowHandshakeRule,
		unreadRule,
		unansweredRule,
	}
}

// givenClientLogs is the check of a rule whose findings judgeLogs makes.
var givenClientLogs = rules.Check{Run: func(c *rules.Case) rules.Outcome { return rules.Outcome{Judged: len(c.ClientLogs) > 0} }}

// mostServers bounds the findings of a log that tells of many servers.
const mostServers = 3

func judgeLogs(c *rules.Case) rules.Outcome {
	outcome := rules.Outcome{Judged: len(c.ClientLogs) > 0}
	for _, log := range c.ClientLogs {
		var findings []*rules.Finding
		stories := ofTarget(c, log.Stories())
		for _, story := range stories {
			if finding := judgeStory(c, log, story); finding != nil {
				findings = append(findings, finding)
				if len(stories) > 1 {
					finding.WithDoubt("for its server " + story.Server + ", which may be another").WithConfidence(rules.Possible).Reported(rules.Symptom{})
				}
			}
		}
		outcome.Findings = append(outcome.Findings, findings[:min(len(findings), mostServers)]...)
	}
	return outcome
}

// ofTarget leaves out the client's other servers, where a URL or a name shows which one was checked.
func ofTarget(c *rules.Case, stories []*clientlog.Story) []*clientlog.Story {
	byURL := func(s *clientlog.Story) bool {
		return s.URL != "" && urls.AuthorityOf(s.URL) == urls.AuthorityOf(c.Target.URL)
	}
	byName := func(s *clientlog.Story) bool {
		names := strings.ToLower(c.Target.Name + " " + c.Target.URL + " " + c.Server.OrZero().Name)
		return s.Server != "" && strings.Contains(names, strings.ToLower(strings.TrimPrefix(s.Server, "user-")))
	}
	for _, fits := range []func(*clientlog.Story) bool{byURL, byName} {
		if slices.ContainsFunc(stories, fits) {
			return lists.Only(stories, fits)
		}
	}
	return stories
}

// oftenRecovered is how many recoveries make a pattern, and no longer an accident.
const oftenRecovered = 3

func judgeStory(c *rules.Case, log clientlog.Log, story *clientlog.Story) *rules.Finding {
	switch {
	case len(story.Open) > 0:
		return mostTelling(c, log, story, story.Open)
	case story.Recoveries >= oftenRecovered:
		return mostTelling(c, log, story, story.Over).Seen(int64(story.Recoveries)).AsHistory("the client recovered each time")
	}
	return nil
}

// mostTelling judges the errors of one attempt, and keeps the one that says most. The others are its echoes, or those of a fallback.
func mostTelling(c *rules.Case, log clientlog.Log, story *clientlog.Story, failures []clientlog.Failure) *rules.Finding {
	failures = slices.Clone(failures)
	slices.Reverse(failures)
	slices.SortStableFunc(failures, func(a, b clientlog.Failure) int {
		return cmp.Or(a.Rank-b.Rank, min(len(b.Body), 1)-min(len(a.Body), 1))
	})
	return newComplaint(c, log, story, failures).judge()
}
