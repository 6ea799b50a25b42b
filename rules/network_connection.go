package rules

import (
	"slices"

	"mcpdoctor/probes/evidence"
)

var networkRules = []Rule{
	{
		ID: "dns-failed", Layer: Network, Severity: Fault,
		Title:      "The host name does not resolve",
		Cause:      "DNS has no address for this name, so no request leaves this machine.",
		Proof:      "The lookup says that there is no such name, fails, or takes the whole time-out.",
		LookAlikes: "A private name resolves inside its network only: this machine is not the agent.",
		Fix:        "Compare the URL with the deployment's host name. For a private name, check from inside its network.",
		check:      given(handshake, judgeLookup).passingOnlyIf(wasResolved),
	},
	{
		ID: "unreachable", Layer: Network, Severity: Fault,
		Title:      "Nothing answers at the address",
		Cause:      "The connection was refused, closed or left unanswered before any HTTP reply.",
		Proof:      "The handshake ends in a refusal, a reset or the time-out. The finding names the phase.",
		LookAlikes: "A crash at boot, a loopback bind and a wrong port look the same from outside; the logs tell them apart.",
		Fix:        "Check that the server is running and listens on this address and port. Its log names the cause: pass --logs.",
		check:      given(handshake, judgeUnreachable).passingOnlyIf(wasDialled),
	},
	{
		ID: "proxy-blocked", Layer: Network, Severity: Warning, Inconclusive: true,
		Title:      "This machine's proxy stops the request",
		Cause:      "The proxy in HTTPS_PROXY or HTTP_PROXY did not pass the request on, so nothing is known of the server.",
		Proof:      "The proxy cannot be reached, or answers CONNECT with anything but success, or asks for its own sign-in.",
		LookAlikes: "The same status from inside the tunnel is the server's: upstream-down.",
		Fix:        "Have the proxy allow this host, put its credentials in the proxy's URL, or list the host in NO_PROXY.",
		check: given(handshake, func(_ *Case, x evidence.Exchange) *Finding {
			if !blockedByProxy(x) {
				return nil
			}
			return found("This machine's proxy did not let the request through to %s", hostOf(x.URL)).citing(citeExchange(x))
		}),
	},
	{
		ID: "upstream-down", Layer: Network, Severity: Fault,
		Title:      "The proxy in front gets no answer from the server",
		Cause:      "An ingress or gateway answered in the server's place: behind it nothing listens, or nothing answers in time.",
		Proof:      "The handshake gets 502, 503 or 504, or one of Cloudflare's 52x, without a JSON-RPC error.",
		LookAlikes: "It is the symptom of a crash, a wrong port, a loopback bind or stdio; the logs tell which.",
		Fix:        "Read the server's start-up log with --logs FILE, or sign in with az login so that it is read from Azure.",
		check: given(handshake, func(c *Case, x evidence.Exchange) *Finding {
			if !c.upstreamDown(x) {
				return nil
			}
			finding := found("The proxy at %s answers %s in the server's place", hostOf(x.URL), evidence.StatusLine(x.Status)).about(wholeServer).citing(citeExchange(x))
			if c.Logs.Value != nil {
				finding.advise("The log names no known cause. Check that the server is running, and listens on 0.0.0.0 at the port that the proxy forwards to")
			}
			return finding
		}).passingOnlyIf(gotReply),
	},
	{
		ID: "rate-limited", Layer: Network, Severity: Warning, Inconclusive: true,
		Title: "A rate limit turned the probes away",
		Cause: "The server or its gateway limits requests. That may apply to this machine alone, and it leaves the rest unchecked.",
		Proof: "The handshake, the list of tools or a named call gets 429, after one wait for Retry-After where the time-out allows it; " +
			"or it gets nginx's own 503 page while another request reaches the server.",
		LookAlikes: "Cosmos DB's own 429 inside a tool's error is cosmos-throttled. nginx's 503 page for every request is upstream-down.",
		Fix:        "Wait, or raise --timeout so that Retry-After can be honoured. If agents meet it too, raise the limit.",
		Explains:   []ID{"tool-failed", "method-failed", "method-missing"},
		check:      given(handshake, rateLimited).passingOnlyIf(gotReply),
	},
}

func judgeLookup(c *Case, x evidence.Exchange) *Finding {
	if !failedWhile(x, evidence.Resolving) {
		return nil
	}
	finding := found("%s does not resolve on this machine", hostOf(x.URL))
	if x.Failure.Kind != evidence.NoSuchHost {
		finding = found("The DNS lookup of %s got no usable answer on this machine", hostOf(x.URL))
	}
	if c.onContainerApps() {
		finding.do("Compare it with the app's host name, which changes when its environment is recreated",
			c.azApp("show", "--query", "properties.configuration.ingress.fqdn", "-o", "tsv"))
	}
	return finding.citing(citeExchange(x))
}

func judgeUnreachable(c *Case, x evidence.Exchange) *Finding {
	if !connectionFailed(x) {
		return nil
	}
	address := authorityOf(x.URL)
	finding := found("%s dropped the request during the %s", address, x.Failure.Phase)
	switch x.Failure.Kind {
	case evidence.Refused:
		finding = found("Nothing listens at %s: the connection was refused", address)
	case evidence.TimedOut:
		finding = found("%s did not answer within %s; time ran out during the %s", address, span(c.Asked.Timeout), x.Failure.Phase)
	case evidence.OtherFailure:
		finding = found("%s cannot be reached from this machine", address)
	}
	return finding.about(wholeServer).citing(citeExchange(x))
}

func rateLimited(c *Case, _ evidence.Exchange) *Finding {
	essential := c.essentialExchanges()
	i := slices.IndexFunc(essential, c.throttled)
	if i < 0 {
		return nil
	}
	x := essential[i]
	finding := found("%s is rate-limited", x.Probe).citing(citeExchange(x))
	if wait := x.Header["retry-after"]; wait != "" {
		finding.Summary += ", with Retry-After: " + clip(wait, 40)
	}
	if x.Probe == evidence.Initialized { // a server may refuse everything until that has arrived
		return finding
	}
	return finding.covering(c.subjectsThat(c.throttled)...)
}
