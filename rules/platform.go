package rules

import (
	"net/http"
	"slices"

	"mcpdoctor/probes/evidence"
)

// wholeServer is the subject of a finding that is about the server's being up, not about one tool.
const wholeServer = string(evidence.Initialize)

// brokenByError lists what an exception in the server's code can break, depending on where it is raised.
var brokenByError = []ID{"tool-failed", "method-failed", "server-error", "boot-crash"}

// gatewayFailed reports a proxy's word that nothing behind it answered.
func gatewayFailed(x evidence.Exchange) bool {
	return slices.Contains([]int{http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout}, x.Status)
}

// connectionFailed reports silence, a refusal or a reset from the target itself.
func connectionFailed(x evidence.Exchange) bool {
	return x.Status == 0 && x.Failure != nil && x.Failure.Phase != evidence.Tunnelling && x.Failure.Phase != evidence.Resolving &&
		slices.Contains([]evidence.FailureKind{evidence.Refused, evidence.Reset, evidence.TimedOut}, x.Failure.Kind)
}

// down reports whether the probes found no process behind the URL.
func (c *Case) down() bool {
	x, sent := c.Exchanges.First(evidence.Initialize)
	return sent && !c.answers() && (gatewayFailed(x) || connectionFailed(x))
}

// runs reports whether a reply came from the app itself. Redirects and refusals may come from what stands before it.
func (c *Case) runs() bool {
	x, _ := c.Exchanges.First(evidence.Initialize)
	fromFront := x.Status/100 == 3 || slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests}, x.Status)
	return c.answers() || x.Status != 0 && !gatewayFailed(x) && !fits(unavailablePage, x.Body) && !fromFront
}

// outlived reports whether the probes disprove a line that says the server is not up.
// They cannot when an older revision answered in place of the one that wrote it.
func (c *Case) outlived(m moment) bool { return c.runs() && !c.ofUnreadyRevision(m) }
