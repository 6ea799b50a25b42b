package rules

import (
	"cmp"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

// startUp is how long after a boot's first line the server may still be starting.
const startUp = 2 * time.Minute

// whileStarting reports whether a line was logged after a boot began and before the server listened.
func (c *Case) whileStarting(m moment) bool {
	stage, booted := c.latestStage(m)
	if !booted || stage.is(listening) || stage.is(startedUp) || stage.is(shuttingDown) {
		return false
	}
	return !c.servedBetween(stage.moment, m) && (stage.Time.IsZero() || m.Time.Sub(stage.Time) < startUp)
}

func (c *Case) servedBetween(from, to moment) bool {
	return slices.ContainsFunc(from.log.Requests, func(r evidence.Request) bool {
		return r.Last.Kind != evidence.HTTP && r.Last.Replica == from.Replica && from.Order < r.Last.Order && r.First.Order < to.Order
	})
}

// cameUpAfter reports whether the revision that logged a line went on to listen or to serve a request.
func (c *Case) cameUpAfter(m moment) bool {
	later := func(other moment) bool {
		return m.before(other) && other.Container != authSidecar && other.Kind != evidence.HTTP &&
			(m.Revision == other.Revision || m.Revision == "" || other.Revision == "")
	}
	return slices.ContainsFunc(slices.Concat(c.events(listening), c.events(startedUp)), func(l logged) bool { return later(l.moment) }) ||
		slices.ContainsFunc(m.log.Requests, func(r evidence.Request) bool { return later(moment{r.Last, m.log}) })
}

// crashes returns the tracebacks that ended a process, oldest first.
func (c *Case) crashes() []traceback {
	return slices.DeleteFunc(c.tracebacks(), func(t traceback) bool {
		end := t.final().moment
		if _, headed := c.headerOf(end); headed {
			return true
		}
		atStart := c.whileStarting(end) || c.failedToLoad(t.final())
		return !c.uncaught(t) && (!atStart || c.cameUpAfter(end) || c.outlived(end))
	})
}

// failedToLoad recognises a crash by its exception alone, for a log that lacks the lines around it.
func (c *Case) failedToLoad(exception logged) bool {
	_, listened := c.latest(exception.moment, listening, startedUp)
	_, upgraded := releaseBehind(exception.text)
	return (upgraded || exception.is(moduleMissing) && c.down()) && !listened && len(exception.log.Requests) == 0
}

// whyOver says why a failure to start no longer describes the deployment, or returns "".
// A newer boot alone is no reason: a crash loop is made of them.
func (c *Case) whyOver(m moment) string {
	switch {
	case c.retired(m):
		return c.superseded(m)
	case c.cameUpAfter(m):
		return "the server has started since"
	case c.outlived(m):
		return "the server answers now"
	}
	return ""
}

// whyCrashIsOver is whyOver for one of the crashes, which a later one also replaces.
func (c *Case) whyCrashIsOver(crashes []traceback, i int) string {
	end := crashes[i].final().moment
	replaces := func(later traceback) bool {
		return end.before(later.final().moment) && !c.retired(later.final().moment)
	}
	stdio, spoke := last(c.current(stdioLine))
	if slices.ContainsFunc(crashes[i+1:], replaces) || spoke && end.before(stdio.moment) {
		return cmp.Or(c.whyOver(end), "a later boot failed for another reason")
	}
	return c.whyOver(end)
}
