package sessions

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/view/input"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/traffic"
)

var unknownRules = []rules.Rule{{
	ID: "unknown-session-5xx", Layer: rules.Sessions, Severity: rules.Fault,
	Title:      "A lost session looks like an outage",
	Cause:      "After a 404, a client begins a new session by itself. A 5xx tells it to try again later with the same id, so after each restart or idle time-out it fails until its user connects it again.",
	Proof:      "The doctor's own session works, and a made-up id gets a 5xx that says that the session is not known. A warning if the reply does not say why.",
	LookAlikes: "ASP.NET and Azure Functions put the state in the id, and fail only on one that they cannot read.",
	Fix:        "Answer an unknown or expired Mcp-Session-Id with 404, in the server or in the gateway that routes by it. Or run the server stateless.",
	Explains:   []rules.ID{"stale-session", "sessions-in-memory"},
	Check:      rules.Given(input.Probed(evidence.MadeUpSession), failsOnUnknownSession),
}}

var (
	notKnown = evidence.Pattern(`(?i)session\b.{0,50}\b(?:not found|unknown|expired|not exist)|\b(?:unknown|expired|no such|no valid|not find) (?:mcp.)?(?:session|transport)`)
	// unreadableID is the refusal of an id that holds its own state, and readsID a server whose ids may.
	unreadableID = evidence.Pattern(`(?i)invalid client state|key ring|decrypt|unprotect|base-?64|signature`)
	readsID      = evidence.Pattern(`Kestrel|Microsoft-IIS`)
)

func failsOnUnknownSession(c *rules.Case, x evidence.Exchange) *rules.Finding {
	fresh := replies.First(c, evidence.ListTools)
	if x.Status < http.StatusInternalServerError || x.Recovered || !c.Server.OrZero().IssuedSession || !fresh.Answered ||
		replies.Hindered(c, x) || replies.Full(x) || unreadableID().MatchString(x.Said()) {
		return nil
	}
	finding := rules.Found("The server answers an unknown session with %d, not 404, so clients do not recover from a restart", x.Status).
		Citing(rules.CiteExchange(x), rules.CiteExchange(fresh))
	if !notKnown().MatchString(x.Said()) {
		if x.Status == http.StatusInternalServerError && (readsID().MatchString(fresh.Header["server"]) || strings.Contains(x.URL, evidence.FunctionsPath)) {
			return nil
		}
		finding.WithSeverity(rules.Warning).WithConfidence(rules.Likely)
	}
	// Any exception gives 500, so only another status marks the log's failures as these.
	other := func(v traffic.Visit) bool { return v.Status >= http.StatusInternalServerError && v.Status != x.Status }
	if x.Status != http.StatusInternalServerError && !slices.ContainsFunc(traffic.Current(c, urls.PathOf(x.URL)), other) {
		finding.AlsoExplains = "requests-failing"
	}
	return finding
}
