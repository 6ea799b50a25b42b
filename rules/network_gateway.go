package rules

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// These are matched against replies only, so no log is searched for them.
var (
	ipRestriction = signature("ip-restriction", "", "RBAC: access denied", "Ip Forbidden", "web app you have attempted to reach has blocked your access")
	apimRefusal   = signature("apim-refusal", "", "subscription key", "Out of call volume quota", "Out of bandwidth quota",
		"Unable to match incoming request to an operation", "Invalid JWT.", `"statusCode": 403`, `"statusCode": 404`)
	firewallPage = signature("waf-page", "", "Your request was blocked", "The request is blocked", "Attention Required!", "Just a moment...",
		"you have been blocked", "Microsoft-Azure-Application-Gateway", "Request blocked.", "The requested URL was rejected", "Incapsula incident",
		"edgesuite", "error code: 10")
)

var gatewayRules = []Rule{
	{
		ID: "ip-restricted", Layer: Network, Severity: Fault,
		Title:      "An IP restriction refuses this machine",
		Cause:      "The ingress admits listed addresses only. Despite the wording, no Azure role or token is involved.",
		Proof:      "403 with \"RBAC: access denied\", or App Service's \"Ip Forbidden\".",
		LookAlikes: "This machine is not the agent: the agent's own address may be admitted.",
		Fix:        "Check from an admitted network, or add a rule for the caller's egress address.",
		check:      given(handshake, judgeIPRestriction).passingOnlyIf(gotReply),
	},
	{
		ID: "gateway-blocked", Layer: Network, Severity: Fault,
		Title:      "A gateway or web firewall refuses the request",
		Cause:      "The request never reached the server, so its log shows nothing.",
		Proof:      "API Management's own refusal (key, quota, policy, no such operation), or a web firewall's block page.",
		LookAlikes: "The server's own 401 or 403. A firewall may treat agents differently from this machine.",
		Fix:        "Send the key that the gateway wants, or have its policy admit MCP clients.",
		Explains:   []ID{"not-mcp", "upstream-down", "token-rejected", "method-failed", "tool-failed"},
		check:      given(handshake, gatewayRefusal).passingOnlyIf(gotReply),
	},
}

func judgeIPRestriction(c *Case, x evidence.Exchange) *Finding {
	if !restrictedByAddress(x) {
		return nil
	}
	finding := found("The ingress refuses this machine's address; agents elsewhere may be admitted").citing(citeExchange(x))
	if ingress := c.Azure.App.OrZero().Ingress; ingress != nil && len(ingress.IPRules) > 0 {
		return c.adviseOnIPRules(finding, ingress.IPRules)
	}
	if c.onContainerApps() {
		finding.do("See which addresses are admitted; check from one of them, or add the caller's", c.azApp("ingress access-restriction list"))
	}
	return finding
}

func gatewayRefusal(c *Case, _ evidence.Exchange) *Finding {
	for _, x := range c.essentialExchanges() {
		foundElsewhere := x.Status == http.StatusNotFound && c.answers()
		wantsToken := refusedByTokenPolicy(x) && c.lacksToken(x)
		if blockedByGateway(x) && !foundElsewhere && !wantsToken {
			return describeGateway(c, x).citing(citeExchange(x)).covering(c.subjectsThat(blockedByGateway)...)
		}
	}
	return nil
}

func restrictedByAddress(x evidence.Exchange) bool {
	return x.Status == http.StatusForbidden && (says(x, ipRestriction) || x.Header["x-ms-forbidden-ip"] != "")
}

func (c *Case) adviseOnIPRules(f *Finding, ipRules []evidence.IPRule) *Finding {
	var ranges []string
	for _, rule := range ipRules {
		ranges = append(ranges, rule.Range)
	}
	// Azure allows no mix of Allow and Deny rules.
	if !slices.ContainsFunc(ipRules, func(r evidence.IPRule) bool { return r.Allow }) {
		return f.citing(citeAzure("ingress", "denies %s", listed(ranges))).
			do("Remove the rule that denies the caller", c.azApp("ingress access-restriction remove", "--rule-name", "RULE"))
	}
	return f.citing(citeAzure("ingress", "admits only %s", listed(ranges))).
		do("Check from an admitted network, or add the caller's address beside the existing rules",
			c.azApp("ingress access-restriction set", "--rule-name", "NEW_RULE", "--ip-address", "ADDRESS/32", "--action", "Allow"))
}

func blockedByGateway(x evidence.Exchange) bool {
	if x.Error != nil || tooManyRequests(x) || restrictedByAddress(x) {
		return false
	}
	byAPIM := x.Status/100 == 4 && says(x, apimRefusal)
	byFirewall := x.Status == http.StatusForbidden && says(x, firewallPage)
	challenged := x.Header["cf-mitigated"] != "" || x.Header["x-amzn-waf-action"] != ""
	return byAPIM || byFirewall || challenged
}

// refusedByTokenPolicy holds for API Management's validate-jwt, where the token's claims may tell more.
func refusedByTokenPolicy(x evidence.Exchange) bool {
	return x.RefusesCaller() && says(x, apimRefusal) && strings.Contains(x.Body, "JWT")
}

func describeGateway(c *Case, x evidence.Exchange) *Finding {
	const keyHeader = "Ocp-Apim-Subscription-Key"
	switch {
	case strings.Contains(x.Body, "missing subscription key"):
		return found("API Management wants a subscription key, and none was sent").
			advise("Send the key in the %s header, here and from the agent", keyHeader).
			verifiedBy("Check again with the key", c.again("-H")+c.script(` "`+keyHeader+`: $APIM_KEY"`, ` "`+keyHeader+`: $env:APIM_KEY"`))
	case strings.Contains(x.Body, "subscription key"):
		return found("API Management refuses the subscription key").advise("Use the key of an active subscription that includes this API")
	case x.Status == http.StatusNotFound:
		return found("API Management has no operation for POST %s", pathOf(x.URL)).advise("Correct the URL, or add a POST operation for this path to the API")
	case refusedByTokenPolicy(x):
		return found("API Management's validate-jwt policy refuses the token").advise("Compare the policy's audiences, issuers and required claims with the token's")
	case says(x, apimRefusal):
		return found("An API Management policy refuses the request").advise("Trace the request in API Management to see which policy, and correct it or the request")
	}
	return found("A web firewall (%s) blocks the request", clip(cmp.Or(x.Header["server"], "unnamed"), 60)).
		advise("Have the firewall's owner exempt POST %s from its bot and body rules", pathOf(x.URL))
}
