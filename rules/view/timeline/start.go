package timeline

import (
	"net/http"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/view/hosting"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/rollout"
	"mcpdoctor/rules/view/services"
)

// startUp is how long after a boot's first line the server may still be starting.
const startUp = 2 * time.Minute

// WhileStarting reports whether a line was logged after a boot began and before the server listened.
func WhileStarting(c *rules.Case, m Moment) bool {
	stage, booted := LatestStage(c, m)
	if !booted || stage.Is(Listening) || stage.Is(startedUp) || stage.Is(ShuttingDown) {
		return false
	}
	return !servedBetween(stage.Moment, m) && (stage.Time.IsZero() || m.Time.Sub(stage.Time) < startUp)
}

func servedBetween(from, to Moment) bool {
	return slices.ContainsFunc(from.Log.Requests, func(r evidence.Request) bool {
		return r.Last.Kind != evidence.HTTP && r.Last.Replica == from.Replica && from.Order < r.Last.Order && r.First.Order < to.Order
	})
}

// OfRunningProcess is like a line that is not superseded. It also holds for what a program logs as it loads, before the first line of its boot.
func OfRunningProcess(c *rules.Case, m Moment) bool {
	if Superseded(c, m) == "" {
		return true
	}
	boot, booted := bootBehind(c, m)
	if !booted || m.Revision != "" || !boot.SameStream(m) || servedBetween(m, boot.Moment) || !m.Time.IsZero() && boot.Time.Sub(m.Time) > startUp {
		return false
	}
	return !slices.ContainsFunc([]Lines{ContainerStarted, ProcessStarted, Listening, ShuttingDown, Stopped, Exited}, func(ofOtherRun Lines) bool {
		return slices.ContainsFunc(Events(c, ofOtherRun), func(l Line) bool { return l.SameStream(m) && m.Before(l.Moment) && l.Before(boot.Moment) })
	}) && !boot.Is(ContainerStarted)
}

// BeforeRequests reports whether a line is from a start that the log shows: before the server listened, or right after and before any request.
func BeforeRequests(c *rules.Case, m Moment) bool {
	const soon = 5
	if !HadServed(c, m) {
		_, booted := LatestStage(c, m)
		return booted || BeganAfter(c, m)
	}
	stage, staged := LatestStage(c, m)
	if !staged || servedBetween(stage.Moment, m) {
		return false
	}
	return WhileStarting(c, m) || stage.Is(ShuttingDown) && BeganAfter(c, m) || !stage.Is(ShuttingDown) && m.Order-stage.Order <= soon && m.Time.Sub(stage.Time) < startUp
}

// CameUpAfter reports whether the revision that logged a line went on to listen or to serve a request.
func CameUpAfter(c *rules.Case, m Moment) bool {
	if EndedMCPProcess(c, m) {
		return false
	}
	failing := rollout.KeepsFailing(c, m.Replica)
	later := func(other Moment) bool {
		return m.Before(other) && other.Container != hosting.AuthSidecar && other.Kind != evidence.HTTP && services.RoleOf(c, other.Log, other.Place) == services.Server &&
			(m.Revision == other.Revision || m.Revision == "" || other.Revision == "") && (m.Replica == other.Replica || !failing)
	}
	return slices.ContainsFunc(slices.Concat(Events(c, Listening), Events(c, startedUp)), func(l Line) bool { return later(l.Moment) }) ||
		slices.ContainsFunc(m.Log.Requests, func(r evidence.Request) bool { return !mayBeRouters(r) && later(Moment{r.Last, m.Log}) })
}

// BeganAfter reports whether the replica that logged a line went on to any word of a start.
func BeganAfter(c *rules.Case, m Moment) bool {
	signs := []Lines{FrameworkBanner, ProcessStarted, Listening, announced, announcedInWords, SaysStarting, SaysStarted, StartStep, StdioLine}
	return slices.ContainsFunc(signs, func(sign Lines) bool {
		return slices.ContainsFunc(Events(c, sign), func(l Line) bool { return l.SameStream(m) && m.Before(l.Moment) })
	})
}

// mayBeRouters holds for what a platform's router logs, beside the server's lines, when nothing takes a request.
func mayBeRouters(r evidence.Request) bool {
	return r.Status == http.StatusBadGateway || r.Status == http.StatusServiceUnavailable
}

// EndsLog reports whether no more follows a line than the rest of a message, and the words of a shutdown or of the platform.
func (m Moment) EndsLog() bool {
	const closingLines = 12
	return m.Order >= m.Log.Lines-closingLines
}

// WhileStopping reports whether a line was logged after the server began to shut down.
func WhileStopping(c *rules.Case, m Moment) bool {
	stage, _ := LatestStage(c, m)
	return stage.Is(ShuttingDown)
}

// HadServed reports whether the replica that logged a line had listened, or served a request, before it.
func HadServed(c *rules.Case, m Moment) bool {
	_, listened := Latest(c, m, Listening, startedUp)
	return listened || servedBetween(Moment{evidence.Place{Order: -1, Replica: m.Replica}, m.Log}, m)
}

// RecoveredAfter reports whether the replica that logged a line went on to say that it is connected or ready.
func RecoveredAfter(c *rules.Case, m Moment) bool {
	return slices.ContainsFunc(Events(c, recovered), func(l Line) bool { return l.SameStream(m) && m.Before(l.Moment) })
}

// AtRevisionStart reports whether a line is among the first of a revision that the log shows from its start.
func AtRevisionStart(c *rules.Case, m Moment) bool {
	return slices.ContainsFunc(m.Log.Revisions, func(r evidence.RevisionSpan) bool {
		_, booted := LatestStage(c, m)
		return r.Name == m.Revision && booted && m.Time.Sub(r.First) < startUp
	})
}

// WhyOver says why a failure to start no longer describes the deployment, or returns "".
// A newer boot alone is no reason: a crash loop is made of them.
func WhyOver(c *rules.Case, m Moment) string {
	switch {
	case Retired(c, m):
		return Superseded(c, m)
	case CameUpAfter(c, m):
		return "the server has started since"
	case Outlived(c, m):
		return "the server answers now"
	}
	return ""
}

// Outlived reports whether the probes disprove a line that says the server is not up.
// They cannot when an older revision or another replica answered in place of the one that wrote it.
func Outlived(c *rules.Case, m Moment) bool {
	return replies.Runs(c) && !OfUnreadyRevision(c, m) && !rollout.KeepsFailing(c, m.Replica) && !ofFailedRollout(c, m)
}

// FailedRollout returns the platform's word that a new revision did not start, if a log that is not old ends with it.
// Where the platform itself was asked, its answer counts instead.
func FailedRollout(c *rules.Case) (Line, bool) {
	const recent = time.Hour
	line, said := lists.Last(InService(c, RolloutFailed))
	if _, asked := c.Deployment.Get(); asked || !said {
		return Line{}, false
	}
	old := !line.Log.Last.IsZero() && c.CollectedAt.Sub(line.Log.Last) > recent || !line.Time.IsZero() && c.CollectedAt.Sub(line.Time) > recent
	return line, !old && line.EndsLog() && !CameUpAfter(c, line.Moment)
}

// ofFailedRollout reports whether a line is from the start that the platform gave up on.
func ofFailedRollout(c *rules.Case, m Moment) bool {
	end, failed := FailedRollout(c)
	return failed && m.Log == end.Log && m.Revision == end.Revision && !CameUpAfter(c, m)
}
