package auth

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/view/hosting"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/words"
)

var (

	// apiName is all that is ever suggested as an audience: a server could otherwise ask for an ARM or Graph token.
	apiName = evidence.Pattern(`^api://[\w][\w./-]*$`)
)

// microsoftAPIs are what `az account get-access-token` and copied samples give when no resource is named.
var microsoftAPIs = map[string]string{
	"00000003-0000-0000-c000-000000000000": "Microsoft Graph", "https://graph.microsoft.com": "Microsoft Graph",
	"https://management.azure.com": "Azure Resource Manager", "https://management.core.windows.net": "Azure Resource Manager",
	"797f4846-ba00-4fd7-ba43-dac1f8f63013": "Azure Resource Manager",
}

func bareID(audience string) string { return strings.TrimPrefix(urls.Canonical(audience), "api://") }

// Expectation is what the server is known to accept, and how that is known.
type Expectation struct {
	Values []string
	Cite   rules.Cite
	// Complete says that the list is the server's own setting, so nothing else is accepted. Otherwise it is only advertised.
	Complete bool
}

// EasyAuth returns the settings of Azure's built-in authentication, and whether it is on.
func EasyAuth(c *rules.Case) (evidence.AuthConfig, bool) {
	auth, known := c.Azure.Auth.Get()
	return auth, known && auth.Enabled
}

var validAudiences = evidence.Pattern(`ValidAudiences?: '([^']+)'`)

// AcceptedAudiences takes them from the most reliable source that names any.
func AcceptedAudiences(c *rules.Case, x evidence.Exchange) Expectation {
	if auth, enabled := EasyAuth(c); enabled && (len(auth.Audiences) > 0 || auth.ClientID != "") {
		accepted := auth.Audiences
		if len(accepted) == 0 {
			accepted = []string{auth.ClientID, "api://" + auth.ClientID}
		}
		return Expectation{accepted, hosting.CiteAzure("auth config", "accepts the audiences %s", words.List(accepted)), true}
	}
	var named []string
	for _, match := range validAudiences().FindAllStringSubmatch(x.Body, 4) {
		if match[1] != "null" && !strings.HasPrefix(match[1], "[PII") {
			named = append(named, strings.Split(match[1], ", ")...)
		}
	}
	if len(named) > 0 {
		return Expectation{named, rules.FromProbe.Cite("IDX10214", "accepts "+words.List(named)), true}
	}
	if id := Challenge(c, "resource_id"); id != "" {
		return Expectation{Values: []string{id}, Cite: rules.FromProbe.Cite("WWW-Authenticate", "resource_id="+id)}
	}
	if resource := c.OAuth.OrZero().Resource; resource != nil {
		return audiencesIn(*resource)
	}
	return Expectation{}
}

// audiencesIn reads the scopes too: with Entra the resource is a URL, and the audience is the API in front of its scopes.
func audiencesIn(resource evidence.ResourceMetadata) Expectation {
	var named []string
	for _, scope := range resource.Scopes {
		if cut := strings.LastIndex(scope, "/"); strings.HasPrefix(scope, "api://") && cut > len("api://") {
			named = append(named, scope[:cut])
		}
	}
	named = lists.Distinct(append(named, resource.Resource))
	return Expectation{Values: named, Cite: rules.FromProbe.Cite("resource metadata", "names "+words.List(named))}
}

// SuggestedAudience is the API to ask Entra for, or "" when the server names none that is safe to suggest.
func SuggestedAudience(c *rules.Case) string {
	x, _ := FindRefusal(c)
	for _, accepted := range AcceptedAudiences(c, x).Values {
		switch {
		case microsoftAPIs[bareID(accepted)] != "":
		case apiName().MatchString(accepted):
			return accepted
		case words.OnlyGUID().MatchString(accepted):
			return "api://" + accepted
		}
	}
	return ""
}

// AcceptedIssuers takes them from Azure's settings, the challenge or the metadata.
func AcceptedIssuers(c *rules.Case) Expectation {
	if auth, enabled := EasyAuth(c); enabled && auth.Issuer != "" {
		return Expectation{[]string{auth.Issuer}, hosting.CiteAzure("auth config", "trusts the issuer %s", auth.Issuer), true}
	}
	if authority := Challenge(c, "authorization_uri"); TenantOf(authority) != "" {
		return Expectation{Values: []string{authority}, Cite: rules.FromProbe.Cite("WWW-Authenticate", "authorization_uri="+authority)}
	}
	oauth := c.OAuth.OrZero()
	if oauth.Resource == nil {
		return Expectation{}
	}
	issuers := slices.Clone(oauth.Resource.AuthorizationServers)
	if oauth.Issuer != nil {
		issuers = lists.Distinct(append(issuers, oauth.Issuer.Issuer))
	}
	return Expectation{Values: issuers, Cite: rules.FromProbe.Cite("resource metadata", "names the issuer "+words.List(issuers))}
}

// TenantOf is the tenant's id in an issuer's URL, or "".
func TenantOf(issuer string) string { return strings.ToLower(words.AnyGUID().FindString(issuer)) }

// NamesIssuer holds when a token's iss is a URL. A server's own long-lived tokens often have an id or a word there.
func NamesIssuer(token evidence.Claims) bool { return strings.Contains(token.Issuer, "://") }

// IssuerDiffers compares Entra issuers by tenant, since its v1 and v2 tokens spell one tenant two ways.
func IssuerDiffers(c *rules.Case, token evidence.Claims) bool {
	accepted := AcceptedIssuers(c).Values
	return NamesIssuer(token) && len(accepted) > 0 && !slices.ContainsFunc(accepted, func(issuer string) bool {
		if evidence.EntraIssuer().MatchString(issuer) && evidence.EntraIssuer().MatchString(token.Issuer) || TenantOf(issuer) != "" {
			return TenantOf(issuer) == "" || TenantOf(issuer) == TenantOf(token.Issuer) // "common" admits any tenant
		}
		return urls.Canonical(issuer) == urls.Canonical(token.Issuer)
	})
}

// CallerUnlisted holds an empty list against a caller only on a 403: Microsoft documents it as no limit, and the field as a total one.
func CallerUnlisted(c *rules.Case, token evidence.Claims) bool {
	auth, enabled := EasyAuth(c)
	x, _ := FindRefusal(c)
	limited := len(auth.Callers) > 0 || auth.LimitsCallers && x.Status == http.StatusForbidden
	return enabled && limited && !lists.Overlap(auth.Callers, []string{token.Caller}, urls.Canonical)
}

// AudienceFit is how a token's audience compares with what is accepted.
type AudienceFit int

// The fits.
const (
	audienceUnknown AudienceFit = iota
	AudienceAccepted
	// AudienceOtherForm is api://ID against the bare ID.
	AudienceOtherForm
	audienceWrong
)

// FitOf compares a token's audiences with those that are accepted.
func FitOf(token evidence.Claims, accepted Expectation) AudienceFit {
	switch {
	case lists.Overlap(token.Audiences, accepted.Values, urls.Canonical):
		return AudienceAccepted
	case lists.Overlap(token.Audiences, accepted.Values, bareID):
		return AudienceOtherForm
	case len(accepted.Values) > 0 || MicrosoftAPI(token) != "":
		return audienceWrong
	}
	return audienceUnknown
}

// MicrosoftAPI names the API of Microsoft's own that a token is for, or is "".
func MicrosoftAPI(token evidence.Claims) string {
	for _, audience := range token.Audiences {
		if name := microsoftAPIs[urls.Canonical(audience)]; name != "" {
			return name
		}
	}
	return ""
}

// Flawed reports whether something other than its audience is wrong with a token.
func Flawed(c *rules.Case, token evidence.Claims) bool {
	return OutOfDate(c, token) || IssuerDiffers(c, token) || CallerUnlisted(c, token)
}

// needsNoAudience holds for a pasted token that is no issuer's, or is damaged, so that a missing audience proves nothing.
func needsNoAudience(c *rules.Case, token evidence.Claims) bool {
	return FixedKeyFails(c) && (!NamesIssuer(token) || c.Asked.Authorization == evidence.SignatureLength)
}

// AudienceProof says how surely the audience is why a token was refused, or "" if it is not.
func AudienceProof(c *rules.Case, x evidence.Exchange, token evidence.Claims) rules.Confidence {
	accepted := AcceptedAudiences(c, x)
	isApplication := func(audience string) bool { return words.OnlyGUID().MatchString(bareID(audience)) }
	// Two names may be one API's. Two application ids are not.
	twoApplications := slices.ContainsFunc(token.Audiences, isApplication) && slices.ContainsFunc(accepted.Values, isApplication)
	logged := len(timeline.Current(c, timeline.AudienceRefused)) > 0
	switch fit := FitOf(token, accepted); {
	case strings.Contains(x.Body+x.Header["www-authenticate"], "IDX10214"):
		return rules.Confirmed
	case LacksScope(c):
		return ""
	case fit == audienceWrong && (accepted.Complete || MicrosoftAPI(token) != ""):
		return rules.Confirmed
	case fit == audienceWrong && twoApplications:
		return rules.Likely
	case Flawed(c, token), len(token.Audiences) == 0 && !logged && needsNoAudience(c, token):
		return ""
	case fit == AudienceOtherForm && accepted.Complete:
		return rules.Confirmed
	case fit == audienceWrong, fit != AudienceAccepted && logged:
		return rules.Likely // a challenge names one audience, and the server may accept more
	}
	return ""
}
