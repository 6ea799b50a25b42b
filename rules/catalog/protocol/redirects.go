package protocol

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/remedy"
	"mcpdoctor/rules/view/input"
	"mcpdoctor/rules/view/library"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/traffic"
	"mcpdoctor/rules/words"
)

var redirectRules = []rules.Rule{
	{
		ID: "slash-redirect", Layer: rules.Protocol, Severity: rules.Warning,
		Title:      "The URL works only through a redirect",
		Cause:      "Each request costs an extra round trip, and a client that follows no redirects, or drops its headers on one, fails.",
		Proof:      "The handshake gets a 307 or 308 on the same origin, and succeeds there. A fault when the log shows clients redirected at least twice, and none served since.",
		LookAlikes: "A redirect that ends in 404 is mount-moved; one that leaves https or the origin is redirect-broken.",
		Fix:        "Give clients the URL that answers directly.",
		Check: rules.GivenBoth(input.Handshake, input.Server, func(c *rules.Case, x evidence.Exchange, s evidence.Server) *rules.Finding {
			if len(x.Redirects) == 0 || s.URL != x.FinalURL() || streamsAt(c, x) {
				return nil
			}
			finding := rules.Found("%s redirects to %s", urls.PathOf(x.URL), urls.PathOf(s.URL)).Citing(rules.CiteExchange(x))
			if proof := stuckAtRedirect(c, urls.PathOf(x.URL), urls.PathOf(s.URL)); proof != nil {
				finding.WithSeverity(rules.Fault).WithConfidence(rules.Likely).Citing(proof...).Summary += ", and the log shows that clients do not get past the redirect"
			}
			if path := urls.PathOf(x.URL); path+"/" == urls.PathOf(s.URL) {
				adviseOnSlash(c, finding, "Give clients "+s.URL, path)
			} else {
				finding.Advise("Give clients %s", s.URL)
			}
			return finding.VerifiedBy("Check that URL", c.Again(rules.At(s.URL)))
		}),
	},
	{
		ID: "redirect-broken", Layer: rules.Protocol, Severity: rules.Fault,
		Title:      "The URL redirects in a way that clients cannot follow",
		Cause:      "Clients lose their method, their body or their credentials on such a hop, or refuse to take it.",
		Proof:      "The handshake is redirected from https to http, to another origin, with 301, 302 or 303, or in a loop.",
		LookAlikes: "A redirect to a sign-in page is login-redirect.",
		Fix:        "Give clients the URL that answers directly.",
		Check: rules.Given(input.Handshake, func(c *rules.Case, x evidence.Exchange) *rules.Finding {
			hop, refused := refusedHop(x)
			if !refused || replies.SignInPage(x) != "" || streamsAt(c, x) {
				return nil
			}
			return describeRedirect(c, x, hop).CitingFirst(rules.CiteExchange(x))
		}),
	},
}

// streamsAt holds where the URL is the old transport's stream, whose clients send no POST there.
func streamsAt(c *rules.Case, x evidence.Exchange) bool {
	return c.Server.OrZero().Era == evidence.LegacySSE && c.Server.OrZero().URL == x.URL
}

// lostOnTheHop are the refusals of a request that has lost its headers or its body. Any other has a cause of its own.
var lostOnTheHop = []int{http.StatusNotAcceptable, http.StatusLengthRequired, http.StatusUnsupportedMediaType}

// stuckAtRedirect quotes clients that were redirected, and then sent nothing more or a damaged request.
func stuckAtRedirect(c *rules.Case, from, to string) []rules.Cite {
	redirected := traffic.Current(c, from).Where(func(v traffic.Visit) bool {
		return v.Posted(http.StatusTemporaryRedirect) || v.Posted(http.StatusPermanentRedirect)
	})
	if len(redirected) == 0 {
		return nil
	}
	first, stuck := redirected[0], redirected.Total()
	for _, r := range first.Log.Requests { // each check is redirected once without its marker, and then served
		if r.Path == to && r.Marker == "" && r.Status == http.StatusOK && r.Last.Order > first.First.Order {
			stuck -= r.Count
		}
	}
	arrived := traffic.Current(c, to).Since(first.Start())
	if stuck < 2 || !lists.Every(arrived, func(v traffic.Visit) bool { return slices.Contains(lostOnTheHop, v.Status) }) {
		return nil
	}
	if refused, seen := lists.Last(arrived); seen {
		return []rules.Cite{first.Quote(), refused.Quote()}
	}
	return []rules.Cite{first.Quote()}
}

// refusedHop returns the redirect that was not followed.
func refusedHop(x evidence.Exchange) (evidence.Redirect, bool) {
	hop, _ := lists.Last(x.Redirects)
	return hop, hop.Refused != ""
}

func describeRedirect(c *rules.Case, x evidence.Exchange, hop evidence.Redirect) *rules.Finding {
	location := words.Clip(hop.Location, 200)
	if plain, isPlain := strings.CutPrefix(x.URL, "http://"); isPlain && hop.Location == "https://"+plain {
		return rules.Found("The server wants https, and clients do not follow its redirect there").
			Advise("Give clients %s", location).VerifiedBy("Check that URL", c.Again(rules.At(hop.Location)))
	}
	if host := urls.HostOf(x.URL); strings.HasPrefix(x.URL, "http://") && strings.HasPrefix(hop.Location, "https://"+host+":") && urls.PathOf(hop.Location) == urls.PathOf(x.URL) {
		return rules.Found("The server redirects to https at its other port, %s, where clients do not follow or do not trust its certificate", location).
			Advise("Turn that redirect off for development and behind a proxy that ends TLS (UseHttpsRedirection in ASP.NET Core)").
			Advise("Or give clients that URL, and have them trust the certificate (NODE_EXTRA_CA_CERTS for those built on Node.js)")
	}
	if leavesForPage(x, hop) {
		return describeDetour(x, hop)
	}
	if hop.Refused == evidence.ChangesMethod && staysOnSite(x, hop) {
		return describePage(x, hop)
	}
	if other := replies.First(c, evidence.OtherSlash); sendsBack(x, hop, other) {
		path := urls.PathOf(x.URL)
		return rules.Found("%s redirects to %s, which redirects back: two layers disagree about the last slash, so neither URL works", path, urls.PathOf(hop.Location)).
			Citing(rules.CiteExchange(other)).
			Advise("Have the proxy pass both forms on unchanged. In nginx, write location %s with no last slash, and a proxy_pass with no path", urls.Canonical(path))
	}
	var finding *rules.Finding
	switch hop.Refused {
	case evidence.DropsToHTTP:
		finding = rules.Found("%s redirects from https to %s", urls.PathOf(x.URL), location).
			Advise("Have the server trust the ingress's X-Forwarded-Proto (%s)", library.How(c, library.TrustProxy))
	case evidence.OtherOrigin:
		finding = rules.Found("%s redirects to another origin, %s, where clients take no credentials", urls.PathOf(x.URL), location).
			Advise("If that is your server, give clients that URL. If it is an internal address, have the proxy pass on the public Host")
	case evidence.ChangesMethod:
		finding = rules.Found("A %d to %s turns the POST into a GET", hop.Status, location).Advise("Give clients that URL, or redirect with 307 or 308")
	default:
		finding = rules.Found("The redirects from %s never end; following stopped at %s", urls.PathOf(x.URL), location).
			Advise("Two layers disagree about the slash or the scheme. Remove the redirect from one of them")
		if hop.Location == x.URL {
			finding.Advise("If the proxy speaks http to a server that insists on https, have the server trust X-Forwarded-Proto; in Cloudflare, set the SSL mode to Full")
		}
	}
	if urls.PathOf(hop.Location) == urls.PathOf(x.URL)+"/" {
		finding.Advise("Serve the path without its last slash too, since some clients drop it. If nginx adds the slash, add location = %s, and set absolute_redirect off", urls.PathOf(x.URL))
	}
	if direct, sent := c.Exchanges.First(evidence.OtherSlash); sent && direct.Answered {
		finding.AdviseFirst("Give clients the URL that answers directly: " + direct.URL)
		finding.Citing(rules.CiteExchange(direct)).VerifiedBy("Check that URL", c.Again(rules.At(direct.URL)))
	}
	if path := urls.PathOf(x.URL); urls.PathOf(hop.Location) == path+"/" && len(dropSlash(c)) > 0 {
		finding.AdviseFirst(serveWithoutSlash(path))
	}
	return finding
}

// leavesForPage holds for a redirect that keeps neither the host nor the path. One about the scheme or a slash keeps the path.
func leavesForPage(x evidence.Exchange, hop evidence.Redirect) bool {
	host, path := urls.HostOf(hop.Location), urls.PathOf(hop.Location)
	return host != "" && host != urls.HostOf(x.URL) && urls.Canonical(path) != urls.Canonical(urls.PathOf(x.URL)) && !urls.NamesMCP(path) && !strings.HasPrefix(host, "mcp.")
}

func describeDetour(x evidence.Exchange, hop evidence.Redirect) *rules.Finding {
	const (
		outage = "The server is down, overloaded or in maintenance, and its front sends everyone to a notice: the operator must restore it or add capacity, and the client needs no change"
		moved  = "The service has moved or closed, or its domain is parked: open that page, and look for the new URL of the endpoint"
		astray = "No route has this host and path, so a catch-all redirect takes the request: add a route to the server before it"
	)
	finding := rules.Found("%s redirects to a page on another host, %s", urls.PathOf(x.URL), words.Clip(hop.Location, 200))
	finding.Cause = "The redirect keeps neither the host nor the path, so the request never reaches an MCP server."
	if hop.Status == http.StatusMovedPermanently || hop.Status == http.StatusPermanentRedirect {
		return remedy.Rank(finding, moved, astray)
	}
	return remedy.Rank(finding, outage, astray, moved)
}

// staysOnSite holds for a redirect to a page of the same site, which is no other form of the endpoint.
func staysOnSite(x evidence.Exchange, hop evidence.Redirect) bool {
	path := urls.PathOf(hop.Location)
	return urls.HostOf(hop.Location) == urls.HostOf(x.URL) && urls.Canonical(path) != urls.Canonical(urls.PathOf(x.URL)) && !urls.NamesMCP(path) && !urls.NamesSSE(path)
}

var firstRunPage = evidence.Pattern(`(?i)setup|install|onboard|wizard|welcome|migrat|upgrade`)

func describePage(x evidence.Exchange, hop evidence.Redirect) *rules.Finding {
	page := words.Clip(urls.PathOf(hop.Location), 100)
	finding := rules.Found("%s redirects to the site's page %s, so the request reaches no MCP handler", urls.PathOf(x.URL), page)
	finding.Cause = "The app or its proxy sends the request on as it would a browser's."
	causes := []string{
		"The app has no MCP route at this path, and a catch-all takes the request: turn MCP on, upgrade to a version that has it, or take the endpoint's path from its manual",
		"Middleware for sign-in or languages, or a rule of the proxy, takes the request first: exempt the MCP path from it",
	}
	if firstRunPage().MatchString(page) {
		causes = slices.Insert(causes, 0, "The app has not been set up or migrated: open that page and finish it. If it was, the app has lost its data: check its volume and its database setting")
	}
	return remedy.Rank(finding.WithConfidence(rules.Likely), causes...)
}

// sendsBack holds when a redirect only changes the last slash, and that form is redirected to the first.
func sendsBack(x evidence.Exchange, hop evidence.Redirect, other evidence.Exchange) bool {
	back, redirected := lists.Last(other.Redirects)
	return redirected && urls.PathOf(hop.Location) == urls.PathOf(other.URL) && urls.PathOf(back.Location) == urls.PathOf(x.URL)
}
