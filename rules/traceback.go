package rules

import (
	"cmp"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

var (
	tracebackStart = signature("traceback-start", "", "Traceback (most recent call last)")
	chainLink      = signature("exception-chained", "", "The above exception was", "During handling of the above")
	// mainFrame, as a traceback's first frame, shows that nothing caught the exception.
	mainFrame = signature("main-frame", `File "[^"]+", line \d+, in (?:<module>|_run_module_as_main)`, "in <module>", "in _run_module_as_main")
	// lastGasp is what a runtime prints with or after the exception that ends it.
	lastGasp = signature("last-gasp", `^Node\.js v\d+\.\d+\.\d+$|^Unhandled exception\. |Application startup failed|Worker failed to boot`,
		"Node.js v", "Unhandled exception. ", "Application startup failed", "Worker failed to boot")
	// launchFailure ends a process without an exception.
	launchFailure = signature("launch-failure",
		`(?P<exception>Error loading ASGI app.*|\[Errno \d+\] error while attempting to bind.*|^\S*python[\d.]*: (?:can't open file|No module named) .*|`+
			`^exec \S+: (?:exec format error|no such file or directory)|^panic: .*)`,
		"Error loading ASGI app", "attempting to bind", "can't open file", "No module named", "exec format error", "no such file or directory", "panic: ")

	tracebackSignatures = []evidence.Signature{tracebackStart, chainLink, mainFrame, lastGasp, launchFailure}
)

// traceback is a chain of logged exceptions, each raised while the one before was handled.
type traceback []logged

func (t traceback) first() logged { return t[0] }
func (t traceback) final() logged { return t[len(t)-1] }

// messageLines is how far an exception's message may run on.
const messageLines = 3

// holds reports whether a line is one of the exceptions or part of their messages.
func (t traceback) holds(m moment) bool {
	return slices.ContainsFunc(t, func(exception logged) bool {
		return m.follows(exception.moment) && m.Order-exception.Order <= messageLines
	})
}

// follows reports whether m comes soon enough after an earlier line of its stream to be part of one traceback.
func (m moment) follows(earlier moment) bool {
	return m.sameStream(earlier) && earlier.Order <= m.Order && m.Order-earlier.Order < tracebackLines &&
		(earlier.Time.IsZero() || m.Time.Sub(earlier.Time) < 5*time.Second)
}

// tracebacks groups the logged exceptions, oldest first.
func (c *Case) tracebacks() []traceback {
	exceptions := slices.Concat(c.events(exceptionLine), c.events(launchFailure))
	slices.SortStableFunc(exceptions, func(a, b logged) int { return a.compare(b.moment) })
	var all []traceback
	for _, exception := range slices.DeleteFunc(exceptions, func(l logged) bool { return l.Container == authSidecar }) {
		previous := len(all) - 1
		for previous >= 0 && !all[previous].first().sameStream(exception.moment) {
			previous--
		}
		if previous >= 0 && c.chained(all[previous].final().moment, exception.moment) {
			all[previous] = append(all[previous], exception)
		} else {
			all = append(all, traceback{exception})
		}
	}
	return all
}

// chainLines is how far "During handling of the above exception" may follow that exception.
const chainLines = 12

func (c *Case) chained(cause, effect moment) bool {
	link, linked := c.latest(effect, chainLink)
	return linked && effect.follows(cause) && cause.Order <= link.Order && link.Order-cause.Order <= chainLines
}

// uncaught reports whether the log shows that a traceback ended its process.
func (c *Case) uncaught(t traceback) bool {
	end := t.final()
	if end.is(launchFailure) {
		return true
	}
	opens := func(frame logged) bool {
		return end.follows(frame.moment) && c.isFirstFrame(frame) && c.noExceptionBetween(frame.moment, t.first().moment)
	}
	closes := func(gasp logged) bool {
		return gasp.follows(end.moment) && c.noExceptionBetween(end.moment, gasp.moment)
	}
	return slices.ContainsFunc(c.events(mainFrame), opens) || slices.ContainsFunc(c.events(lastGasp), closes)
}

func (c *Case) isFirstFrame(frame logged) bool {
	start, started := c.latest(frame.moment, tracebackStart)
	return started && frame.Order-start.Order <= 1
}

func (c *Case) noExceptionBetween(from, to moment) bool {
	return !slices.ContainsFunc(c.events(exceptionLine), func(l logged) bool {
		return from.Order < l.Order && l.Order < to.Order && l.sameStream(to)
	})
}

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
	_, upgraded := upgradeBehind(exception.text)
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
