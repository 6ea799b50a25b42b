package failures

import (
	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/view/timeline"
)

// ofExtras is what a server's tools do not depend on.
var ofExtras = evidence.Pattern(`(?i)telemetry|\botel\b|otlp|tracing|metric|sentry|analytics|posthog|\.env\b|for updates|deprecat|log(?:ging)? (?:file|dir)|\bbrowser\b`)

// BeforeServing returns the errors, in whatever words, that the running process logged before it took requests, and has not got over.
func BeforeServing(c *rules.Case) []*Failure {
	return lists.Only(All(c), func(f *Failure) bool {
		if !f.Logged() || f.Crashed || len(f.Tools()) > 0 || f.ofProxy() || c.ClaimOn(f.identity()).Harmless || f.Chain.Fits(ofExtras()) {
			return false
		}
		// After a kill, only its place in an earlier start tells an error of the new process from the old one's last.
		return timeline.OfRunningProcess(c, f.Last()) && timeline.BeforeRequests(c, f.first()) && !timeline.RecoveredAfter(c, f.Last())
	})
}
