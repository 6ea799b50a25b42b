package rules

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
)

const guidPattern = `[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}`

var (
	anyGUID  = evidence.Pattern(guidPattern)
	onlyGUID = evidence.Pattern(`^` + guidPattern + `$`)
	// apiName is all that is ever suggested as an audience: a server could otherwise ask for an ARM or Graph token.
	apiName = evidence.Pattern(`^api://[\w][\w./-]*$`)
)

// microsoftAPIs are what `az account get-access-token` and copied samples give when no resource is named.
var microsoftAPIs = map[string]string{
	"00000003-0000-0000-c000-000000000000": "Microsoft Graph", "https://graph.microsoft.com": "Microsoft Graph",
	"https://management.azure.com": "Azure Resource Manager", "https://management.core.windows.net": "Azure Resource Manager",
	"797f4846-ba00-4fd7-ba43-dac1f8f63013": "Azure Resource Manager",
}

func bareID(audience string) string { return strings.TrimPrefix(canonical(audience), "api://") }

// expectation is what the server is known to accept, and how that is known.
type expectation struct {
	values []string
	cite   Cite
	// complete says that the list is the server's own setting, so nothing else is accepted.
	complete bool
}

func (c *Case) easyAuth() (evidence.AuthConfig, bool) {
	auth, known := c.Azure.Auth.Get()
	return auth, known && auth.Enabled
}

var validAudiences = evidence.Pattern(`ValidAudiences?: '([^']+)'`)

func (c *Case) acceptedAudiences(x evidence.Exchange) expectation {
	if auth, enabled := c.easyAuth(); enabled && (len(auth.Audiences) > 0 || auth.ClientID != "") {
		accepted := auth.Audiences
		if len(accepted) == 0 {
			accepted = []string{auth.ClientID, "api://" + auth.ClientID}
		}
		return expectation{accepted, citeAzure("auth config", "accepts the audiences %s", listed(accepted)), true}
	}
	var named []string
	for _, match := range validAudiences().FindAllStringSubmatch(x.Body, 4) {
		if match[1] != "null" && !strings.HasPrefix(match[1], "[PII") {
			named = append(named, strings.Split(match[1], ", ")...)
		}
	}
	if len(named) > 0 {
		return expectation{named, Cite{FromProbe, "IDX10214", brief("accepts " + listed(named))}, true}
	}
	if id := c.challenge("resource_id"); id != "" {
		return expectation{values: []string{id}, cite: Cite{FromProbe, "WWW-Authenticate", brief("resource_id=" + id)}}
	}
	if resource := c.OAuth.OrZero().Resource; resource != nil {
		return audiencesIn(*resource)
	}
	return expectation{}
}

// audiencesIn reads the scopes too: with Entra the resource is a URL, and the audience is the API in front of its scopes.
func audiencesIn(resource evidence.ResourceMetadata) expectation {
	var named []string
	for _, scope := range resource.Scopes {
		if cut := strings.LastIndex(scope, "/"); strings.HasPrefix(scope, "api://") && cut > len("api://") {
			named = append(named, scope[:cut])
		}
	}
	named = distinct(append(named, resource.Resource))
	return expectation{values: named, cite: Cite{FromProbe, "resource metadata", brief("names " + listed(named))}}
}

// suggestedAudience is the API to ask Entra for, or "" when the server names none that is safe to suggest.
func (c *Case) suggestedAudience() string {
	x, _ := c.refusal()
	for _, accepted := range c.acceptedAudiences(x).values {
		switch {
		case microsoftAPIs[bareID(accepted)] != "":
		case apiName().MatchString(accepted):
			return accepted
		case onlyGUID().MatchString(accepted):
			return "api://" + accepted
		}
	}
	return ""
}

func (c *Case) acceptedIssuers() expectation {
	if auth, enabled := c.easyAuth(); enabled && auth.Issuer != "" {
		return expectation{[]string{auth.Issuer}, citeAzure("auth config", "trusts the issuer %s", auth.Issuer), true}
	}
	if authority := c.challenge("authorization_uri"); tenantOf(authority) != "" {
		return expectation{values: []string{authority}, cite: Cite{FromProbe, "WWW-Authenticate", brief("authorization_uri=" + authority)}}
	}
	oauth := c.OAuth.OrZero()
	if oauth.Resource == nil {
		return expectation{}
	}
	issuers := slices.Clone(oauth.Resource.AuthorizationServers)
	if oauth.Issuer != nil {
		issuers = distinct(append(issuers, oauth.Issuer.Issuer))
	}
	return expectation{values: issuers, cite: Cite{FromProbe, "resource metadata", brief("names the issuer " + listed(issuers))}}
}

var entraIssuer = evidence.Pattern(`^https://(?:sts\.windows\.net|login\.(?:microsoftonline\.(?:com|us)|windows\.net))/`)

func tenantOf(issuer string) string { return strings.ToLower(anyGUID().FindString(issuer)) }

// issuerDiffers compares Entra issuers by tenant, since its v1 and v2 tokens spell one tenant two ways.
func (c *Case) issuerDiffers(token evidence.Claims) bool {
	accepted := c.acceptedIssuers().values
	return token.Issuer != "" && len(accepted) > 0 && !slices.ContainsFunc(accepted, func(issuer string) bool {
		if entraIssuer().MatchString(issuer) && entraIssuer().MatchString(token.Issuer) || tenantOf(issuer) != "" {
			return tenantOf(issuer) == "" || tenantOf(issuer) == tenantOf(token.Issuer) // "common" admits any tenant
		}
		return canonical(issuer) == canonical(token.Issuer)
	})
}

// clockSkew is how early a token may be used without that being the reason for a refusal.
const clockSkew = time.Minute

func (c *Case) outOfDate(token evidence.Claims) bool {
	return !token.Expires.IsZero() && token.Expires.Before(c.CollectedAt) || token.NotBefore.After(c.CollectedAt.Add(clockSkew))
}

// callerUnlisted holds an empty list against a caller only on a 403: Microsoft documents it as no limit, and the field as a total one.
func (c *Case) callerUnlisted(token evidence.Claims) bool {
	auth, enabled := c.easyAuth()
	x, _ := c.refusal()
	limited := len(auth.Callers) > 0 || auth.LimitsCallers && x.Status == http.StatusForbidden
	return enabled && limited && !overlap(auth.Callers, []string{token.Caller}, canonical)
}

// audienceFit is how a token's audience compares with what is accepted.
type audienceFit int

const (
	audienceUnknown audienceFit = iota
	audienceAccepted
	// audienceOtherForm is api://ID against the bare ID.
	audienceOtherForm
	audienceWrong
)

func fitOf(token evidence.Claims, accepted expectation) audienceFit {
	switch {
	case overlap(token.Audiences, accepted.values, canonical):
		return audienceAccepted
	case overlap(token.Audiences, accepted.values, bareID):
		return audienceOtherForm
	case len(accepted.values) > 0 || microsoftAPI(token) != "":
		return audienceWrong
	}
	return audienceUnknown
}

func microsoftAPI(token evidence.Claims) string {
	for _, audience := range token.Audiences {
		if name := microsoftAPIs[canonical(audience)]; name != "" {
			return name
		}
	}
	return ""
}

// flawed reports whether something other than its audience is wrong with a token.
func (c *Case) flawed(token evidence.Claims) bool {
	return c.outOfDate(token) || c.issuerDiffers(token) || c.callerUnlisted(token)
}

// lacksScope holds when the server has accepted the token as such.
func (c *Case) lacksScope() bool { return c.challenge("error") == "insufficient_scope" }

// audienceProof says how surely the audience is why a token was refused, or "" if it is not.
func (c *Case) audienceProof(x evidence.Exchange, token evidence.Claims) Confidence {
	accepted := c.acceptedAudiences(x)
	isApplication := func(audience string) bool { return onlyGUID().MatchString(bareID(audience)) }
	// Two names may be one API's. Two application ids are not.
	twoApplications := slices.ContainsFunc(token.Audiences, isApplication) && slices.ContainsFunc(accepted.values, isApplication)
	logged := len(c.current(audienceRefused)) > 0
	switch fit := fitOf(token, accepted); {
	case strings.Contains(x.Body+x.Header["www-authenticate"], "IDX10214"):
		return Confirmed
	case c.lacksScope():
		return ""
	case fit == audienceWrong && (accepted.complete || microsoftAPI(token) != ""):
		return Confirmed
	case fit == audienceWrong && twoApplications:
		return Likely
	case c.flawed(token):
		return ""
	case fit == audienceOtherForm && accepted.complete:
		return Confirmed
	case fit == audienceWrong, fit != audienceAccepted && logged:
		return Likely // a challenge names one audience, and the server may accept more
	}
	return ""
}
