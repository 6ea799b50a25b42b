package signin

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/view/auth"
)

const otherAddress = "Or, if %s is another address of this same server and not its issuer's, give clients that"

// ofOtherSite holds for resource metadata that describes an endpoint on another public host.
func ofOtherSite(c *rules.Case, chain evidence.OAuth) bool {
	if chain.Resource == nil || chain.Resource.Describes(c.Target.URL) {
		return false
	}
	resource := chain.Resource.Resource
	return strings.HasPrefix(resource, "http") && urls.HostOf(resource) != urls.HostOf(c.Target.URL) && !seenFromInside(c, resource)
}

// signsInThere holds when the issuer is on that host too. A resource without a path may just be the issuer's URL in the wrong setting.
func signsInThere(chain evidence.OAuth) bool {
	resource := chain.Resource.Resource
	return strings.Trim(urls.PathOf(resource), "/") != "" &&
		slices.ContainsFunc(chain.Resource.AuthorizationServers, func(issuer string) bool { return urls.HostOf(issuer) == urls.HostOf(resource) })
}

// otherSite accounts for the refusal of a token that was got by following such metadata.
func otherSite(c *rules.Case, finding *rules.Finding, chain evidence.OAuth) *rules.Finding {
	if signsInThere(chain) {
		finding.Summary += "; its issuer is on that other host too, so users sign in there"
	}
	blocking(c, adviseOnOtherSite(c, finding, chain).Advise(otherAddress, clipURL(chain.Resource.Resource)))
	x, refused := auth.FindRefusal(c)
	if !refused || c.SignIn.Value == nil {
		return finding
	}
	if token, decoded := c.Token.Get(); decoded && auth.AudienceProof(c, x, token) != "" {
		if forThisURL(c, token) && !auth.AcceptedAudiences(c, x).Complete {
			finding.AlsoExplains, finding.Inconclusive = "audience-mismatch", false
		}
	} else if signsInThere(chain) {
		finding.AlsoExplains, finding.Inconclusive = "token-rejected", false
	}
	return finding
}

func adviseOnOtherSite(c *rules.Case, finding *rules.Finding, chain evidence.OAuth) *rules.Finding {
	address, _, _ := strings.Cut(c.Target.URL, "?")
	wanted := "the resource exactly " + address
	if signsInThere(chain) {
		wanted += ", and in authorization_servers the issuer that this server trusts, in place of " + clipURL(chain.Resource.AuthorizationServers[0])
	}
	if urls.HostOf(chain.Challenge["resource_metadata"]) == urls.HostOf(address) && signsInThere(chain) {
		return finding.Advise("The server's challenge has the right host, so the metadata is probably a static file or another app's, made for another installation. "+
			"Remove that copy, and route /.well-known/oauth-* to the MCP server. The metadata must have %s", wanted).
			Advise("If the server writes it itself, set its public URL to %s, and correct its issuer", urls.Origin(address))
	}
	return finding.Advise("Give the metadata %s. In the Python SDK the resource is resource_server_url; FastMCP adds the endpoint's path to base_url", wanted).
		Advise("If a static file or a proxy answers at /.well-known/oauth-*, correct that copy, or route those paths to the MCP server")
}
