package signin

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/view/auth"
	"mcpdoctor/rules/words"
)

const (
	publicURLAdvice = "Configure the server with its public https URL, or have it trust the proxy's X-Forwarded-Proto and X-Forwarded-Host"
	expectOwnURL    = "The token's audience fits this URL. Have the server expect exactly %s, from a setting with its public URL and not from the request's host and scheme"
)

var innerHost = evidence.Pattern(`^(?:[^.]+|[\d.]+|internal-.*|.*\.(?:internal|local|svc|elb\.amazonaws\.com))$`)

// seenFromInside holds for the address that a server has behind its proxy, when clients use another.
func seenFromInside(c *rules.Case, address string) bool {
	host := urls.HostOf(address)
	if host == "" || !strings.HasPrefix(address, "http") || urls.Canonical(urls.Origin(address)) == urls.Canonical(urls.Origin(c.Target.URL)) {
		return false
	}
	lostTLS := strings.HasPrefix(address, "http://") && strings.HasPrefix(c.Target.URL, "https://")
	ownPort := host == urls.HostOf(c.Target.URL) && urls.AuthorityOf(c.Target.URL) == host && !strings.HasSuffix(urls.AuthorityOf(address), ":443") && urls.AuthorityOf(address) != host
	return lostTLS || ownPort || innerHost().MatchString(host) && !innerHost().MatchString(urls.HostOf(c.Target.URL))
}

// forThisURL holds for a token whose audience is the URL that was checked, or a parent of it.
func forThisURL(c *rules.Case, token evidence.Claims) bool {
	return slices.ContainsFunc(token.Audiences, func(audience string) bool {
		return evidence.ResourceMetadata{Resource: audience}.Describes(c.Target.URL)
	})
}

// audienceFromInside finds a server that refuses a token for its public URL while it calls itself by another.
func audienceFromInside(c *rules.Case, _ evidence.Exchange, token evidence.Claims) *rules.Finding {
	own := []string{auth.Challenge(c, "resource_metadata")}
	if resource := c.OAuth.OrZero().Resource; resource != nil {
		own = append(own, resource.Resource)
	}
	i := slices.IndexFunc(own, rules.Bind(c, seenFromInside))
	if i < 0 || !forThisURL(c, token) || auth.OutOfDate(c, token) || auth.LacksScope(c) {
		return nil
	}
	return rules.Found("The server takes its own URL to be %s, its address behind the proxy, so it refuses a token for %s and misleads clients that sign in",
		clipURL(urls.Origin(own[i])), words.List(token.Audiences)).WithConfidence(rules.Likely).Citing(auth.CiteAudience(token)).
		Advise("Build both the expected audience and the URLs in WWW-Authenticate and the metadata from a setting with the public URL, %s, and not from the request's host and scheme", urls.Origin(c.Target.URL))
}
