package gateways

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/words"
)

// AllowList is one framework's wording of a refused Host, and its setting. {host} stands for the header's value,
// {name} and {port} for its parts, and {both} for the two forms that an unknown list may compare with.
type AllowList struct {
	status             int
	wording, framework string
	setting            string
}

var hostAllowLists = []AllowList{
	{421, "Invalid Host header", "The Python SDK", `Pass transport_security=TransportSecuritySettings(allowed_hosts=["{name}", "{name}:*"]) to the server, keeping the hosts already listed`},
	{421, "Misdirected Request", "FastMCP", `Pass allowed_hosts=["{name}"] to run() or http_app(), keeping the hosts already listed`},
	{403, "Forbidden: Invalid Host header.", "The PHP SDK", `Add '{name}' to allowedHosts of the transport's DnsRebindingProtectionMiddleware`},
	{403, "Invalid Host: ", "The TypeScript SDK", `Pass allowedHosts: ["{name}"] to createMcpExpressApp() (in the Kotlin SDK, to mcpStreamableHttp()), keeping the hosts already listed`},
	{403, "Invalid Host header: ", "The TypeScript SDK", `Add "{host}" to the transport's allowedHosts`},
	{403, "Access is only allowed at", "Playwright MCP", "Start it with --host 0.0.0.0 --allowed-hosts {host}"},
	{403, "invalid Host header", "The Go SDK or mcp-go", "A proxy on the same machine brings that name to a loopback port. If the proxy checks the caller, have it send Host: localhost (proxy_set_header in nginx, httpHostHeader in cloudflared), or set DisableLocalhostProtection (mcp-go: WithDisableLocalhostProtection)"},
	{403, "Forbidden: Host header is not allowed", "The Rust SDK", `Add "{name}" to allowed_hosts of StreamableHttpServerConfig (with_allowed_hosts), or to the server's own setting for it`},
	{400, "Invalid host header", "Starlette's TrustedHostMiddleware", `Add "{name}" to its allowed_hosts`},
	{403, "is not allowed.\nTo allow this host", "Vite", `Add "{name}" to server.allowedHosts`},
	{400, "Invalid HTTP_HOST", "Django", `Add "{name}" to ALLOWED_HOSTS`},
	{403, "Blocked host", "Rails", `Add "{name}" to config.hosts`},
	{400, "Invalid Hostname", "ASP.NET Core", "Add {name} to AllowedHosts in appsettings.json"},
	AnyAllowList,
}

// httpListener has ASP.NET Core's wording, and is told by its Server header.
var httpListener = AllowList{framework: "Windows' HTTP listener",
	setting: "It takes only the host of the prefix that the server registered, often localhost: use that in the URL, or have a proxy send it as the Host. Or register http://+:{port}/, which needs netsh http add urlacl"}

// AnyAllowList stands for a framework that is not recognised.
var AnyAllowList = AllowList{421, "", "The server", "Add {both} to its allowed hosts (allowed_hosts in FastMCP and the Python SDK; elsewhere often a flag or a variable of such a name)"}

// withPort leaves the brackets on an IPv6 address, as the lists have it.
var withPort = evidence.Pattern(`^(.*[^:]):(\d+)$`)

// Refuses starts a finding about a refused Host, with the setting that admits it.
func (a AllowList) Refuses(host string) *rules.Finding {
	name, port, both := host, "80", host
	if parts := withPort().FindStringSubmatch(host); parts != nil {
		name, port = parts[1], parts[2]
		both = "both " + host + " and " + name
	}
	setting := strings.NewReplacer("{host}", host, "{name}", name, "{port}", port, "{both}", both).Replace(a.setting)
	finding := rules.Found("%s refuses the Host %s", a.framework, words.Clip(host, 120)).Advise("%s. Then redeploy", setting)
	if name != host && evidence.IsLoopback(strings.Trim(name, "[]")) {
		finding.Because("The list of allowed hosts lacks this name with this port. An entry without a port may not match a Host that has one.")
	}
	return finding
}

// HostAllowListOf reports whether a reply refuses the Host header, and whose wording it has.
func HostAllowListOf(x evidence.Exchange) (AllowList, bool) {
	i := slices.IndexFunc(hostAllowLists, func(a AllowList) bool { return x.Status == a.status && strings.Contains(x.Said(), a.wording) })
	if i >= 0 && strings.HasPrefix(x.Header["server"], "Microsoft-HTTPAPI") {
		return httpListener, true
	}
	if i >= 0 {
		return hostAllowLists[i], true
	}
	refusal := x.Status == http.StatusBadRequest || x.Status == http.StatusForbidden
	return AnyAllowList, refusal && hostRefusal().MatchString(words.Clip(x.Said(), 300))
}

// hostRefusal is how any other server words it.
var hostRefusal = evidence.Pattern(`(?i)\b(?:invalid|untrusted|unrecognized|unexpected|disallowed|forbidden)[ _]host|untrusted domain|` +
	`\bhost(?: header|name)?:?(?: \S+)?[ _](?:is )?not[ _](?:allowed|permitted|trusted|in (?:the )?allow)|\bhost header\b.{0,50}\b(?:not|unknown|invalid|rejected|mismatch)|dns.?rebinding`)

// RefusesOrigin reports whether a 403 is for the Origin header that the user asked for.
func RefusesOrigin(c *rules.Case, x evidence.Exchange) bool {
	without := replies.First(c, evidence.NoOrigin)
	named := strings.Contains(strings.ToLower(x.Said()), " origin")
	passesWithout := without.Status != 0 && without.Status != http.StatusForbidden
	return c.Asked.Origin != "" && x.Status == http.StatusForbidden && (named || passesWithout)
}

// DemandsOrigin reports whether a 403 blames the Origin header, although none was sent.
func DemandsOrigin(c *rules.Case, x evidence.Exchange) bool {
	_, forHost := HostAllowListOf(x)
	return c.Asked.Origin == "" && x.Status == http.StatusForbidden && !forHost && originRefusal().MatchString(words.Clip(x.Said(), 200))
}

var originRefusal = evidence.Pattern(`(?i)\b(?:invalid|missing|forbidden|disallowed) origin\b|\borigin(?: header)? (?:is )?(?:not allowed|required|validation failed)`)
