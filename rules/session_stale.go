package rules

import (
	"cmp"
	"net/http"

	"mcpdoctor/probes/evidence"
)

var staleRules = []Rule{
	{
		ID: "stale-session", Layer: Sessions, Severity: Fault,
		Title: "An agent holds a session that the server has forgotten",
		Cause: "Sessions live in the server's memory and a restart ends them. The agent keeps sending its old id and never shakes hands again.",
		Proof: "A fresh handshake works, and either --session-id is refused as a made-up id is, or the log shows session refusals (404; 400 on older servers) " +
			"with no client's handshake after the last of them. From the log it is likely; a warning after 15 quiet minutes, " +
			"or for a single refusal, unless a restart cut a session off and no client in the log has ever recovered.",
		LookAlikes: "Every stateful server refuses a made-up id. Also: 404s just after a DELETE, a client that recovered, replicas, and a moved mount.",
		Fix:        "Restart the agent and whatever calls it. For good, run the server stateless.",
		Explains:   []ID{"agents-not-refreshed", "sessions-in-memory"},
		check:      firstOf(given(givenSession, refusedSession), given(logs, staleInLog)),
	},
	{
		ID: "agents-not-refreshed", Layer: Sessions, Severity: Warning,
		Title:      "No agent has reconnected since the server restarted",
		Cause:      "Agents that were connected before the restart hold sessions that no longer exist, and will fail on their next call.",
		Proof:      "The server keeps sessions, and served clients before its newest boot or differs from --baseline, and nobody but the doctor has shaken hands since.",
		LookAlikes: "Clients that had ended their sessions, or that reconnect by themselves on a 404.",
		Fix:        "Restart the agent and whatever calls it. For good, run the server stateless.",
		Explains:   []ID{"sessions-in-memory"},
		check:      firstOf(givenBoth(server, logs, strandedByBoot), givenBoth(server, baseline, strandedByDeploy)),
	},
	{
		ID: "post-delete-noise", Layer: Sessions, Severity: Note,
		Title:      "The 404s after a DELETE are harmless",
		Cause:      "A client ended its session while a few of its requests were still on their way.",
		Proof:      "A handful of session refusals follow a client's successful DELETE, within a minute.",
		LookAlikes: "Refusals that go on, or that follow a restart, are stale-session.",
		Fix:        "Nothing. Answering them with success would hide real stale sessions.",
		check:      given(logs, noiseAfterDelete),
	},
}

func (c *Case) adviseRestartingAgents(f *Finding) *Finding {
	f.advise("Restart or redeploy the agent, and whatever calls it. Restarting the server again does not help")
	const stateless = "For good, run the server stateless (stateless_http=True in FastMCP and the Python SDK), unless its tools ask the client for input"
	if _, fastMCP := last(c.current(frameworkBanner)); fastMCP && c.onContainerApps() {
		return f.do(stateless, c.updateContainer(c.mainContainer(), "--set-env-vars", "FASTMCP_STATELESS_HTTP=true"))
	}
	return f.advise(stateless)
}

// givenSession is the reply to --session-id, unless that shows the session to be neither known nor lost.
func givenSession(c *Case) evidence.Fact[evidence.Exchange] {
	fact := probed(evidence.GivenSession)(c)
	fresh := c.first(evidence.ListTools)
	if x, sent := fact.Get(); sent && fresh.Answered && !x.Answered && !c.disowns(x) {
		return evidence.Missing[evidence.Exchange](evidence.Gap{What: "The session of --session-id", Why: brief("it gave " + x.Outcome()), Required: true})
	}
	return fact
}

// disowns holds for a known refusal of a session, and for whatever else this server answers to a made-up id.
func (c *Case) disowns(x evidence.Exchange) bool {
	fresh := c.first(evidence.ListTools)
	madeUp := c.first(evidence.MadeUpSession)
	likeMadeUp := !x.Answered && x.Failure == nil && x.Status == madeUp.Status && !c.throttled(x)
	return x.RefusesSession() || fresh.Answered && likeMadeUp
}

func refusedSession(c *Case, x evidence.Exchange) *Finding {
	if !c.disowns(x) {
		return nil
	}
	fresh := c.first(evidence.ListTools)
	finding := found("The server does not know the client's session, while a fresh handshake works").citing(citeExchange(x), citeExchange(fresh))
	return c.adviseRestartingAgents(finding).verifiedBy("Check with the id that the restarted agent holds", c.again("--session-id", "NEW_ID"))
}

func staleInLog(c *Case, _ []evidence.Log) *Finding {
	if c.first(evidence.GivenSession).Answered {
		return nil // live evidence outranks the log
	}
	for _, path := range c.endpointPaths() {
		if r := c.refusalsAt(path); c.pointsToSession(r) {
			return c.describeStale(r)
		}
	}
	return nil
}

// pointsToSession sets aside the 400 that any stray request without a session gets.
func (c *Case) pointsToSession(r refusals) bool {
	switch {
	case len(r.open) == 0:
		return false
	case r.open[0].Status == http.StatusNotFound:
		return true
	case r.open.total() == 1:
		return r.stranded && !r.recovers
	}
	return r.stranded || c.Target.URL != "" // a probe has shown 400 to be this server's answer to an unknown id
}

func (c *Case) describeStale(r refusals) *Finding {
	latest, _ := last(r.open)
	finding := found("A client keeps a session that the server has lost").held(Likely)
	if boot, booted := c.boot(); booted && boot.before(r.open[0].start()) {
		finding.Summary = "A client keeps a session from before the restart"
		finding.citing(citeBoot(boot))
	}
	finding.Summary += ": " + counted(r.open.total(), "request") + " refused, and no handshake since"
	c.adviseRestartingAgents(finding.citing(latest.quote()))
	if fresh := c.first(evidence.Initialize); fresh.Answered {
		finding.citing(citeExchange(fresh))
	}
	if why := c.whyMaybeNotStale(r, latest); why != "" {
		settle := c.recheck(cmp.Or(c.Target.URL, "URL"), "--session-id", "ID")
		return finding.doubted(why).verifiedBy("The id that the agent holds settles it", settle)
	}
	return finding.verifiedBy("Once the agent has made a call, check again", c.again())
}

func (c *Case) whyMaybeNotStale(r refusals, latest visit) string {
	age, dated := c.age(latest.end())
	switch lone := r.open.total() == 1; {
	case dated && age > quietFor:
		return "last seen " + c.ago(latest.end())
	case latest.log.Truncated:
		return "the log is incomplete, and may miss a recovery"
	case lone && r.recovers:
		return "a handshake followed the earlier refusals in this log"
	case lone && !r.stranded:
		return "it may be a stray request"
	}
	return ""
}

func noiseAfterDelete(c *Case, _ []evidence.Log) *Finding {
	for _, path := range c.endpointPaths() {
		r := c.refusalsAt(path)
		if latest, noisy := last(r.noise); noisy && !c.pointsToSession(r) {
			return found("%s just after a client's DELETE: harmless", counted(r.noise.total(), "refusal")).citing(latest.quote())
		}
	}
	return nil
}

// citeBoot says why a line such as a banner is quoted.
func citeBoot(boot logged) Cite {
	cite := boot.quote()
	cite.Text += " (the restart)"
	return cite
}
