package rules

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// allowList is one framework's wording of a refused Host, and its setting. HOST stands for the
// header's value, and NAME for that without its port.
type allowList struct {
	status             int
	wording, framework string
	setting            string
}

var hostAllowLists = []allowList{
	{421, "Invalid Host header", "The Python SDK", `Pass transport_security=TransportSecuritySettings(allowed_hosts=["NAME", "NAME:*"]) to the server, keeping the hosts already listed`},
	{421, "Misdirected Request", "FastMCP", `Pass allowed_hosts=["NAME"] to run() or http_app(), keeping the hosts already listed`},
	{403, "Invalid Host: ", "The TypeScript SDK", `Pass allowedHosts: ["NAME"] to createMcpExpressApp(), keeping the hosts already listed`},
	{403, "Invalid Host header: ", "The TypeScript SDK", `Add "HOST" to the transport's allowedHosts`},
	{403, "Access is only allowed at", "Playwright MCP", "Start it with --host 0.0.0.0 --allowed-hosts HOST"},
	{403, "invalid Host header", "The Go SDK or mcp-go", "Behind a proxy on the same machine that checks the caller, set DisableLocalhostProtection (mcp-go: WithDisableLocalhostProtection)"},
	{400, "Invalid host header", "Starlette's TrustedHostMiddleware", `Add "NAME" to its allowed_hosts`},
	{400, "Invalid Hostname", "ASP.NET Core", "Add NAME to AllowedHosts in appsettings.json"},
	anyAllowList,
}

var anyAllowList = allowList{421, "", "The server", "Add NAME to its allowed hosts (allowed_hosts in FastMCP and the Python SDK)"}

// hostRefused catches the Host as the server saw it, which a proxy may have rewritten.
var hostRefused = signature("host-refused", `nvalid Host(?: header)?:? "?(?P<host>\w[\w.:-]*[.:]\w+)`, "nvalid Host")

func (a allowList) refuses(host string) *Finding {
	setting := strings.NewReplacer("HOST", host, "NAME", hostOf("//"+host)).Replace(a.setting)
	return found("%s refuses the Host %s", a.framework, clip(host, 120)).advise("%s. Then redeploy", setting)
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
		Title: "The server's Host allow-list refuses its public name",
		Cause: "The framework guards against DNS rebinding by admitting only localhost, while the ingress passes the public name on.",
		Proof: "421, 403 or 400 in a framework's own words about the Host header. /health often still answers. " +
			"Without a URL, a log whose last requests get 421; a warning if others were served.",
		LookAlikes: "Clients show it as a sign-in error. No token changes it.",
		Fix:        "Add the public host name to the framework's allow-list, and redeploy.",
		Explains:   []ID{"not-mcp", "server-error"},
		check:      firstOf(given(handshake, refusedHost).passingOnlyIf((*Case).runs), given(logsAlone, refusedHostInLog).reading(hostRefused)),
	},
}

func refusedHost(_ *Case, x evidence.Exchange) *Finding {
	list, refused := hostAllowListOf(x)
	if !refused {
		return nil
	}
	seen, _ := hostRefused.Find(x.Said())
	return list.refuses(cmp.Or(seen.Fields["host"], authorityOf(x.URL))).citing(citeExchange(x))
}

func refusedHostInLog(c *Case, _ []evidence.Log) *Finding {
	for _, path := range c.loggedPaths() {
		recent := c.currentTraffic(path)
		latest, _ := last(recent)
		if latest.Status != http.StatusMisdirectedRequest || !namesMCP(path) {
			continue
		}
		finding := found("The server refuses the Host of its callers")
		if line, logged := last(c.current(hostRefused)); logged {
			finding = anyAllowList.refuses(line.Fields["host"]).citing(line.quote())
		}
		if slices.ContainsFunc(recent, visit.succeeded) {
			finding.doubted("other requests were served")
		}
		return finding.held(Likely).citing(latest.quote())
	}
	return nil
}
