package rules

import (
	"net/http"
	"strings"

	"mcpdoctor/probes/evidence"
)

var eraRules = []Rule{
	{
		ID: "legacy-sse", Layer: Protocol, Severity: Fault,
		Title: "The server speaks only the old SSE transport",
		Cause: "Streamable HTTP replaced it in March 2025. Current clients POST to the URL and get 404 or 405.",
		Proof: "Only a GET stream with an \"endpoint\" event leads to a handshake. " +
			"A warning when the URL given is that stream, or when only the boot line shows it, unless --client foundry.",
		LookAlikes: "Streamable HTTP also answers with event streams, but to POST.",
		Fix:        `Serve Streamable HTTP (transport="streamable-http" in FastMCP and the Python SDK), and give clients its URL.`,
		check:      firstOf(givenBoth(server, handshake, legacyOnly), given(logsAlone, legacyInLog)),
	},
	{
		ID: "sse-endpoint-wrong", Layer: Protocol, Severity: Fault,
		Title:      "The SSE stream names an endpoint that leads nowhere",
		Cause:      "The server builds that address without the proxy's prefix or public name, so clients connect and then wait for ever.",
		Proof:      "The \"endpoint\" event names another origin, or initialize there fails.",
		LookAlikes: "With several replicas, the POST may miss the one that holds the stream.",
		Fix:        "Set the server's public base or message path, or move to Streamable HTTP, which has one URL.",
		Explains:   []ID{"not-mcp"},
		check:      given(handshake, wrongSSEEndpoint),
	},
	{
		ID: "modern-only", Layer: Protocol, Severity: Warning,
		Title:      "The server speaks only 2026-07-28",
		Cause:      "Clients that begin with initialize, as Foundry's and older Agent Framework's do, cannot connect.",
		Proof:      "initialize is refused and server/discover works. A fault under --client foundry.",
		LookAlikes: "A server that lists only 2026-07-28 in server/discover may still accept initialize.",
		Fix:        `Serve the 2025 revisions too: in the TypeScript SDK, remove legacy: "reject". Or upgrade the clients: Agent Framework 1.26 connects.`,
		check: givenBoth(server, handshake, func(c *Case, s evidence.Server, x evidence.Exchange) *Finding {
			if declined := x.Status < http.StatusInternalServerError && !tooManyRequests(x); s.Era != evidence.Modern || !declined {
				return nil
			}
			return found("The server refuses initialize and speaks only %s", s.Protocol).as(c.forFoundry(Fault, Warning)).citing(citeExchange(x))
		}),
	},
	{
		ID: "modern-result-incomplete", Layer: Protocol, Severity: Fault,
		Title:      "The server claims 2026-07-28 and leaves out required fields",
		Cause:      "Newer clients choose that version, refuse the list, and show a connected server with no tools.",
		Proof:      "server/discover lists 2026-07-28, and tools/list at that version lacks resultType, ttlMs or cacheScope.",
		LookAlikes: "Older clients work, so a check that sends only initialize passes.",
		Fix:        "Upgrade the server's SDK so that it emits the fields, or stop listing the version.",
		check: given(server, func(c *Case, _ evidence.Server) *Finding {
			if len(c.ModernLacks) == 0 {
				return nil
			}
			return found("tools/list under 2026-07-28 lacks %s", listed(c.ModernLacks)).
				citing(Cite{FromProbe, string(evidence.ModernTools), "the result has no " + strings.Join(c.ModernLacks, ", ")})
		}).passingOnlyIf(readModernList),
	},
}

func wrongSSEEndpoint(c *Case, _ evidence.Exchange) *Finding {
	stream, opened := c.legacyStream()
	if !opened || c.answers() || len(c.legacyRefusals()) > 0 {
		return nil
	}
	endpoint, _, _ := strings.Cut(stream.Endpoint, "?")
	finding := found("The SSE stream at %s sends clients to %s, which does not work", pathOf(stream.URL), clip(endpoint, 160)).citing(citeEndpoint(stream))
	if post, sent := c.Exchanges.First(evidence.LegacyPost); sent {
		finding.citing(citeExchange(post))
	}
	return finding
}

func legacyOnly(c *Case, s evidence.Server, x evidence.Exchange) *Finding {
	if s.Era != evidence.LegacySSE {
		return nil
	}
	stream, _ := c.legacyStream()
	if stream.URL == c.Target.URL {
		return found("%s speaks the old SSE transport, which only some clients still do", pathOf(s.URL)).
			as(c.forFoundry(Fault, Warning)).citing(citeEndpoint(stream), citeExchange(x))
	}
	return found("There is no Streamable HTTP at %s; only the old SSE transport answers, at %s", pathOf(x.URL), pathOf(s.URL)).
		citing(citeExchange(x), citeEndpoint(stream)).
		advise(`Serve Streamable HTTP (transport="streamable-http" in FastMCP and the Python SDK) and redeploy`).
		advise("Until then, clients that speak SSE can use %s", s.URL)
}

func legacyInLog(c *Case, _ []evidence.Log) *Finding {
	boot, _ := last(c.current(bootLine))
	if boot.Fields["transport"] != "sse" {
		return nil
	}
	return found("The server starts with the old SSE transport, which only some clients still speak").as(c.forFoundry(Fault, Warning)).citing(boot.quote())
}

// legacyStream returns the SSE stream that named an endpoint: the one at the URL given, if there are several.
func (c *Case) legacyStream() (stream evidence.Exchange, opened bool) {
	for _, x := range c.Exchanges[evidence.LegacyStream] {
		if x.Endpoint != "" && (!opened || x.URL == c.Target.URL) {
			stream, opened = x, true
		}
	}
	return stream, opened
}

func citeEndpoint(stream evidence.Exchange) Cite {
	return Cite{FromProbe, requestLine(stream), brief("event: endpoint, data: " + stream.Endpoint)}
}
