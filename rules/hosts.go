package rules

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// allowList is one framework's wording of a refused Host, and its setting. HOST stands for the name.
type allowList struct {
	status             int
	wording, framework string
	setting            string
}

var hostAllowLists = []allowList{
	{421, "Invalid Host header", "The Python SDK", `Pass transport_security=TransportSecuritySettings(allowed_hosts=["HOST", "HOST:*"]) to the server, keeping the hosts already listed`},
	{421, "Misdirected Request", "FastMCP", `Pass allowed_hosts=["HOST"] to run() or http_app(), keeping the hosts already listed`},
	{403, "Invalid Host: ", "The TypeScript SDK", `Pass allowedHosts: ["HOST"] to createMcpExpressApp(), keeping the hosts already listed`},
	{403, "Invalid Host header: ", "The TypeScript SDK", `Add "HOST" to the transport's allowedHosts`},
	{403, "Access is only allowed at", "Playwright MCP", "Start it with --host 0.0.0.0 --allowed-hosts HOST"},
	{403, "invalid Host header", "The Go SDK or mcp-go", "Behind a proxy on the same machine that checks the caller, set DisableLocalhostProtection (mcp-go: WithDisableLocalhostProtection)"},
	{400, "Invalid host header", "Starlette's TrustedHostMiddleware", `Add "HOST" to its allowed_hosts`},
	{400, "Invalid Hostname", "ASP.NET Core", "Add HOST to AllowedHosts in appsettings.json"},
	{421, "", "The server", "Add HOST to its allowed hosts (allowed_hosts in FastMCP and the Python SDK)"},
}

func hostAllowListOf(x evidence.Exchange) (allowList, bool) {
	i := slices.IndexFunc(hostAllowLists, func(a allowList) bool { return x.Status == a.status && strings.Contains(x.Said(), a.wording) })
	if i < 0 {
		return allowList{}, false
	}
	return hostAllowLists[i], true
}

var hostRules = []Rule{
	{
		ID: "host-rejected", Layer: Network, Severity: Fault,
		Title:      "The server's Host allow-list refuses its public name",
		Cause:      "The framework guards against DNS rebinding by admitting only localhost, while the ingress passes the public name on.",
		Proof:      "421, 403 or 400 in a framework's own words about the Host header. /health often still answers.",
		LookAlikes: "Clients show it as a sign-in error. No token changes it.",
		Fix:        "Add the public host name to the framework's allow-list, and redeploy.",
		Explains:   []ID{"not-mcp", "server-error"},
		check: given(handshake, func(_ *Case, x evidence.Exchange) *Finding {
			list, refused := hostAllowListOf(x)
			if !refused {
				return nil
			}
			host := authorityOf(x.URL)
			return found("%s refuses the Host %s", list.framework, host).citing(citeExchange(x)).
				advise("%s. Then redeploy", strings.ReplaceAll(list.setting, "HOST", host))
		}),
	},
	{
		ID: "origin-rejected", Layer: Network, Severity: Fault,
		Title:      "The server refuses the client's Origin",
		Cause:      "Servers must refuse origins that they do not know, and this browser client's is not listed.",
		Proof:      "With -H 'Origin: …' the handshake gets 403, which names the Origin or goes away without it.",
		LookAlikes: "A refused Host, a refused token, and CORS, which the browser enforces and not the server.",
		Fix:        "List the origin (allowed_origins in FastMCP and the Python SDK, allowedOrigins in the TypeScript SDK), and redeploy.",
		Explains:   []ID{"cors-blocked"},
		check: given(handshake, func(c *Case, x evidence.Exchange) *Finding {
			if !c.refusesOrigin(x) {
				return nil
			}
			finding := found("The server refuses the Origin %s", c.Asked.Origin).citing(citeExchange(x))
			if without, sent := c.Exchanges.First(evidence.NoOrigin); sent {
				finding.citing(citeExchange(without))
			}
			return finding
		}),
	},
	{
		ID: "cors-blocked", Layer: Network, Severity: Fault,
		Title:      "A browser client is blocked by CORS",
		Cause:      "The browser hides a reply, or never sends the request, unless the server's CORS headers allow it. Other clients are not affected.",
		Proof:      "With -H 'Origin: …': the preflight fails or leaves out the origin or an MCP header, or the reply does not expose Mcp-Session-Id.",
		LookAlikes: "A page served from the server's own origin needs no CORS.",
		Fix:        "Answer OPTIONS before sign-in; allow the origin and the headers Authorization, Content-Type, Mcp-Protocol-Version and Mcp-Session-Id; expose Mcp-Session-Id.",
		check: given2(probed(evidence.Preflight), handshake, func(c *Case, preflight, x evidence.Exchange) *Finding {
			if !x.Answered || strings.HasPrefix(x.URL+"/", c.Asked.Origin+"/") {
				return nil
			}
			problem, at := c.corsProblem(preflight, x)
			if problem == "" {
				return nil
			}
			return found("A page at %s is blocked: %s", c.Asked.Origin, problem).citing(citeExchange(at))
		}),
	},
}

func (c *Case) refusesOrigin(x evidence.Exchange) bool {
	without, sent := c.Exchanges.First(evidence.NoOrigin)
	return c.Asked.Origin != "" && x.Status == http.StatusForbidden &&
		(strings.Contains(strings.ToLower(x.Said()), " origin") || sent && without.Status != 0 && without.Status != http.StatusForbidden)
}

func (c *Case) corsProblem(preflight, reply evidence.Exchange) (string, evidence.Exchange) {
	lists := func(x evidence.Exchange, header, value string) bool {
		items := strings.FieldsFunc(strings.ToLower(x.Header["access-control-"+header]), func(r rune) bool { return r == ',' || r == ' ' })
		return slices.Contains(items, strings.ToLower(value)) || slices.Contains(items, "*")
	}
	session := c.Server.OrZero().IssuedSession
	needed := []string{"Content-Type", "Mcp-Protocol-Version"}
	if session {
		needed = append(needed, "Mcp-Session-Id")
	}
	if slices.Contains(c.Asked.Credentials, "Authorization") {
		needed = append(needed, "Authorization")
	}
	needed = slices.DeleteFunc(needed, func(name string) bool { return lists(preflight, "allow-headers", name) })
	switch {
	case !preflight.Succeeded():
		return "the preflight is not answered with success", preflight
	case !lists(preflight, "allow-origin", c.Asked.Origin):
		return "the preflight's Access-Control-Allow-Origin leaves it out", preflight
	case len(needed) > 0:
		return "Access-Control-Allow-Headers lacks " + listed(needed), preflight
	case !lists(reply, "allow-origin", c.Asked.Origin):
		return "the reply's Access-Control-Allow-Origin leaves it out", reply
	case session && !lists(reply, "expose-headers", "Mcp-Session-Id"):
		return "Access-Control-Expose-Headers lacks Mcp-Session-Id", reply
	}
	return "", reply
}
