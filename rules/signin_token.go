package rules

import (
	"cmp"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
)

var (
	audienceRefused = signature("audience-refused", `IDX10214(?:.*?Audiences: '(?P<audience>[^'\[]+)')?`, "IDX10214")
	callerRefused   = signature("caller-refused", "", "does not match any of the allowed applications")
)

// azureCLI signs in every user of `az`. Allowing it would admit the whole tenant.
const azureCLI = "04b07795-8ddb-461a-bbee-02f9e1bf7b46"

// onRefusedToken judges a token that was refused and whose claims can be read.
func onRefusedToken(judge func(*Case, evidence.Exchange, evidence.Claims) *Finding) check {
	return onRefusal(func(c *Case, x evidence.Exchange) *Finding {
		token, decoded := c.Token.Get()
		if !decoded || c.lacksFunctionsKey(x) {
			return nil
		}
		if finding := judge(c, x, token); finding != nil {
			return finding.citing(citeExchange(x))
		}
		return nil
	}).passingOnlyIf(sentReadableToken)
}

var tokenRules = []Rule{
	{
		ID: "audience-mismatch", Layer: SignIn, Severity: Fault,
		Title: "The token is for another audience",
		Cause: "Sign-in compares the token's aud claim with the audiences that it accepts, and refuses the request before the server sees it.",
		Proof: "A token is refused, and its aud is not among those known from Azure, the challenge, the resource metadata or IDX10214; or it is a Graph or ARM token. " +
			"api://ID against the bare ID needs Azure's settings or IDX10214 as proof.",
		LookAlikes: "An expired token, another tenant, a caller that is not allowed. A token that is accepted is right, whatever its aud.",
		Fix:        "Ask for a token for the server's own API, or accept both forms of its id.",
		Explains:   []ID{"token-rejected", "gateway-blocked"},
		check:      firstOf(onRefusedToken(wrongAudience), onError(audienceRefused, byHand, wrongAudienceInLog)),
	},
	{
		ID: "token-expired", Layer: SignIn, Severity: Fault,
		Title:      "The token has expired",
		Cause:      "Tokens last about an hour. One that was pasted into a setting or cached for good stops working.",
		Proof:      "A token is refused, and its exp is past or its nbf is still to come.",
		LookAlikes: "A wrong clock on this machine.",
		Fix:        "Get a new token. Have agents ask their credential for one on each request, and not once at start-up.",
		Explains:   []ID{"token-rejected", "gateway-blocked"},
		check: onRefusedToken(func(c *Case, _ evidence.Exchange, token evidence.Claims) *Finding {
			if !c.outOfDate(token) {
				return nil
			}
			if token.NotBefore.After(c.CollectedAt) {
				return found("The token is not valid for another %s", span(token.NotBefore.Sub(c.CollectedAt))).
					citing(Cite{FromToken, "nbf", token.NotBefore.Format(time.RFC3339)})
			}
			return found("The token expired %s ago", span(c.CollectedAt.Sub(token.Expires))).citing(Cite{FromToken, "exp", token.Expires.Format(time.RFC3339)})
		}),
	},
	{
		ID: "issuer-mismatch", Layer: SignIn, Severity: Fault,
		Title:      "The token comes from another issuer",
		Cause:      "It was issued by a tenant or an identity provider that the server does not trust.",
		Proof:      "A token is refused, and its iss is not the one in Azure's settings, the challenge or the metadata; or the reply says IDX10205.",
		LookAlikes: "Entra's v1 and v2 issuers of one tenant differ in spelling; that is only a suspect.",
		Fix:        "Get the token from the issuer that the server names.",
		Explains:   []ID{"token-rejected", "gateway-blocked"},
		check:      onRefusedToken(wrongIssuer),
	},
	{
		ID: "caller-not-allowed", Layer: SignIn, Severity: Fault,
		Title:      "The calling application is not on the allow-list",
		Cause:      "The token is sound, and the application that asked for it is not among allowedApplications. A hosted agent calls with its own identity, not its project's.",
		Proof:      "403 for a token whose audience, issuer and lifetime are in order, or Azure's settings leave its azp or appid out; or the sign-in sidecar logs such a refusal.",
		LookAlikes: "With --audience the caller is this machine's sign-in, and the agent may well be allowed.",
		Fix:        "Add the agent's application id to allowedApplications, and keep those that are there.",
		Explains:   []ID{"token-rejected"},
		check:      firstOf(onRefusedToken(unlistedCaller), onError(callerRefused, byHand, unlistedCallerInLog)),
	},
	{
		ID: "auth-config-stale", Layer: SignIn, Severity: Fault,
		Title:      "The sign-in sidecar runs with old settings",
		Cause:      "The sidecar reads its settings when a replica starts, so a change does not reach the replicas that are running.",
		Proof:      "Azure's settings admit the token's audience, issuer and caller, and it is still refused.",
		LookAlikes: "The server's own check of the token, behind the sidecar. A refusal that is cached for about a minute.",
		Fix:        "Restart the serving revision.",
		Explains:   []ID{"token-rejected"},
		check:      onRefusedToken(staleSidecar),
	},
	{
		ID: "token-rejected", Layer: SignIn, Severity: Fault,
		Title:      "The credential is refused",
		Cause:      "Nothing that can be seen from outside says why.",
		Proof:      "401 or 403 although a credential was sent. The finding lists what was ruled out.",
		LookAlikes: "A wrong audience, issuer, caller or lifetime, where the token or the server gives those away.",
		Fix:        "Check that the credential is current and meant for this server. The server's log has its reason: pass --logs.",
		check:      onRefusal(rejectedCredential).passingOnlyIf(sentCredential),
	},
}

func wrongIssuer(c *Case, x evidence.Exchange, token evidence.Claims) *Finding {
	finding := found("The token comes from %s, which the server does not trust", clip(token.Issuer, 120)).citing(Cite{FromToken, "iss", brief(token.Issuer)})
	if !c.issuerDiffers(token) {
		if strings.Contains(x.Body, "IDX10205") {
			return finding
		}
		return nil
	}
	accepted := c.acceptedIssuers()
	if tenant := tenantOf(accepted.values[0]); tenant != "" {
		finding.do("Sign in to the server's tenant, and get the token there", c.command("az", "login", "--tenant", tenant))
	}
	return finding.citing(accepted.cite)
}

func staleSidecar(c *Case, x evidence.Exchange, token evidence.Claims) *Finding {
	auth, enabled := c.easyAuth()
	accepted := c.acceptedAudiences(x)
	admitted := enabled && fitOf(token, accepted) == audienceAccepted && canonical(auth.Issuer) == canonical(token.Issuer) &&
		!c.flawed(token) && !auth.LimitsPrincipals
	notTheSidecar := x.Error != nil || c.challenge("error") != "" || blockedByGateway(x)
	if !admitted || notTheSidecar {
		return nil
	}
	app := c.Azure.App.OrZero()
	revision := nameOr(cmp.Or(app.PinnedRevision, app.LatestReadyRevision), "REVISION")
	return found("Azure's settings admit this token, and the running revision still refuses it").held(Likely).
		citing(citeAudience(token), accepted.cite).do("Restart the revision; connected agents lose their sessions", c.azApp("revision restart", "--revision", revision))
}

func rejectedCredential(c *Case, x evidence.Exchange) *Finding {
	if c.lacksToken(x) || c.lacksFunctionsKey(x) {
		return nil
	}
	finding := found("The server refuses the credential in %s with %d", listed(c.Asked.Credentials), x.Status).citing(citeRefusal(x))
	if c.lacksScope() {
		finding.advise("Ask for a token with the scope %s", clip(cmp.Or(c.challenge("scope"), "that the server requires"), 200))
	}
	if onFunctions(x) && c.Token.Value == nil {
		finding.advise("Send the present value of the system key mcp_extension; a function key does not open this path")
	}
	if token, decoded := c.Token.Get(); decoded {
		return c.ruleOutClaims(finding, x, token)
	}
	return finding
}

// ruleOutClaims adds what is in order with a refused token, and what is only suspect.
func (c *Case) ruleOutClaims(finding *Finding, x evidence.Exchange, token evidence.Claims) *Finding {
	var sound []string
	if !c.outOfDate(token) {
		sound = append(sound, "lifetime")
	}
	if issuers := c.acceptedIssuers(); len(issuers.values) > 0 && !c.issuerDiffers(token) {
		sound = append(sound, "issuer's tenant")
		if strings.Contains(token.Issuer, "sts.windows.net") && strings.Contains(issuers.values[0], "/v2.0") {
			finding.advise("A suspect: this is a v1 token and the server names a v2 issuer. Set requestedAccessTokenVersion to 2 in the API's registration")
		}
	}
	if fitOf(token, c.acceptedAudiences(x)) == audienceAccepted {
		sound = append(sound, "audience")
	}
	if len(sound) > 0 {
		finding.citing(Cite{FromToken, "claims", "ruled out: its " + listed(sound)})
	}
	return c.suspectOtherForm(finding, x, token)
}
