package network

import (
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/remedy/az"
	"mcpdoctor/rules/view/coverage"
	"mcpdoctor/rules/view/hosting"
	"mcpdoctor/rules/view/input"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/timeline"
)

var networkRules = []rules.Rule{
	{
		ID: "dns-failed", Layer: rules.Network, Severity: rules.Fault,
		Title:      "The host name does not resolve",
		Cause:      "DNS has no address for this name, so no request leaves this machine.",
		Proof:      "The lookup says that there is no such name, fails, or takes the whole time-out.",
		LookAlikes: "A private name resolves inside its network only: this machine is not the agent.",
		Fix:        "Compare the URL with the deployment's host name. For a private name, check from inside its network.",
		Check:      rules.Given(input.Handshake, judgeLookup).PassingOnlyIf(wasResolved),
	},
	{
		ID: "unreachable", Layer: rules.Network, Severity: rules.Fault,
		Title:      "Nothing answers at the address",
		Cause:      "The connection was refused, closed or left unanswered before any HTTP reply.",
		Proof:      "The handshake ends in a refusal, a reset or the time-out. The finding names the phase. Likely, where the log or another request points to a cause, and otherwise possible.",
		LookAlikes: "A crash at boot, a loopback bind and a wrong port look the same from outside; the logs tell them apart.",
		Fix:        "Check that the server is running and listens on this address and port. Its log names the cause: pass --logs.",
		Check:      rules.Given(input.Handshake, judgeUnreachable).PassingOnlyIf(coverage.WasDialled),
	},
	{
		ID: "proxy-blocked", Layer: rules.Network, Severity: rules.Warning, Inconclusive: true,
		Title:      "This machine's proxy stops the request",
		Cause:      "The proxy in HTTPS_PROXY or HTTP_PROXY did not pass the request on, so nothing is known of the server.",
		Proof:      "The proxy cannot be reached, or answers CONNECT with anything but success, or asks for its own sign-in.",
		LookAlikes: "The same status from inside the tunnel is the server's: upstream-down.",
		Fix:        "Have the proxy allow this host, put its credentials in the proxy's URL, or list the host in NO_PROXY.",
		Check: rules.Given(input.Handshake, func(_ *rules.Case, x evidence.Exchange) *rules.Finding {
			if !replies.BlockedByProxy(x) {
				return nil
			}
			return rules.Found("This machine's proxy did not let the request through to %s", urls.HostOf(x.URL)).Citing(rules.CiteExchange(x))
		}),
	},
	{
		ID: "upstream-down", Layer: rules.Network, Severity: rules.Fault,
		Title: "The proxy in front gets no answer from the server",
		Cause: "An ingress or gateway answered in the server's place: behind it nothing listens, or nothing answers in time.",
		Proof: "The handshake gets a gateway's or a platform's own reply for a server that does not answer, and the finding names that party. " +
			"From an unknown party, 502 and 504 make it likely, and 503 possible.",
		LookAlikes: "It is the symptom of a crash, a wrong port, a loopback bind or stdio; the logs tell which.",
		Fix:        "Read the server's start-up log with --logs FILE, or let the doctor read it from the platform.",
		Explains:   []rules.ID{"requests-failing"},
		Check:      rules.Given(input.Handshake, judgeUpstream).PassingOnlyIf(coverage.GotReply),
	},
	{
		ID: "rate-limited", Layer: rules.Network, Severity: rules.Warning, Inconclusive: true,
		Title: "A rate limit turned the probes away",
		Cause: "The server or its gateway limits requests. That may apply to this machine alone, and it leaves the rest unchecked.",
		Proof: "The handshake, the list of tools or a named call gets 429, after one wait for Retry-After where the time-out allows it; " +
			"or it gets nginx's own 503 page while another request reaches the server; or most samples of a watch get only 429, at one a second or slower. " +
			"A fault when the log shows that all callers share one limit, or when the limit stops a handshake after its first request " +
			"and a header states an allowance of one or two. Without that header, an earlier check may have used the allowance up.",
		LookAlikes: "Cosmos DB's own 429 inside a tool's error is cosmos-throttled. nginx's 503 page for every request is upstream-down.",
		Fix:        "Wait, or raise --timeout so that Retry-After can be honoured. If agents meet it too, raise the limit.",
		Explains:   []rules.ID{"tool-failed", "method-failed", "method-missing"},
		Check:      timeline.Reading(proxyUntrusted, judgeRateLimit).PassingOnlyIf(coverage.GotReply).Noting(replies.ThrottlingGaps),
	},
}

func judgeLookup(c *rules.Case, x evidence.Exchange) *rules.Finding {
	if !replies.FailedWhile(x, evidence.Resolving) {
		return nil
	}
	finding := rules.Found("%s does not resolve on this machine", urls.HostOf(x.URL))
	if x.Failure.Kind != evidence.NoSuchHost {
		finding = rules.Found("The DNS lookup of %s got no usable answer on this machine", urls.HostOf(x.URL))
	}
	if hosting.OnContainerApps(c) {
		finding.Do("Compare it with the app's host name, which changes when its environment is recreated", az.ShowHostName(c))
	}
	switch host := urls.HostOf(x.URL); {
	case strings.HasPrefix(host, "host.") && strings.HasSuffix(host, ".internal"):
		finding.Summary += ": that name exists only inside a container"
		finding.Advise("For a client on the host itself, use localhost. For one in a container on Linux, add the host %s:host-gateway to that container", host)
	case !strings.Contains(host, "."), strings.HasSuffix(host, ".svc"), strings.HasSuffix(host, ".cluster.local"):
		finding.Advise("Such a name resolves only inside its own Compose network or cluster. Join the client to that network, or give it the published address: localhost and the outer port, or the ingress's name").
			Advise("Inside, compare it with the service's name. From another namespace, it is SERVICE.NAMESPACE.svc")
	case x.Failure.Kind == evidence.NoSuchHost && !hosting.OnContainerApps(c):
		finding.Advise("If the name is public, it is wrong or retired, or its DNS record was never made: take the current URL from the provider's manual or from the deployment, or add the record").
			Advise("If it is private, check from inside its network or VPN")
	}
	return finding.Citing(rules.CiteExchange(x))
}
