package rules

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// PathSignatures match the boot lines that name the endpoint, in a group called url or path.
var PathSignatures = []evidence.Signature{bootLine, listening}

var pathRules = []Rule{
	{
		ID: "mount-moved", Layer: Protocol, Severity: Fault,
		Title: "The server has MCP at another path",
		Cause: "Every request to the old path gets 404 while the container stays healthy. Python clients report that as \"Session terminated\".",
		Proof: "A fresh initialize fails at the URL given and succeeds at the other slash form, /mcp, /mcp/mcp, /, /runtime/webhooks/mcp or the boot line's path. " +
			"It is likely when that path asks for a token, or when only a log shows it.",
		LookAlikes: "A stale session gives the same 404, but a fresh handshake works. A 307 that ends well is slash-redirect.",
		Fix:        "Point the clients at the URL that works, or set the server's path back.",
		Explains:   []ID{"not-mcp"},
		check:      firstOf(given(handshake, movedMount), given(logsAlone, movedMountInLog)),
	},
	{
		ID: "slash-redirect", Layer: Protocol, Severity: Warning,
		Title:      "The URL works only through a redirect",
		Cause:      "Each request costs an extra round trip, and a client that follows no redirects, or drops its headers on one, fails.",
		Proof:      "The handshake gets a 307 or 308 on the same origin, and succeeds there.",
		LookAlikes: "A redirect that ends in 404 is mount-moved; one that leaves https or the origin is redirect-broken.",
		Fix:        "Give clients the URL that answers directly.",
		check: given2(handshake, server, func(c *Case, x evidence.Exchange, s evidence.Server) *Finding {
			if len(x.Redirects) == 0 || s.URL != x.FinalURL() {
				return nil
			}
			return found("%s redirects to %s", pathOf(x.URL), pathOf(s.URL)).citing(citeExchange(x)).
				advise("Give clients %s", s.URL).verifiedBy("Check that URL", c.recheck(s.URL))
		}),
	},
	{
		ID: "redirect-broken", Layer: Protocol, Severity: Fault,
		Title:      "The URL redirects in a way that clients cannot follow",
		Cause:      "Clients lose their method, their body or their credentials on such a hop, or refuse to take it.",
		Proof:      "The handshake is redirected from https to http, to another origin, with 301, 302 or 303, or in a loop.",
		LookAlikes: "A redirect to a sign-in page is login-redirect.",
		Fix:        "Give clients the URL that answers directly.",
		check: given(handshake, func(c *Case, x evidence.Exchange) *Finding {
			hop, redirected := last(x.Redirects)
			if !redirected || hop.Refused == "" || signInPage(x) != "" {
				return nil
			}
			return describeRedirect(c, x, hop).citingFirst(citeExchange(x))
		}),
	},
	{
		ID: "not-mcp", Layer: Protocol, Severity: Fault,
		Title:      "Something answers, but it is not an MCP server",
		Cause:      "The URL leads to another service, or the MCP endpoint is at a path that could not be guessed.",
		Proof:      "The handshake gets a reply that is not MCP, and none of the usual paths speaks it.",
		LookAlikes: "A platform's own page for a stopped app or a placeholder image.",
		Fix:        "Check the host and port. If the server has its own path, its boot line names it: pass --logs.",
		check: given(handshake, func(c *Case, x evidence.Exchange) *Finding {
			if c.answers() || !foreignAnswer(x) {
				return nil
			}
			finding := found("%s answers, but speaks MCP neither at %s nor at the usual paths", authorityOf(x.URL), pathOf(x.URL)).citing(citeExchange(x))
			if home, fetched := c.Exchanges.First(evidence.HomePage); fetched && home.Succeeded() && home.Body != x.Body {
				finding.citing(citeExchange(home))
			}
			return finding
		}),
	},
}

// foreignAnswer holds for a reply that is not MCP's and that no status of its own accounts for.
func foreignAnswer(x evidence.Exchange) bool {
	if hop, redirected := last(x.Redirects); redirected && hop.Refused != "" || x.Answered || x.Error != nil || blockedByProxy(x) {
		return false
	}
	switch {
	case x.Status == 0:
		return x.Failure != nil && x.Failure.Kind == evidence.Malformed
	case x.Succeeded():
		return x.Failure != nil && x.Failure.Kind == evidence.Malformed && !strings.Contains(x.Body, "jsonrpc") && !streamed(x)
	case x.Status == http.StatusForbidden:
		return says(x, stoppedPage)
	}
	return x.Status == http.StatusNotImplemented || x.Status < 500 && x.Status != http.StatusUnauthorized && !throttled(x)
}

func streamed(x evidence.Exchange) bool {
	return strings.HasPrefix(x.Header["content-type"], "text/event-stream")
}

func movedMount(c *Case, x evidence.Exchange) *Finding {
	if x.Answered {
		return nil
	}
	others := c.Exchanges[evidence.OtherPath]
	s, answers := c.Server.Get()
	var finding *Finding
	var proof evidence.Exchange
	switch guarded, isGuarded := guardedPath(x, others); {
	case answers && s.Era != evidence.LegacySSE && s.URL != x.FinalURL():
		finding = found("%s serves MCP at %s, not %s", c.serverLabel(), pathOf(s.URL), pathOf(x.URL))
		for _, other := range slices.Concat(others, c.Exchanges[evidence.Discover]) {
			if other.Answered && other.FinalURL() == s.URL {
				proof = other
			}
		}
	case !answers && isGuarded:
		proof = guarded
		finding = found("There is nothing at %s, while %s exists and asks for a credential", pathOf(x.URL), pathOf(proof.FinalURL())).held(Likely)
	default:
		return nil
	}
	finding.citing(citeExchange(x), citeExchange(proof)).advise("Point every agent at %s", proof.FinalURL())
	c.adviseOnMount(finding, pathOf(x.URL), pathOf(proof.FinalURL()))
	return finding.verifiedBy("Check the URL that the agents now have", c.recheck(proof.FinalURL()))
}

// guardedPath finds a path that answers 401 on a server whose unknown paths answer 404.
func guardedPath(x evidence.Exchange, others []evidence.Exchange) (evidence.Exchange, bool) {
	i := slices.IndexFunc(others, func(other evidence.Exchange) bool {
		return other.Status == http.StatusUnauthorized && strings.Contains(pathOf(other.FinalURL()), "mcp") && len(other.Redirects) == 0
	})
	if i < 0 || x.Status != http.StatusNotFound {
		return evidence.Exchange{}, false
	}
	return others[i], true
}

func (c *Case) adviseOnMount(finding *Finding, wanted, actual string) {
	if base := strings.TrimSuffix(wanted, "/"); base != "" && strings.TrimSuffix(actual, "/") == base+"/mcp" {
		finding.advise(`Or keep their URL: the app is mounted at %s and adds /mcp itself, so give the inner app the path "/" and redeploy`, base)
	} else if actual != "/runtime/webhooks/mcp" {
		finding.advise("Or keep their URL: set the server's path to %q (path= in FastMCP) and redeploy", wanted)
	}
	change, changed := c.upgrade()
	if !changed {
		return
	}
	finding.Summary += ", since " + change.String()
	finding.citing(change.cite)
	if change.framework == "FastMCP" {
		finding.advise("Or go back to the version that ran before: pin fastmcp==%s and rebuild", change.from)
	}
}

func movedMountInLog(c *Case, _ []evidence.Log) *Finding {
	boot, booted := last(c.current(bootLine))
	if !booted || boot.Fields["url"] == "" {
		return nil
	}
	served := pathOf(boot.Fields["url"])
	if slices.ContainsFunc(c.traffic(served).since(boot.moment), visit.succeeded) {
		return nil
	}
	for _, path := range c.loggedPaths() {
		visits := c.traffic(path)
		latest, visited := last(visits.since(boot.moment))
		// Scanners ask for many paths. Clients are those that were served there, or that keep trying an MCP path.
		byClients := visits.shookHands() || strings.Contains(path, "mcp") && latest.Count > 2
		if visited && path != served && latest.Status == http.StatusNotFound && byClients {
			finding := found("%s serves MCP at %s, while its clients ask for %s", c.serverLabel(), served, path).held(Likely).
				citing(boot.quote(), latest.quote()).advise("Point every agent at %s", served)
			c.adviseOnMount(finding, path, served)
			return finding
		}
	}
	return nil
}

// serverLabel names the framework from its banner, or else quotes what the server calls itself.
func (c *Case) serverLabel() string {
	if banner, seen := last(c.current(frameworkBanner)); seen {
		return banner.Fields["framework"] + " " + banner.Fields["version"]
	}
	if s := c.Server.OrZero(); s.Name != "" {
		return strings.TrimSpace(fmt.Sprintf("%q %s", clip(s.Name, 60), clip(s.Version, 30)))
	}
	return "The server"
}

// signInPage returns the sign-in page that a failed request was sent to, or "".
func signInPage(x evidence.Exchange) string {
	for _, hop := range x.Redirects {
		page, _, _ := strings.Cut(hop.Location, "?")
		if !x.Answered && evidence.IsSignInPage(page) && !evidence.IsSignInPage(x.URL) {
			return page
		}
	}
	return ""
}

func describeRedirect(c *Case, x evidence.Exchange, hop evidence.Redirect) *Finding {
	location := clip(hop.Location, 200)
	var finding *Finding
	switch hop.Refused {
	case evidence.DropsToHTTP:
		finding = found("%s redirects from https to %s", pathOf(x.URL), location).
			advise("Have the server trust the ingress's X-Forwarded-Proto: for uvicorn, set FORWARDED_ALLOW_IPS to the ingress's addresses")
	case evidence.OtherOrigin:
		finding = found("%s redirects to another origin, %s, where clients take no credentials", pathOf(x.URL), location).
			advise("If that is your server, give clients that URL. If it is an internal address, have the proxy pass on the public Host")
	case evidence.ChangesMethod:
		finding = found("A %d to %s turns the POST into a GET", hop.Status, location).advise("Give clients that URL, or redirect with 307 or 308")
	default:
		finding = found("The redirects from %s never end; following stopped at %s", pathOf(x.URL), location).
			advise("Two layers disagree about the slash or the scheme. Remove the redirect from one of them")
	}
	if direct, sent := c.Exchanges.First(evidence.OtherSlash); sent && direct.Answered {
		finding.Fix = slices.Insert(finding.Fix, 0, Step{Text: "Give clients the URL that answers directly: " + direct.URL})
		finding.citing(citeExchange(direct)).verifiedBy("Check that URL", c.recheck(direct.URL))
	}
	return finding
}
