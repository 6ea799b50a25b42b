package signin

import (
	"cmp"
	"slices"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/remedy/az"
	"mcpdoctor/rules/view/auth"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/hosting"
	"mcpdoctor/rules/view/issuers"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/words"
)

var plainAudience = evidence.Pattern(`^[\w][\w.:/-]*$`)

func wrongAudience(c *rules.Case, x evidence.Exchange, token evidence.Claims) *rules.Finding {
	confidence := auth.AudienceProof(c, x, token)
	if confidence == "" {
		return nil
	}
	accepted, held := auth.AcceptedAudiences(c, x), cmp.Or(words.List(token.Audiences), "no audience")
	if name := auth.MicrosoftAPI(token); name != "" {
		held = name + " (" + held + ")"
	}
	finding := rules.Found("The token is for %s, not for this server", held).WithConfidence(confidence).Citing(auth.CiteAudience(token))
	fit := auth.FitOf(token, accepted)
	if len(accepted.Values) > 0 && fit != auth.AudienceAccepted {
		verb := "names "
		if accepted.Complete {
			verb = "accepts "
		}
		finding.Summary = "The token is for " + held + ", and the server " + verb + words.List(accepted.Values)
		finding.Citing(accepted.Cite)
	}
	if other := wrongKind(c, x, token); other != nil {
		other.Summary += "; it is for " + held
		return other.Citing(auth.CiteAudience(token))
	}
	if fit == auth.AudienceOtherForm {
		return acceptBothForms(c, finding, token)
	}
	if forThisURL(c, token) && auth.SuggestedAudience(c) == "" {
		if chain := c.OAuth.OrZero(); ofOtherSite(c, chain) {
			return adviseOnOtherSite(c, finding, chain).Advise(expectOwnURL, held)
		}
		return finding.Advise(expectOwnURL, held)
	}
	if advice := issuers.ProviderOf(c).Audience; advice != "" {
		finding.Advise("%s", advice)
	}
	if resource := c.SignIn.OrZero().Resource; resource != "" {
		return finding.Advise("The issuer was asked for the resource %s and did not put it in aud. Turn on resource indicators (RFC 8707) there, "+
			"or map that audience to the client or its scope, or have the server accept the token's audience", clipURL(resource))
	}
	audience := auth.SuggestedAudience(c)
	if audience == "" {
		return finding.Advise("Have the client ask its identity provider for a token for this server, or add the token's audience to those that the server accepts")
	}
	finding.Advise("Have the agent ask for the scope %s/.default", audience)
	fetch := az.GetToken(c, audience)
	if fetch == "" {
		return finding.VerifiedBy("Check with such a token", c.Again(rules.WithoutToken(), rules.With("--audience", audience)))
	}
	return finding.Do("To get such a token here", c.Script("export MCPDOCTOR_TOKEN=$("+fetch+")", "$env:MCPDOCTOR_TOKEN = "+fetch)).
		VerifiedBy("Check with the new token", c.Again(rules.WithoutToken()))
}

func acceptBothForms(c *rules.Case, finding *rules.Finding, token evidence.Claims) *rules.Finding {
	const why = "Entra's v2 tokens carry the bare id, and its v1 tokens the api:// form. Accept both"
	config, enabled := auth.EasyAuth(c)
	audiences := lists.Distinct(slices.Concat(config.Audiences, token.Audiences))
	if !enabled || !hosting.OnContainerApps(c) || !lists.Every(audiences, plainAudience().MatchString) {
		return finding.Advise(why)
	}
	return finding.Do(why+"; this list keeps the present ones", az.SetAudiences(c, audiences))
}

func wrongAudienceInLog(c *rules.Case, seen failures.ErrorMatch) *rules.Finding {
	if _, refused := auth.FindRefusal(c); refused && c.Token.Value != nil {
		return nil // the token in hand has been judged on its claims
	}
	finding := rules.Found("The server refuses a caller's token for its audience").WithConfidence(rules.Likely)
	if audience := seen.Fields["audience"]; audience != "" {
		finding.Summary += ", " + words.Clip(audience, 120)
	}
	if replies.Answers(c) {
		// An earlier check with another token leaves the same line.
		finding.Summary += "; this check was admitted"
		finding.WithSeverity(rules.Warning)
	}
	return finding.VerifiedBy("Check with the caller's own token", c.Again(rules.WithoutToken(), rules.With("--token-env", "AGENT_TOKEN")))
}
