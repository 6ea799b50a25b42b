package rules

import (
	"net/http"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

// capabilityOf is what a server declares to promise each method.
var capabilityOf = map[evidence.Probe]string{
	evidence.ListTools: "tools", evidence.ModernTools: "tools", evidence.ListPrompts: "prompts",
	evidence.ListResources: "resources", evidence.SetLevel: "logging",
}

// lesserMethods are those that a check sends and a job does not.
var lesserMethods = []evidence.Probe{evidence.ListPrompts, evidence.ListResources, evidence.SetLevel, evidence.Ping}

var methodRules = []Rule{
	{
		ID: "method-failed", Layer: Protocol, Severity: Fault,
		Title:      "A method that the server declares fails",
		Cause:      "Clients send what the handshake declares, and many give up on the whole server when it fails.",
		Proof:      "notifications/initialized is refused; or tools/list, prompts/list, resources/list or logging/setLevel fails although its capability is declared.",
		LookAlikes: "A method that is not declared may be missing: method-missing. One that got less than half of --timeout to answer goes unchecked.",
		Fix:        "Implement the method, or stop declaring its capability.",
		check:      givenAll(server, brokenMethods).restingOn(lesserMethods...).restingOn(evidence.Initialized, evidence.ListTools),
	},
	{
		ID: "method-missing", Layer: Protocol, Severity: Note,
		Title: "An optional method is not offered",
		Cause: "That is allowed. Only clients that send it without looking at the capabilities mind, such as Agent Framework before 1.6.",
		Proof: "An undeclared method gives -32601; a warning under --client foundry. " +
			"When it gives an HTTP error instead, it is a warning, and a fault under --client foundry, which sends ping too.",
		LookAlikes: "Under 2026-07-28, 404 with -32601 is the right answer.",
		Fix:        "Nothing, unless an older client fails: then upgrade it, pass load_prompts=False, or answer the method with an empty list.",
		check:      givenAll(server, missingMethods).restingOn(lesserMethods...),
	},
	{
		ID: "setlevel-case", Layer: Protocol, Severity: Fault,
		Title:      "logging/setLevel is registered in lower case",
		Cause:      "Method names are case-sensitive, so clients that set a log level get an error.",
		Proof:      "Logging is declared, logging/setLevel fails and logging/setlevel works.",
		LookAlikes: "When neither works it is method-failed.",
		Fix:        "Register the handler as logging/setLevel, with a capital L.",
		Explains:   []ID{"method-failed"},
		check: given(probed(evidence.SetLevel), func(c *Case, proper evidence.Exchange) *Finding {
			lower := c.first(evidence.SetLevelLower)
			if proper.Answered || c.hindered(proper) || !lower.Answered {
				return nil
			}
			return found("The server handles logging/setlevel, and clients send logging/setLevel").
				citing(citeExchange(proper), citeExchange(lower)).covering(string(evidence.SetLevel))
		}).restingOn(evidence.SetLevel),
	},
	{
		ID: "notification-not-202", Layer: Protocol, Severity: Warning,
		Title:      "A notification is not answered with 202",
		Cause:      "Strict clients try to read any other success as a message, and close the connection.",
		Proof:      "notifications/initialized gets a 2xx other than 202.",
		LookAlikes: "An error status is method-failed.",
		Fix:        "Answer notifications with 202 and no body, and have gateways pass that status on.",
		check: givenBoth(probed(evidence.Initialized), server, func(_ *Case, x evidence.Exchange, s evidence.Server) *Finding {
			if s.Era != evidence.Streamable || !x.Succeeded() || x.Status == http.StatusAccepted {
				return nil
			}
			return found("notifications/initialized gets %d, not 202", x.Status).citing(citeExchange(x))
		}).restingOn(evidence.Initialized),
	},
	{
		ID: "get-stream-broken", Layer: Protocol, Severity: Warning,
		Title:      "GET gives neither a stream nor 405",
		Cause:      "Clients open a GET stream after the handshake. Strict ones treat any other answer as an error, or retry for ever.",
		Proof:      "A GET on the doctor's own session gets something other than an event stream or 405.",
		LookAlikes: "400 for a GET without a session is right. So is a stream that stays silent.",
		Fix:        "Route GET to the MCP transport, or answer it with 405.",
		check: given(probed(evidence.GetStream), func(c *Case, x evidence.Exchange) *Finding {
			if x.Status == 0 || x.Status == http.StatusMethodNotAllowed || x.Succeeded() && streamed(x) || c.turnedAway(x) {
				return nil
			}
			return found("GET on the endpoint gives %s, where clients expect a stream or 405", evidence.StatusLine(x.Status)).citing(citeExchange(x))
		}).restingOn(evidence.GetStream),
	},
	{
		ID: "stream-buffered", Layer: Protocol, Severity: Warning,
		Title:      "A proxy buffers event streams",
		Cause:      "Progress reaches the client only when the call ends, so long calls look dead and hit idle time-outs.",
		Proof:      "A call takes half a second longer than a round trip, and its progress notifications all arrive together with the answer.",
		LookAlikes: "A tool that does its work first and reports all its progress afterwards.",
		Fix:        "Turn buffering off for this route: proxy_buffering off in nginx, buffer-response=\"false\" in API Management, or send X-Accel-Buffering: no.",
		check: givenEach(calls, func(c *Case, call evidence.Call) *Finding {
			took := call.Exchange.Duration
			listing := c.first(evidence.ListTools)
			working := took - listing.Duration // a round trip delays progress on any path
			if len(call.Progress) < 2 || working < 500*time.Millisecond || took-call.Progress[0] > working/10 {
				return nil
			}
			return found("The progress of %s arrived all at once, at the end of %s", call.Tool, span(took)).held(Likely).
				citing(Cite{FromProbe, "tools/call " + call.Tool, counted(len(call.Progress), "notification") + ", the first after " + span(call.Progress[0])})
		}).passingOnlyIf(sawProgress),
	},
}

func brokenMethods(c *Case, s evidence.Server) (findings []*Finding) {
	if x, sent := c.Exchanges.First(evidence.Initialized); sent && !x.Succeeded() && !c.turnedAway(x) {
		findings = append(findings, found("The server does not accept notifications/initialized, so no client completes its handshake").
			citing(citeExchange(x)).about(string(x.Probe)).advise("Answer every notification with 202 and no body"))
	}
	for _, x := range c.failedMethods(s, true) {
		findings = append(findings, found("%s fails although the server declares %s", x.Probe, capabilityOf[x.Probe]).
			citing(citeExchange(x)).about(string(x.Probe)))
	}
	return findings
}

// failedMethods returns the failures of the declared methods, or of the undeclared ones.
func (c *Case) failedMethods(s evidence.Server, declared bool) []evidence.Exchange {
	var failed []evidence.Exchange
	for _, probe := range append([]evidence.Probe{evidence.ListTools, evidence.ModernTools}, lesserMethods...) {
		x, sent := c.Exchanges.Last(probe)
		if sent && !x.Answered && !c.turnedAway(x) && slices.Contains(s.Capabilities, capabilityOf[probe]) == declared {
			failed = append(failed, x)
		}
	}
	return failed
}

func missingMethods(c *Case, s evidence.Server) []*Finding {
	var polite, rude []evidence.Exchange
	for _, x := range c.failedMethods(s, false) {
		modern := s.Era == evidence.Modern || x.Probe == evidence.ModernTools
		switch proper := x.Error != nil && x.Succeeded() || modern && methodNotFound(x); {
		case !proper:
			rude = append(rude, x)
		case x.Probe != evidence.Ping: // every client gets over a ping that is turned down properly
			polite = append(polite, x)
		}
	}
	var findings []*Finding
	if len(polite) > 0 {
		findings = append(findings, aboutMethods("Not declared and not offered", polite).as(c.forFoundry(Warning, Note)))
	}
	if len(rude) > 0 {
		findings = append(findings, aboutMethods("Not declared, and failing where error -32601 is due", rude).as(c.forFoundry(Fault, Warning)).
			advise("Answer unknown methods with HTTP 200 and error -32601: an HTTP error ends a Python client's whole session"))
	}
	return findings
}

func aboutMethods(claim string, exchanges []evidence.Exchange) *Finding {
	var methods []string
	var cites []Cite
	for _, x := range exchanges {
		methods, cites = append(methods, string(x.Probe)), append(cites, citeExchange(x))
	}
	return found("%s: %s", claim, listed(methods)).citing(cites...)
}
