package signin

import (
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/remedy/az"
	"mcpdoctor/rules/view/auth"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/issuers"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/words"
)

var tokenRules = []rules.Rule{
	{
		ID: "audience-mismatch", Layer: rules.SignIn, Severity: rules.Fault,
		Title: "The token is for another audience",
		Cause: "Sign-in compares the token's aud claim with the audiences that it accepts, and refuses the request before the server sees it.",
		Proof: "A token is refused, and its aud is not among those known from Azure, the challenge, the resource metadata or IDX10214; or it is a Graph or ARM token. " +
			"api://ID against the bare ID needs Azure's settings or IDX10214 as proof. Or the reply or the log says so, or the server calls itself by its address behind a proxy.",
		LookAlikes: "An expired token, another tenant, a caller that is not allowed. A token that is accepted is right, whatever its aud.",
		Fix:        "Ask for a token for the server's own API, or accept both forms of its id.",
		Explains:   []rules.ID{"token-rejected", "gateway-blocked"},
		Check: rules.FirstOf(auth.OnRefusedToken(audienceFromInside), auth.OnRefusedToken(wrongAudience), onStatedReason(refusedAudience, statedAudience),
			failures.OnError(timeline.AudienceRefused.Signature(), failures.ByHand, wrongAudienceInLog)),
	},
	{
		ID: "token-expired", Layer: rules.SignIn, Severity: rules.Fault,
		Title:      "The token has expired",
		Cause:      "Tokens last about an hour. One that was pasted into a setting or cached for good stops working.",
		Proof:      "A token is refused, and its exp is past or its nbf is still to come.",
		LookAlikes: "A wrong clock on the server is clock-skew.",
		Fix:        "Get a new token. Have agents ask their credential for one on each request, and not once at start-up.",
		Explains:   []rules.ID{"token-rejected", "gateway-blocked"},
		Check: auth.OnRefusedToken(func(c *rules.Case, _ evidence.Exchange, token evidence.Claims) *rules.Finding {
			if !auth.OutOfDate(c, token) {
				return nil
			}
			now := auth.ServerTime(c)
			if token.NotBefore.After(now) {
				return rules.Found("The token is not valid for another %s", words.Duration(token.NotBefore.Sub(now))).
					Citing(rules.FromToken.Cite("nbf", token.NotBefore.Format(time.RFC3339)))
			}
			finding := rules.Found("The token expired %s ago", words.Duration(now.Sub(token.Expires))).
				Citing(rules.FromToken.Cite("exp", token.Expires.Format(time.RFC3339)))
			if strings.HasSuffix(token.Issuer, "accounts.google.com") {
				finding.Do("Get a new identity token, put it where the client reads it, and restart the client", c.Command("gcloud", "auth", "print-identity-token")).
					Advise("It lasts an hour. For longer, have the agent ask its credential on each request, or connect through gcloud run services proxy")
			}
			return finding
		}),
	},
	{
		ID: "issuer-mismatch", Layer: rules.SignIn, Severity: rules.Fault,
		Title:      "The token comes from another issuer",
		Cause:      "It was issued by a tenant or an identity provider that the server does not trust.",
		Proof:      "A token is refused, and its iss is not the one in Azure's settings, the challenge or the metadata; or the reply or the log says so.",
		LookAlikes: "Entra's v1 and v2 issuers of one tenant differ in spelling; that is only a suspect.",
		Fix:        "Get the token from the issuer that the server names.",
		Explains:   []rules.ID{"token-rejected", "gateway-blocked"},
		Check:      rules.FirstOf(auth.OnRefusedToken(wrongIssuer), onStatedReason(refusedIssuer, statedIssuer)),
	},
}

func wrongIssuer(c *rules.Case, _ evidence.Exchange, token evidence.Claims) *rules.Finding {
	finding := rules.Found("The token comes from %s, which the server does not trust", words.Clip(token.Issuer, 120)).Citing(citeIssuer(token.Issuer))
	if !auth.IssuerDiffers(c, token) {
		return nil
	}
	accepted := auth.AcceptedIssuers(c)
	if !accepted.Complete { // the server may trust more issuers than it names
		finding.OnlyRead()
	}
	if c.HasFlag("--issuer") {
		finding.Advise("The server names %s. Sign in there if you trust it with the client's secret, or have the server trust your issuer", words.List(accepted.Values))
	} else if c.SignIn.Value != nil {
		finding.Advise("The issuer that the server names puts another name in its tokens. Configure it with its public URL")
	} else if tenant := auth.TenantOf(accepted.Values[0]); tenant != "" {
		finding.Do("Sign in to the server's tenant, and get the token there", az.LoginTo(c, tenant))
	} else {
		finding.Advise("Get the token from %s. If the two names are one issuer, give it one public URL, and have the server expect exactly that", words.List(accepted.Values))
	}
	if advice := issuers.ProviderOf(c).Issuer; advice != "" && auth.TenantOf(token.Issuer) == "" {
		finding.Advise("%s", advice)
	}
	return finding.Citing(accepted.Cite)
}

func citeIssuer(issuer string) rules.Cite {
	return rules.FromToken.Cite("iss", issuer)
}
