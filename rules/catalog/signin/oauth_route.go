package signin

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/fronts"
	"mcpdoctor/rules/internal/urls"
)

// noSuchRoute is the 404 of Express, FastAPI, Fastify, Go and Spring. An issuer's own 404 may be about the missing client id.
var noSuchRoute = evidence.Pattern(`Cannot GET /|^\{"detail":"Not Found"\}|Route GET:\S+ not found|^404 page not found|No static resource`)

// missingRoute judges the authorization endpoint of a server that is its own issuer.
func missingRoute(c *rules.Case, chain evidence.OAuth) *rules.Finding {
	tries := c.Exchanges[evidence.SignInRoute]
	if len(tries) == 0 || chain.Issuer == nil {
		return nil
	}
	x := tries[0]
	if x.Status != http.StatusNotFound && x.Status != http.StatusForbidden {
		return nil
	}
	finding := rules.Found("The metadata sends users to %s to sign in, which answers %s", clipURL(x.URL), evidence.StatusLine(x.Status)).
		Citing(rules.CiteExchange(x), citeField(chain.Issuer.URL, "authorization_endpoint", chain.Issuer.AuthorizationEndpoint))
	const routeAll = "the authorization, token and registration endpoints to the server at the paths that the metadata gives, without sign-in"
	switch found := slices.IndexFunc(tries, missesParameters); {
	case found > 0:
		finding.Summary += "; the endpoint is at " + clipURL(urls.PathOf(tries[found].URL))
		return finding.Citing(rules.CiteExchange(tries[found])).
			Advise("Correct the server's base URL (base_url in FastMCP), with the prefix of its mount or gateway and no last slash, so that the metadata gives %s", clipURL(tries[found].URL)).
			Advise("Or route %s", routeAll)
	case fronts.ReplyOf(x).Front != nil:
		return finding.WithConfidence(rules.Likely).Advise("%s answers there in the server's place: route %s", fronts.ReplyOf(x).Front.Name, routeAll)
	case noSuchRoute().MatchString(x.Body):
		return finding.WithConfidence(rules.Likely).Advise("Mount the OAuth routes in the app, and have any proxy send %s", routeAll).
			Advise("If another service signs users in, list that issuer under authorization_servers")
	}
	return nil
}

// missesParameters holds for what an authorization endpoint answers to a bare request.
func missesParameters(x evidence.Exchange) bool {
	return (x.Status == http.StatusBadRequest || x.Status == http.StatusUnprocessableEntity) && aboutParameters().MatchString(x.Body)
}

var aboutParameters = evidence.Pattern(`(?i)invalid_request|client.?id|redirect.?uri|response_type`)

var (
	listsRegistration = evidence.Pattern(`"registration_endpoint"\s*:\s*"http`)
	ofOpenID          = evidence.Pattern(`"(?:userinfo_endpoint|subject_types_supported|id_token_signing_alg_values_supported)"`)
)

// unadvertised puts first the signs that an issuer has a registration endpoint which its metadata leaves out.
// No path is tried, since one named register may make an account.
func unadvertised(c *rules.Case, finding *rules.Finding, issuer evidence.IssuerMetadata) {
	var read, other evidence.Exchange
	for _, x := range c.Exchanges[evidence.IssuerDocument] {
		switch {
		case !x.Succeeded() || isWebPage(x) || urls.Origin(x.URL) != urls.Origin(issuer.URL):
		case x.URL == issuer.URL || x.FinalURL() == issuer.URL:
			read = x
		default:
			other = x
		}
	}
	switch {
	case listsRegistration().MatchString(other.Body):
		finding.Summary = "The issuer's registration endpoint is missing from " + clipURL(issuer.URL) + ", which clients read first, so they cannot register"
		finding.Citing(rules.FromProbe.Cite(rules.RequestLine(other), "registration_endpoint: present")).
			AdviseFirst("List registration_endpoint there too, as " + clipURL(other.URL) + " does")
	case urls.Origin(issuer.Asked) != urls.Origin(c.Target.URL): // only the server's own routes are its owner's to order
		return
	case strings.Contains(issuer.URL, "/oauth-authorization-server") && read.Body == other.Body && ofOpenID().MatchString(read.Body):
		finding.Summary += "; its OAuth metadata is the OpenID Connect document, which may hide an endpoint that exists"
		finding.Citing(rules.FromProbe.Cite(rules.RequestLine(other), "the same document")).
			AdviseFirst("If the app has a registration route, its OpenID Connect library probably answers /.well-known/oauth-authorization-server before the app's own route does. " +
				"Put the app's well-known routes first, or add registration_endpoint to the library's document")
	default:
		finding.AdviseFirst("If the server has a registration route, list it as registration_endpoint in " + clipURL(issuer.URL) + ": clients use only what is listed there")
	}
	finding.VerifiedBy("Sign in again. With a client that was made by hand, add --client-id", c.Again(rules.WithoutToken(), rules.With("--oauth", "")))
}
