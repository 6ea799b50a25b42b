package rules

import (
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

// tracebackLines is how far a tool's name may precede its exception.
const tracebackLines = 400

// headerOf finds the "Error calling tool" line whose traceback holds a moment.
func (c *Case) headerOf(m moment) (logged, bool) {
	header, headed := c.latest(m, toolErrorLine)
	if !headed || !m.follows(header.moment) {
		return logged{}, false
	}
	restart, restarted := c.latestStage(m)
	return header, !restarted || restart.Order < header.Order
}

func (c *Case) toolBehind(m moment) string {
	if header, headed := c.headerOf(m); headed {
		return header.Fields["tool"]
	}
	return ""
}
