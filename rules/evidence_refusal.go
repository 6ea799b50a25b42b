package rules

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// refusal returns the 401 or 403 that is about who is asking, and not about the Host, the Origin or the address.
func (c *Case) refusal() (evidence.Exchange, bool) {
	for _, x := range c.essentialExchanges() {
		_, forHost := hostAllowListOf(x)
		forGateway := blockedByGateway(x) && !refusedByTokenPolicy(x)
		beforeSignIn := forHost || forGateway || restrictedByAddress(x) || c.refusesOrigin(x) || says(x, unavailablePage) || blockedByProxy(x)
		aboutTool := x.Probe == evidence.CallTool && x.Status == http.StatusForbidden
		if x.RefusesCaller() && !beforeSignIn && !aboutTool {
			return x, true
		}
	}
	return evidence.Exchange{}, false
}

// onRefusal judges a refused handshake, and passes one that was not refused.
func onRefusal(judge func(*Case, evidence.Exchange) *Finding) check {
	return given(reached, func(c *Case, _ evidence.Exchange) *Finding {
		if x, refused := c.refusal(); refused {
			return judge(c, x)
		}
		return nil
	})
}

// reached is the handshake, if it got as far as the server's sign-in.
func reached(c *Case) evidence.Fact[evidence.Exchange] {
	if _, refused := c.refusal(); refused || c.answers() {
		return handshake(c)
	}
	return evidence.Fact[evidence.Exchange]{Gap: c.Server.Gap}
}

func (c *Case) sent(credential string) bool {
	return slices.ContainsFunc(c.Asked.Credentials, func(name string) bool { return strings.EqualFold(name, credential) })
}

func (c *Case) challenge(parameter string) string { return c.OAuth.OrZero().Challenge[parameter] }

func onFunctions(x evidence.Exchange) bool {
	return strings.HasPrefix(pathOf(x.URL), "/runtime/webhooks/")
}

// lacksFunctionsKey holds when the Functions host itself refuses. It names no realm, and
// refuses a sound token too, which built-in authentication in front has let through.
func (c *Case) lacksFunctionsKey(x evidence.Exchange) bool {
	challenged := strings.Contains(x.Header["www-authenticate"], "=")
	if !onFunctions(x) || challenged || c.sent("x-functions-key") || c.sent("code") {
		return false
	}
	token, decoded := c.Token.Get()
	return !decoded || x.Body == "" && !c.flawed(token) && c.audienceProof(x, token) == ""
}

// lacksToken holds when the server asks for a bearer token and got none, or got no credential at all.
func (c *Case) lacksToken(x evidence.Exchange) bool {
	wantsBearer := len(c.OAuth.OrZero().Challenge) > 0 && !c.sent("Authorization")
	return (len(c.Asked.Credentials) == 0 || wantsBearer) && !c.lacksFunctionsKey(x)
}

// turnedAway holds when a guard or one of the doctor's own limits kept a method from being judged.
func (c *Case) turnedAway(x evidence.Exchange) bool {
	refusal, refused := c.refusal()
	return c.hindered(x) || refused && refusal.Status == x.Status
}
