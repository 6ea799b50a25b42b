package rules

import (
	"cmp"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

var plainAudience = evidence.Pattern(`^[\w][\w.:/-]*$`)

func citeAudience(token evidence.Claims) Cite {
	return Cite{FromToken, "aud", brief(cmp.Or(strings.Join(token.Audiences, ", "), "absent"))}
}

func wrongAudience(c *Case, x evidence.Exchange, token evidence.Claims) *Finding {
	confidence := c.audienceProof(x, token)
	if confidence == "" {
		return nil
	}
	accepted, held := c.acceptedAudiences(x), cmp.Or(listed(token.Audiences), "no audience")
	if name := microsoftAPI(token); name != "" {
		held = name + " (" + held + ")"
	}
	finding := found("The token is for %s, not for this server", held).held(confidence).citing(citeAudience(token))
	fit := fitOf(token, accepted)
	if len(accepted.values) > 0 && fit != audienceAccepted {
		finding.Summary = "The token is for " + held + ", and the server accepts " + listed(accepted.values)
		finding.citing(accepted.cite)
	}
	if fit == audienceOtherForm {
		return c.acceptBothForms(finding, token)
	}
	audience := c.suggestedAudience()
	if audience == "" {
		return finding.advise("Have the client ask its identity provider for a token for this server")
	}
	fetch := c.command("az", "account", "get-access-token", "--resource", audience, "--query", "accessToken", "-o", "tsv")
	return finding.advise("Have the agent ask for the scope %s/.default", audience).
		do("To get such a token here", c.script("export MCPDOCTOR_TOKEN=$("+fetch+")", "$env:MCPDOCTOR_TOKEN = "+fetch)).
		verifiedBy("Check with the new token", c.withoutCredentialFlags().again())
}

func (c *Case) acceptBothForms(finding *Finding, token evidence.Claims) *Finding {
	const why = "Entra's v2 tokens carry the bare id, and its v1 tokens the api:// form. Accept both"
	auth, enabled := c.easyAuth()
	audiences := distinct(slices.Concat(auth.Audiences, token.Audiences))
	if !enabled || !every(audiences, plainAudience().MatchString) {
		return finding.advise(why)
	}
	return finding.do(why+"; this list keeps the present ones", c.azApp("auth microsoft update", "--allowed-token-audiences", strings.Join(audiences, ",")))
}

func wrongAudienceInLog(c *Case, s sighting) *Finding {
	if _, refused := c.refusal(); refused && c.Token.Value != nil {
		return nil // the token in hand has been judged on its claims
	}
	finding := found("The server refuses a caller's token for its audience").held(Likely)
	if audience := s.fields["audience"]; audience != "" {
		finding.Summary += ", " + clip(audience, 120)
	}
	if c.answers() {
		// An earlier check with another token leaves the same line.
		finding.Summary += "; this check was admitted"
		finding.as(Warning)
	}
	return finding.verifiedBy("Check with the caller's own token", c.withoutCredentialFlags().again("--token-env", "AGENT_TOKEN"))
}

// suspectOtherForm adds the suspicion that nothing outside the server can prove.
func (c *Case) suspectOtherForm(finding *Finding, x evidence.Exchange, token evidence.Claims) *Finding {
	if accepted := c.acceptedAudiences(x); fitOf(token, accepted) == audienceOtherForm {
		finding.advise("A suspect: the token is for %s and the server names %s. Accept both forms", listed(token.Audiences), listed(accepted.values))
	}
	return finding
}
