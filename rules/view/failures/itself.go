package failures

import (
	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/urls"
)

var (
	// onTheWay are the statuses that a proxy or a CDN gives, and neverArrived the words of a request that got none.
	onTheWay     = evidence.Pattern(`^(?:40[45]|50[234]|52\d)$`)
	neverArrived = evidence.Pattern(`(?i)connect|resolve|ENOTFOUND|EAI_AGAIN|timed? ?out|certificate|SSL|redirect|Just a moment`)
)

// SuspectOwnAddress leads a fix with the way round through the front, if a tool's request went to the address that was checked.
func (f *Failure) SuspectOwnAddress(c *rules.Case, finding *rules.Finding) {
	host, status := f.Detail("host"), f.Detail("status")
	// Several services may share one address, or this machine's, each on its own port.
	own := host != "" && f.Detail("address") == urls.AuthorityOf(c.Target.URL)
	if !own || len(f.Tools()) == 0 || !onTheWay().MatchString(status) && !f.Chain.Fits(neverArrived()) {
		return
	}
	finding.AdviseFirst("The tool calls " + f.Detail("address") + ", the server's own outer address, which may lead elsewhere or nowhere from inside. " +
		"Give its own requests a separate base URL: http://127.0.0.1 with the port that the app listens on, or the API's service name")
}
