package rules

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

func oauthChain(c *Case) evidence.Fact[evidence.OAuth] { return c.OAuth }

var oauthRules = []Rule{
	{
		ID: "oauth-discovery-broken", Layer: SignIn, Severity: Warning,
		Title:      "Clients cannot discover how to sign in",
		Cause:      "Interactive clients follow the 401's challenge to the resource's metadata (RFC 9728) and on to its issuer's (RFC 8414). Clients that bring a token are not affected.",
		Proof:      "The 401 has no challenge, the metadata is missing or is a web page, it names no issuer, or the issuer's metadata is missing or lacks S256.",
		LookAlikes: "A server that takes an API key, or Azure's built-in authentication, needs no such chain.",
		Fix:        "Send WWW-Authenticate with resource_metadata, route /.well-known to the server without sign-in, and use an issuer that advertises S256.",
		check:      given(oauthChain, brokenDiscovery),
	},
	{
		ID: "oauth-resource-mismatch", Layer: SignIn, Severity: Warning,
		Title:      "The resource metadata describes another URL",
		Cause:      "Clients compare its resource with the URL that they use, and stop when the two differ.",
		Proof:      "The metadata's resource is neither this URL nor a parent of it.",
		LookAlikes: "A token for the wrong audience fails later in the flow.",
		Fix:        "Configure the server with its public URL (base_url in FastMCP, resource_server_url in the Python SDK).",
		check: given(oauthChain, func(c *Case, oauth evidence.OAuth) *Finding {
			if oauth.Resource == nil {
				return nil
			}
			address, _, _ := strings.Cut(c.Target.URL, "?")
			plain := func(u string) string { return strings.Replace(canonical(u)+"/", ":443/", "/", 1) }
			if strings.HasPrefix(plain(address), plain(oauth.Resource.Resource)) {
				return nil
			}
			return found("The metadata's resource is %s, and clients connect to %s", clip(oauth.Resource.Resource, 160), address).
				citing(Cite{FromProbe, "GET " + pathOf(oauth.Resource.URL), brief("resource: " + oauth.Resource.Resource)})
		}),
	},
}

func brokenDiscovery(c *Case, oauth evidence.OAuth) *Finding {
	refusal, refused := c.refusal()
	if refused && refusal.Header["x-amzn-remapped-www-authenticate"] != "" {
		return found("The gateway renames WWW-Authenticate, so clients see no challenge").citing(citeExchange(refusal))
	}
	unchallenged := refused && refusal.Status == http.StatusUnauthorized && refusal.Header["www-authenticate"] == "" && len(oauth.Challenge) == 0
	switch {
	case oauth.Resource == nil:
		takesKey := len(c.Asked.Credentials) > 0 || c.lacksFunctionsKey(refusal)
		if finding := brokenMetadata(c, oauth); finding != nil || !unchallenged || takesKey {
			return finding
		}
		return found("The 401 has no challenge and there is no resource metadata; that is right only if the server takes an API key").
			held(Possible).citing(citeExchange(refusal))
	case unchallenged:
		return found("The 401 has no WWW-Authenticate challenge to lead clients to the metadata").citing(citeExchange(refusal))
	case len(oauth.Resource.AuthorizationServers) == 0:
		return found("The resource metadata names no authorization server").citing(Cite{FromProbe, "GET " + pathOf(oauth.Resource.URL), "no authorization_servers"})
	}
	return brokenIssuer(c, oauth)
}

func brokenMetadata(c *Case, oauth evidence.OAuth) *Finding {
	promised := oauth.Challenge["resource_metadata"] != ""
	for _, x := range c.Exchanges[evidence.Metadata] {
		switch address := clip(x.URL, 160); {
		case x.Succeeded():
			return found("%s answers with something other than resource metadata", address).citing(citeExchange(x))
		case promised && !c.unjudgedFetch(x):
			return found("The challenge points to %s, which cannot be read", address).citing(citeExchange(x))
		}
	}
	return nil
}

// unjudgedFetch holds when this machine, and not the document's host, is why a fetch failed.
func (c *Case) unjudgedFetch(x evidence.Exchange) bool {
	return blockedByProxy(x) || c.throttled(x) || ranOutOfTime(x)
}

func brokenIssuer(c *Case, oauth evidence.OAuth) *Finding {
	issuer, fetches := clip(oauth.Resource.AuthorizationServers[0], 160), c.Exchanges[evidence.IssuerDocument]
	switch {
	case oauth.Issuer == nil && len(fetches) > 0 && !slices.ContainsFunc(fetches, c.unjudgedFetch):
		return found("The issuer %s publishes no metadata that clients can find", issuer).citing(citeExchange(fetches[0]))
	// Entra supports S256 without advertising it, and its clients know that.
	case oauth.Issuer != nil && !slices.Contains(oauth.Issuer.ChallengeMethods, "S256") && !entraIssuer().MatchString(issuer):
		return found("The issuer %s does not advertise S256, so clients refuse to sign in", issuer).
			citing(Cite{FromProbe, "GET " + pathOf(oauth.Issuer.URL), "code_challenge_methods_supported: " + cmp.Or(listed(oauth.Issuer.ChallengeMethods), "absent")})
	}
	return nil
}
