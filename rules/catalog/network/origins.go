package network

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/view/coverage"
	"mcpdoctor/rules/view/gateways"
	"mcpdoctor/rules/view/input"
	"mcpdoctor/rules/view/library"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/words"
)

var originRules = []rules.Rule{
	{
		ID: "origin-rejected", Layer: rules.Network, Severity: rules.Fault,
		Title:      "The server refuses the client's Origin",
		Cause:      "Servers must refuse origins that they do not know, and this browser client's is not listed.",
		Proof:      "With -H 'Origin: …' the handshake gets 403, which names the Origin or goes away without it. Without that flag, a 403 that blames the Origin.",
		LookAlikes: "A refused Host, a refused token, and CORS, which the browser enforces and not the server.",
		Fix:        "List the origin (allowed_origins in FastMCP and the Python SDK, allowedOrigins in the TypeScript SDK), and redeploy.",
		Explains:   []rules.ID{"cors-blocked", "clients-refused", "server-error"},
		Check: rules.Given(input.Handshake, func(c *rules.Case, x evidence.Exchange) *rules.Finding {
			if gateways.DemandsOrigin(c, x) {
				return rules.Found("The server's Origin check refuses a request that has no Origin, as most clients' requests have none").
					WithConfidence(rules.Likely).Citing(rules.CiteExchange(x)).
					Advise("Check the Origin only when the header is there. If a proxy adds one, or the check falls back on the Host, allow that value")
			}
			if !gateways.RefusesOrigin(c, x) {
				return nil
			}
			finding := rules.Found("The server refuses the Origin %s", c.Asked.Origin).Citing(rules.CiteExchange(x)).
				Advise("List %s exactly so, with its scheme and any port (%s), and redeploy", c.Asked.Origin, library.How(c, library.Origins))
			if without, sent := c.Exchanges.First(evidence.NoOrigin); sent {
				finding.Citing(rules.CiteExchange(without))
			}
			return finding
		}).PassingOnlyIf(sentOrigin),
	},
	{
		ID: "cors-blocked", Layer: rules.Network, Severity: rules.Fault,
		Title: "A browser client is blocked by CORS",
		Cause: "The browser hides a reply, or never sends the request, unless the server's CORS headers allow it. Other clients are not affected.",
		Proof: "With -H 'Origin: …': the preflight fails or leaves out the origin or an MCP header, or the reply does not expose Mcp-Session-Id. " +
			"Without that flag, a warning when the server lets other origins in and does not expose its session's id, or when the access log's last preflight was refused.",
		LookAlikes: "A page served from the server's own origin needs no CORS.",
		Fix:        "Answer OPTIONS before sign-in; allow the origin and the headers Authorization, Content-Type, Mcp-Protocol-Version and Mcp-Session-Id; expose Mcp-Session-Id.",
		Check: coverage.RestingOn(rules.FirstOf(
			rules.GivenBoth(input.Probed(evidence.Preflight), input.Handshake, blockedPage), timeline.Reading(preflightLine, refusedPreflight), rules.Given(input.Server, hiddenSessionID),
		), evidence.Preflight),
	},
}

func blockedPage(c *rules.Case, preflight, x evidence.Exchange) *rules.Finding {
	if !x.Answered || replies.Hindered(c, preflight) || strings.HasPrefix(x.URL+"/", c.Asked.Origin+"/") {
		return nil
	}
	problem, at := corsProblem(c, preflight, x)
	if problem == "" {
		return nil
	}
	return rules.Found("A page at %s is blocked: %s", c.Asked.Origin, problem).Citing(rules.CiteExchange(at))
}

// hiddenSessionID reads the reply to the probe that carried an Origin. A server that allows it is meant to serve browsers.
func hiddenSessionID(c *rules.Case, server evidence.Server) *rules.Finding {
	for _, trial := range c.HeaderTrials.OrZero() {
		origin, x := trial.Header["Origin"], trial.Reply
		if server.IssuedSession && origin != "" && x.Answered && corsLists(x, "allow-origin", origin) && !corsLists(x, "expose-headers", "Mcp-Session-Id") {
			return rules.Found("The server lets browser clients in and hides Mcp-Session-Id from them, so their second request is refused").
				WithSeverity(rules.Warning).WithConfidence(rules.Likely).
				Citing(rules.Cite{Source: rules.FromProbe, At: rules.RequestLine(x), Text: "Access-Control-Allow-Origin admits " + origin + ", and Access-Control-Expose-Headers lacks Mcp-Session-Id"}).
				Advise(`Expose it: expose_headers=["Mcp-Session-Id"] in Starlette's CORSMiddleware, exposedHeaders in Express's cors`).
				VerifiedBy("Check again as the page would", c.Again(rules.Adding("-H", "Origin: "+origin)))
		}
	}
	return nil
}

// corsLists reports whether one of a reply's CORS headers holds a value.
func corsLists(x evidence.Exchange, header, value string) bool {
	items := strings.FieldsFunc(strings.ToLower(x.Header["access-control-"+header]), func(r rune) bool { return r == ',' || r == ' ' })
	return slices.Contains(items, strings.ToLower(value)) || slices.Contains(items, "*")
}

func corsProblem(c *rules.Case, preflight, reply evidence.Exchange) (string, evidence.Exchange) {
	session := c.Server.OrZero().IssuedSession
	needed := slices.DeleteFunc(c.BrowserHeaders(), func(name string) bool { return corsLists(preflight, "allow-headers", name) })
	switch {
	case !preflight.Succeeded() && preflight.Header["access-control-allow-headers"] == "":
		return "the preflight is not answered with success", preflight
	case !corsLists(preflight, "allow-origin", c.Asked.Origin):
		return "the preflight's Access-Control-Allow-Origin leaves it out", preflight
	case len(needed) > 0:
		return "Access-Control-Allow-Headers lacks " + words.List(needed), preflight
	case !preflight.Succeeded():
		return "the preflight is refused", preflight
	case !corsLists(reply, "allow-origin", c.Asked.Origin):
		return "the reply's Access-Control-Allow-Origin leaves it out", reply
	case session && !corsLists(reply, "expose-headers", "Mcp-Session-Id"):
		return "Access-Control-Expose-Headers lacks Mcp-Session-Id", reply
	}
	return "", reply
}
