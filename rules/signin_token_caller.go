package rules

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

func unlistedCaller(c *Case, x evidence.Exchange, token evidence.Claims) *Finding {
	auth, enabled := c.easyAuth()
	otherCause := c.outOfDate(token) || c.issuerDiffers(token) || c.audienceProof(x, token) != "" || c.lacksScope()
	// Without Azure's settings, the status is all that points to the caller.
	suspected := !enabled && x.Status == http.StatusForbidden && token.Caller != "" && !blockedByGateway(x) && !aboutRights().MatchString(x.Said())
	if otherCause || !suspected && !c.callerUnlisted(token) {
		return nil
	}
	finding := found("The token's application %s is not allowed to call", token.Caller).citing(Cite{FromToken, "azp", brief(token.Caller)})
	if enabled {
		finding.citing(citeAzure("auth config", "allows %s", cmp.Or(listed(auth.Callers), "no application")))
	} else {
		finding.held(Likely)
	}
	if strings.EqualFold(token.Caller, azureCLI) || c.Asked.Audience != "" && slices.Contains(developerTools, strings.ToLower(token.Caller)) {
		finding.Summary = "This machine's sign-in tool (" + token.Caller + ") is not allowed to call; the agent may well be"
		return finding.advise("Check with a token of the agent or of an allowed service principal. Do not allow the tool itself: that admits every user of it").
			verifiedBy("Check with that token", c.withoutCredentialFlags().again("--token-env", "AGENT_TOKEN"))
	}
	if c.Asked.Audience != "" {
		finding.Summary += "; that is this machine's identity, not the agent's"
	}
	return c.suspectOtherForm(c.allowCaller(finding, token.Caller), x, token)
}

// aboutRights is a 403 that gives a reason of its own.
var aboutRights = evidence.Pattern(`(?i)scope|\broles?\b`)

var callerInLine = evidence.Pattern(`(?i)(?:appid|azp|application|client ?id)\W{1,6}(` + guidPattern + `)`)

// developerTools are public clients that anyone in a tenant signs in through: az and azd, Azure PowerShell, VS Code.
var developerTools = []string{azureCLI, "1950a258-227b-4e31-a9cf-717495945fc2", "aebc6443-996d-45c2-90f0-388ff96faa56"}

func unlistedCallerInLog(c *Case, s sighting) *Finding {
	auth, _ := c.easyAuth()
	ids := anyGUID().FindAllString(s.text, -1)
	// The doctor's own refusals are logged too, and those of a caller that has been added since.
	settled := slices.Concat(developerTools, auth.Callers, []string{c.Token.OrZero().Caller})
	if overlap(ids, settled, canonical) {
		return nil
	}
	caller := "AGENT_APP_ID"
	finding := found("Sign-in refuses a caller that is not among the allowed applications").held(Likely)
	if named := callerInLine().FindStringSubmatch(s.text); named != nil {
		caller = named[1]
		finding.Summary += ", " + caller
	} else if _, refused := c.refusal(); refused && c.Token.Value != nil {
		return nil // the line names nobody, and may be about this very check
	}
	return c.allowCaller(finding, caller).verifiedBy("Once the agent has made a call, check again", c.again())
}

const allowedApplications = "identityProviders.azureActiveDirectory.validation.defaultAuthorizationPolicy.allowedApplications"

// allowCaller gives a command only where the present list is known, since the command replaces it.
func (c *Case) allowCaller(finding *Finding, caller string) *Finding {
	caller = guidOr(caller, "AGENT_APP_ID")
	auth, enabled := c.easyAuth()
	switch {
	case enabled && every(auth.Callers, onlyGUID().MatchString):
		callers := strings.Join(append(slices.Clone(auth.Callers), caller), ",")
		return finding.do("If it should be allowed, add it; this list keeps the present ones", c.azApp("auth update", "--set", allowedApplications+"=["+callers+"]"))
	case c.onContainerApps():
		return finding.do("If it should be allowed, add "+caller+" to this list. After az login, the check prints the command that does",
			c.azApp("auth show", "--query", allowedApplications))
	}
	return finding.advise("If it should be allowed, add %s to the server's allowed applications", caller)
}
