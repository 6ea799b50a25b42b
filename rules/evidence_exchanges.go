package rules

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// first is a probe's first exchange, or the zero value if it was not sent.
func (c *Case) first(probe evidence.Probe) evidence.Exchange {
	x, _ := c.Exchanges.First(probe)
	return x
}

// opening is what every client sends first.
func (c *Case) opening() []evidence.Exchange {
	return append(c.Exchanges.Of(evidence.Initialize, evidence.Initialized, evidence.ListTools), c.legacyRefusals()...)
}

// legacyRefusals show sign-in in front of the old SSE transport, whose route turns a POST away before it looks at the caller.
func (c *Case) legacyRefusals() []evidence.Exchange {
	first := c.first(evidence.Initialize)
	home := c.first(evidence.HomePage)
	if _, moved := guardedPath(first, c.Exchanges[evidence.OtherPath]); moved || c.answers() {
		return nil
	}
	return slices.DeleteFunc(c.Exchanges.Of(evidence.LegacyStream, evidence.LegacyPost), func(x evidence.Exchange) bool {
		aboutCaller := x.Status == http.StatusUnauthorized || x.RefusesCaller() && len(c.Asked.Credentials) > 0
		likeAnyPage := x.Probe == evidence.LegacyStream && x.URL != first.URL && x.Status == home.Status
		return !aboutCaller || likeAnyPage
	})
}

// essentialExchanges are those without which there is no verdict: the opening and the calls that were asked for.
func (c *Case) essentialExchanges() []evidence.Exchange {
	essential := c.opening()
	for _, call := range c.Calls.OrZero() {
		if call.Purpose != evidence.Automatic {
			essential = append(essential, call.Exchange)
		}
	}
	return essential
}

// subjectsThat names the methods and tools whose exchange shows a symptom, so that its cause covers no other failure.
func (c *Case) subjectsThat(shows func(evidence.Exchange) bool) []string {
	var subjects []string
	for _, x := range c.Exchanges.InOrder() {
		if shows(x) {
			subjects = append(subjects, string(x.Probe))
		}
	}
	for _, call := range c.Calls.OrZero() {
		if shows(call.Exchange) {
			subjects = append(subjects, call.Tool)
		}
	}
	return subjects
}

// unanswered holds when nothing at all came back.
func unanswered(x evidence.Exchange) bool {
	return x.Status == 0 && x.Failure != nil && !malformed(x) && !pastLimit(x)
}

func blockedByProxy(x evidence.Exchange) bool {
	return failedWhile(x, evidence.Tunnelling) || x.Status == http.StatusProxyAuthRequired || x.Header["x-squid-error"] != ""
}

func fromDeadUpstream(x evidence.Exchange) bool {
	standard := x.Status >= http.StatusBadGateway && x.Status <= http.StatusGatewayTimeout
	cloudflare := x.Status >= 520 && x.Status <= 530
	return x.Error == nil && (standard || cloudflare)
}

func streamed(x evidence.Exchange) bool {
	return strings.HasPrefix(x.Header["content-type"], "text/event-stream")
}

func failedWhile(x evidence.Exchange, phase evidence.Phase) bool {
	return x.Failure != nil && x.Failure.Phase == phase
}

func ranOutOfTime(x evidence.Exchange) bool { return x.FailedWith(evidence.TimedOut) }
func pastLimit(x evidence.Exchange) bool    { return x.FailedWith(evidence.TooLarge) }
func malformed(x evidence.Exchange) bool    { return x.FailedWith(evidence.Malformed) }

func hasErrorCode(x evidence.Exchange, code int) bool { return x.Error != nil && x.Error.Code == code }

func methodNotFound(x evidence.Exchange) bool {
	return hasErrorCode(x, evidence.MethodNotFound)
}

func aboutSession(x evidence.Exchange) bool {
	return strings.Contains(strings.ToLower(x.Said()), "session")
}

// says reports whether a refusal's body holds a text.
func says(x evidence.Exchange, text evidence.Signature) bool {
	return !x.Succeeded() && fits(text, x.Body)
}

func failsAtTLS(x evidence.Exchange) bool {
	return failedWhile(x, evidence.Securing) && !ranOutOfTime(x) && !x.FailedWith(evidence.Reset)
}

// connectionFailed reports silence, a refusal or a reset from the target itself.
func connectionFailed(x evidence.Exchange) bool {
	return unanswered(x) && !blockedByProxy(x) && !failsAtTLS(x) && !failedWhile(x, evidence.Resolving)
}
