package rules

import (
	"cmp"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

func (c *Case) revision(name string) (evidence.Revision, bool) {
	for _, revision := range c.Azure.Revisions.OrZero() {
		if strings.EqualFold(revision.Name, name) {
			return revision, true
		}
	}
	return evidence.Revision{Name: name}, false
}

// judgedRevision is the revision that the URL is meant to reach.
func (c *Case) judgedRevision() (evidence.Revision, bool) {
	app := c.Azure.App.OrZero()
	return c.revision(cmp.Or(app.PinnedRevision, app.LatestRevision))
}

// unreadyRevision returns the newest revision if it has not taken over, whether it failed or is still starting.
func (c *Case) unreadyRevision() (evidence.Revision, bool) {
	app := c.Azure.App.OrZero()
	newest, known := c.judgedRevision()
	withdrawn := known && !newest.Active && app.MultipleRevisions
	isLatest := newest.Name != "" && strings.EqualFold(newest.Name, app.LatestRevision)
	tookOver := strings.EqualFold(newest.Name, app.LatestReadyRevision)
	return newest, isLatest && !tookOver && !withdrawn && !app.Stopped
}

// ofUnreadyRevision reports whether a line is from a newest revision that has not taken over.
// A saved console log names no revision, and by default is the newest one's.
func (c *Case) ofUnreadyRevision(m moment) bool {
	newest, unready := c.unreadyRevision()
	return unready && (strings.EqualFold(m.Revision, newest.Name) || m.Revision == "" && hasFailed(newest))
}

// rollingOut reports whether the newest revision is still starting.
func (c *Case) rollingOut() bool {
	newest, unready := c.unreadyRevision()
	return unready && !hasFailed(newest)
}

// newestFailed reports whether Resource Manager has given up on the newest revision.
func (c *Case) newestFailed() bool {
	newest, unready := c.unreadyRevision()
	return unready && hasFailed(newest)
}

func stateIs(state string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(state, word) })
}

func takesTraffic(r evidence.Revision) bool { return r.Active && r.TrafficWeight > 0 }

func isStarting(r evidence.Revision) bool {
	return stateIs(r.RunningState, "Activating", "Processing") || stateIs(r.ProvisioningState, "Provisioning")
}

func hasFailed(r evidence.Revision) bool {
	return stateIs(r.ProvisioningState, "Failed") || stateIs(r.RunningState, "Failed", "ActivationFailed", "Degraded") ||
		stateIs(r.HealthState, "Unhealthy") && !isStarting(r)
}

func citeRevision(r evidence.Revision) Cite {
	states := slices.DeleteFunc([]string{r.ProvisioningState, r.RunningState, r.HealthState, r.Details}, func(state string) bool {
		return state == "" || state == "None"
	})
	return citeAzure("revision "+r.Name, "%s", cmp.Or(strings.Join(distinct(states), ", "), "the latest revision, but not the latest ready one"))
}
