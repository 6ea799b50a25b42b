package rules

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

var redirectRules = []Rule{
	{
		ID: "slash-redirect", Layer: Protocol, Severity: Warning,
		Title:      "The URL works only through a redirect",
		Cause:      "Each request costs an extra round trip, and a client that follows no redirects, or drops its headers on one, fails.",
		Proof:      "The handshake gets a 307 or 308 on the same origin, and succeeds there.",
		LookAlikes: "A redirect that ends in 404 is mount-moved; one that leaves https or the origin is redirect-broken.",
		Fix:        "Give clients the URL that answers directly.",
		check: givenBoth(handshake, server, func(c *Case, x evidence.Exchange, s evidence.Server) *Finding {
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
			hop, refused := refusedHop(x)
			if !refused || signInPage(x) != "" {
				return nil
			}
			return describeRedirect(c, x, hop).citingFirst(citeExchange(x))
		}),
	},
}

var signInQuery = evidence.Pattern(`(?:^|&)(?:response_type|SAMLRequest)=`)

// signInPage returns the sign-in page that a failed request was sent to, or "".
func signInPage(x evidence.Exchange) string {
	for _, hop := range x.Redirects {
		page, query, _ := strings.Cut(hop.Location, "?")
		sameEndpoint := canonical(pathOf(page)) == canonical(pathOf(x.URL))
		if !x.Answered && !sameEndpoint && (evidence.IsSignInPage(page) || signInQuery().MatchString(query)) {
			return page
		}
	}
	return ""
}

// refusedHop returns the redirect that was not followed.
func refusedHop(x evidence.Exchange) (evidence.Redirect, bool) {
	hop, _ := last(x.Redirects)
	return hop, hop.Refused != ""
}

func describeRedirect(c *Case, x evidence.Exchange, hop evidence.Redirect) *Finding {
	location := clip(hop.Location, 200)
	if plain, isPlain := strings.CutPrefix(x.URL, "http://"); isPlain && hop.Location == "https://"+plain {
		return found("The server wants https, and clients do not follow its redirect there").
			advise("Give clients %s", location).verifiedBy("Check that URL", c.recheck(hop.Location))
	}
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
