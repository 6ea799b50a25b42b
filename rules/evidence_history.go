package rules

import (
	"slices"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
)

// newestBoot returns the first line of the newest boot, so that an error logged
// while the server starts belongs to that boot.
func (c *Case) newestBoot() (logged, bool) {
	var boot logged
	var booted bool
	for _, stage := range slices.Backward(bootStages) {
		for _, line := range slices.Backward(c.events(stage)) {
			ofSidecar := line.Container == authSidecar || strings.Contains(line.text, authSidecar)
			if ofSidecar || c.retired(line.moment) || c.isWorker(line) {
				continue
			}
			if !booted || boot.before(line.moment) || c.opensSameBoot(line, boot) {
				boot, booted = line, true
			}
			break
		}
	}
	return boot, booted
}

// isWorker recognises the start of one of several workers, which is no boot of the server.
func (c *Case) isWorker(line logged) bool {
	before, _ := c.latest(line.moment, parentStarted, listening, containerStarted)
	return line.is(processStarted) && before.is(parentStarted)
}

// opensSameBoot reports whether a line of an earlier stage belongs to the boot that is known so far.
func (c *Case) opensSameBoot(line, boot logged) bool {
	between := func(other logged) bool { return line.before(other.moment) && other.before(boot.moment) }
	return line.before(boot.moment) && !slices.ContainsFunc(c.events(listening), between) &&
		!slices.ContainsFunc(c.events(processStarted), between) && !slices.ContainsFunc(c.events(shuttingDown), between)
}

// superseded says why a line no longer describes the deployment, or returns "".
func (c *Case) superseded(m moment) string {
	if m.Revision != "" {
		if c.staged(m.Revision) {
			return "logged by the revision " + m.Revision + ", which is given no traffic"
		}
		if c.retired(m) {
			return "logged by the older revision " + m.Revision
		}
		return ""
	}
	if boot, booted := c.boot(); booted && m.before(boot.moment) {
		return "logged before the newest boot"
	}
	return ""
}

// retired reports whether a line came from a revision that has been replaced.
func (c *Case) retired(m moment) bool {
	if m.Revision == "" {
		return false
	}
	if app, known := c.Azure.App.Get(); known {
		return c.retiredInAzure(app, m.Revision)
	}
	i := slices.IndexFunc(m.log.Revisions, func(r evidence.RevisionSpan) bool { return r.Name == m.Revision })
	return i >= 0 && slices.ContainsFunc(m.log.Revisions, func(other evidence.RevisionSpan) bool {
		return c.replaced(m.log.Revisions[i], other)
	})
}

func (c *Case) retiredInAzure(app evidence.ContainerApp, name string) bool {
	is := func(other string) bool { return strings.EqualFold(name, other) }
	switch {
	case app.PinnedRevision != "":
		return !is(app.PinnedRevision)
	case is(app.LatestRevision) || is(app.LatestReadyRevision):
		return c.staged(name)
	}
	return !app.MultipleRevisions || !slices.ContainsFunc(c.Azure.Revisions.OrZero(), func(r evidence.Revision) bool {
		return is(r.Name) && takesTraffic(r)
	})
}

// staged reports whether a revision is the newest and ready, while others are given all the traffic.
func (c *Case) staged(name string) bool {
	app := c.Azure.App.OrZero()
	revision, listed := c.revision(name)
	splitsTraffic := app.MultipleRevisions && app.PinnedRevision == ""
	newestAndReady := listed && revision.Name == app.LatestRevision && revision.Name == app.LatestReadyRevision
	return splitsTraffic && newestAndReady && !takesTraffic(revision) && slices.ContainsFunc(c.Azure.Revisions.OrZero(), takesTraffic)
}

// draining is how long a replaced revision may go on logging.
const draining = 5 * time.Minute

// replaced judges from the log alone. Two revisions that share the traffic both log to its end.
func (c *Case) replaced(old, next evidence.RevisionSpan) bool {
	if !next.First.After(old.First) {
		return false
	}
	listened := slices.ContainsFunc(c.events(listening), func(l logged) bool { return l.Revision == next.Name })
	return old.Last.Before(next.First) || next.Last.Sub(old.Last) > draining || listened && old.Last.Sub(next.First) < draining
}

// dated makes a logged finding history, with its age, if there is a reason to.
func (c *Case) dated(finding *Finding, m moment, why string) *Finding {
	if why == "" || finding.past {
		return finding
	}
	return finding.history(strings.TrimSuffix(why+", "+c.ago(m), ", "))
}
