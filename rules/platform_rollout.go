package rules

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

var rolloutRules = []Rule{
	{
		ID: "old-revision-serving", Layer: Platform, Severity: Fault,
		Title: "The deploy did not land",
		Cause: "Container Apps keeps the previous revision in service when a new one never gets ready, so every probe passes on the old code.",
		Proof: "Resource Manager shows the newest revision as failed or unhealthy while an older one answers. " +
			"A warning if the failed revision was given no traffic on purpose.",
		LookAlikes: "A revision that is still starting is rollout-pending. When the logs say why it failed, that cause is named instead.",
		Fix:        "Read the failed revision's console and system logs, mend the cause and deploy again.",
		Explains:   []ID{"not-mcp"},
		check:      given(revisions, judgeOldRevision),
	},
	{
		ID: "rollout-pending", Layer: Platform, Severity: Warning, Inconclusive: true,
		Title:      "The newest revision is still starting",
		Cause:      "Until the new revision is ready, answers come from the old one or from nobody, and say nothing of the deploy.",
		Proof:      "Resource Manager shows a newest revision that is neither ready nor failed.",
		LookAlikes: "A revision that crashes also counts as starting for some minutes; its logs then give the fault.",
		Fix:        "Check with --wait, which holds on until the newest revision answers.",
		Explains:   []ID{"upstream-down", "unreachable", "not-mcp"},
		check:      given(containerApp, judgePendingRollout),
	},
	{
		ID: "cold-start", Layer: Platform, Severity: Warning,
		Title: "The first request waits for the server to start",
		Cause: "An app that has scaled to zero starts a replica for the first request, and an agent may give up before it answers.",
		Proof: "The handshake takes 2 s or more and the tool list under a fifth of that. " +
			"Inconclusive when the handshake times out while Resource Manager shows a start from zero replicas.",
		LookAlikes: "A crash loop times out too, but its revision is unhealthy or restarts. A slow network slows every request.",
		Fix:        "Keep one replica running, or shorten the start.",
		Explains:   []ID{"upstream-down", "unreachable"},
		check:      firstOf(given(handshake, judgeStartFromZero), given(probed(evidence.ListTools), judgeSlowFirstAnswer)),
	},
}

func judgeOldRevision(c *Case, _ []evidence.Revision) *Finding {
	app := c.Azure.App.OrZero()
	if !c.newestFailed() || c.down() || app.LatestReadyRevision == "" || app.PinnedRevision != "" {
		return nil
	}
	newest, _ := c.judgedRevision()
	older, _ := c.revision(app.LatestReadyRevision)
	finding := found("The newest revision %s failed, so %s still serves the old code", newest.Name, older.Name).about(wholeServer).
		citing(citeRevision(newest), citeRevision(older)).
		do("Read why it failed", c.showLogs(newest.Name)).
		do("If that is empty, read what the platform did with it", c.showSystemLog()).
		verifiedBy("Deploy again, and wait for the new revision", c.againWaiting())
	if app.MultipleRevisions && newest.TrafficWeight == 0 {
		finding.as(Warning)
	}
	return finding
}

func judgePendingRollout(c *Case, app evidence.ContainerApp) *Finding {
	if !c.rollingOut() {
		return nil
	}
	newest, _ := c.judgedRevision()
	finding := found("The newest revision %s is still starting", newest.Name).about(wholeServer).citing(citeRevision(newest))
	if app.LatestReadyRevision != "" && c.runs() {
		finding.Summary += ", so the answers came from " + app.LatestReadyRevision
	}
	return finding.do("Follow its start", c.showLogs(newest.Name)).verifiedBy("Wait for it", c.againWaiting())
}

func judgeStartFromZero(c *Case, x evidence.Exchange) *Finding {
	app, known := c.Azure.App.Get()
	serving, listed := c.revision(cmp.Or(app.PinnedRevision, app.LatestReadyRevision))
	waited := x.Status == http.StatusGatewayTimeout || ranOutOfTime(x) && failedWhile(x, evidence.Waiting)
	scalesToZero := known && !app.Stopped && app.MinReplicas <= 0
	if !waited || c.answers() || !scalesToZero || !listed || !c.wakesUp(serving) {
		return nil
	}
	finding := found("%s is starting from zero replicas and did not answer within %s", app.Name, span(cmp.Or(x.Duration, c.Asked.Timeout))).
		held(Likely).inconclusive().about(wholeServer).citing(citeExchange(x), citeRevision(serving))
	return c.adviseWarmReplica(finding).verifiedBy("Wait for the replica", c.againWaiting())
}

// wakesUp reports whether a revision has no replica but those that the check itself may have started.
func (c *Case) wakesUp(r evidence.Revision) bool {
	established := func(replica evidence.Replica) bool {
		return replica.Restarts > 0 || replica.Ready && c.CollectedAt.Sub(replica.Created) > c.Asked.Timeout+time.Minute
	}
	fromZero := r.ReplicaCount == 0 || len(r.Replicas) > 0 || isStarting(r) || stateIs(r.RunningState, "ScaledToZero")
	return r.Active && !hasFailed(r) && fromZero && !slices.ContainsFunc(r.Replicas, established)
}

// slowAnswer is well past what DNS, TLS and a distant region add to a first request.
const slowAnswer = 2 * time.Second

func judgeSlowFirstAnswer(c *Case, second evidence.Exchange) *Finding {
	first := c.first(evidence.Initialize)
	if !first.Answered || !second.Answered || first.Duration < slowAnswer || second.Duration > first.Duration/5 {
		return nil
	}
	timed := func(x evidence.Exchange) Cite {
		return Cite{FromProbe, requestLine(x), "answered in " + span(x.Duration)}
	}
	finding := found("The first answer took %s and the next %s, as when a server starts on demand", span(first.Duration), span(second.Duration)).
		held(Likely).about(wholeServer).citing(timed(first), timed(second))
	switch app, known := c.Azure.App.Get(); {
	case known && app.MinReplicas > 0:
		return finding.held(Possible).advise("The app keeps %s running, so look for work that the server does on its first request", counted(app.MinReplicas, "replica"))
	case c.onContainerApps():
		return c.adviseWarmReplica(finding)
	}
	return finding
}

func (c *Case) adviseWarmReplica(finding *Finding) *Finding {
	return finding.do("Keep one replica running; it is billed while idle", c.azApp("update", "--min-replicas", "1"))
}
