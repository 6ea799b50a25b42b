package rules

import (
	"net/http"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

var staleRules = []Rule{
	{
		ID: "stale-session", Layer: Sessions, Severity: Fault,
		Title: "An agent holds a session that the server has forgotten",
		Cause: "Sessions live in the server's memory and a restart ends them. The agent keeps sending its old id and never shakes hands again.",
		Proof: "A fresh handshake works, and either --session-id is refused, or the log shows session refusals (404; 400 on older servers) " +
			"with no client's handshake after the last of them. From the log it is likely, and a warning after 15 quiet minutes.",
		LookAlikes: "Every stateful server refuses a made-up id. Also: 404s just after a DELETE, a client that recovered, replicas, and a moved mount.",
		Fix:        "Restart the agent and whatever calls it. For good, run the server stateless.",
		Explains:   []ID{"agents-not-refreshed", "sessions-in-memory"},
		check:      firstOf(given(probed(evidence.GivenSession), refusedSession), given(logs, staleInLog)),
	},
	{
		ID: "agents-not-refreshed", Layer: Sessions, Severity: Warning,
		Title:      "No agent has reconnected since the server restarted",
		Cause:      "Agents that were connected before the restart hold sessions that no longer exist, and will fail on their next call.",
		Proof:      "The server keeps sessions, and served clients before its newest boot or differs from --baseline, and nobody but the doctor has shaken hands since.",
		LookAlikes: "Clients that had ended their sessions, or that reconnect by themselves on a 404.",
		Fix:        "Restart the agent and whatever calls it. For good, run the server stateless.",
		Explains:   []ID{"sessions-in-memory"},
		check:      firstOf(given2(server, logs, strandedByBoot), given2(server, baseline, strandedByDeploy)),
	},
	{
		ID: "post-delete-noise", Layer: Sessions, Severity: Note,
		Title:      "The 404s after a DELETE are harmless",
		Cause:      "A client ended its session while a few of its requests were still on their way.",
		Proof:      "A handful of session refusals follow a client's successful DELETE, within a minute.",
		LookAlikes: "Refusals that go on, or that follow a restart, are stale-session.",
		Fix:        "Nothing. Answering them with success would hide real stale sessions.",
		check: given(logs, func(c *Case, _ []evidence.Log) *Finding {
			for _, path := range c.endpointPaths() {
				if noise := c.refusalsAt(path).noise; len(noise) > 0 {
					latest, _ := last(noise)
					return found("%s just after a client's DELETE: harmless", counted(noise.total(), "refusal")).citing(latest.quote())
				}
			}
			return nil
		}),
	},
}

func (c *Case) restartAgents(f *Finding) *Finding {
	f.advise("Restart or redeploy the agent, and whatever calls it. Restarting the server again does not help")
	const stateless = "For good, run the server stateless (stateless_http=True in FastMCP and the Python SDK), unless its tools ask the client for input"
	if _, fastMCP := last(c.current(frameworkBanner)); fastMCP && c.onContainerApps() {
		return f.do(stateless, c.azApp("update", "--set-env-vars", "FASTMCP_STATELESS_HTTP=true"))
	}
	return f.advise(stateless)
}

func refusedSession(c *Case, x evidence.Exchange) *Finding {
	if !x.RefusesSession() {
		return nil
	}
	fresh, _ := c.Exchanges.First(evidence.ListTools)
	finding := found("The server does not know the client's session, while a fresh handshake works").citing(citeExchange(x), citeExchange(fresh))
	return c.restartAgents(finding).verifiedBy("Check with the id that the restarted agent holds", c.again("--session-id", "NEW_ID"))
}

// endpointPaths are the paths whose refusals can be about sessions: the one that
// answered, or without a URL, those at which the log shows MCP to be served.
func (c *Case) endpointPaths() []string {
	if c.Target.URL != "" {
		if !c.keepsSessions() {
			return nil
		}
		return []string{pathOf(c.Server.OrZero().URL)}
	}
	if boot, booted := last(c.current(bootLine)); booted && boot.Fields["url"] != "" {
		return []string{pathOf(boot.Fields["url"])}
	}
	return slices.DeleteFunc(c.loggedPaths(), func(path string) bool { return !c.traffic(path).shookHands() })
}

// refusals are a path's session refusals in the serving revision or boot.
type refusals struct {
	// open have no handshake after them; noise came just after a DELETE.
	open, noise visits
}

const (
	noiseCount  = 10
	noiseWindow = time.Minute
)

func (c *Case) refusalsAt(path string) refusals {
	var r refusals
	var sinceRefusal visits
	var deleted *visit
	var afterDelete int64
	for _, v := range c.traffic(path).where(func(v visit) bool { return c.superseded(v.end()) == "" }) {
		switch refused := v.Method == http.MethodPost && c.meansUnknownSession(v.Status); {
		case v.endedSession():
			deleted, afterDelete = &v, 0
		case refused && deleted != nil && afterDelete+v.Count <= noiseCount && v.Last.Time.Sub(deleted.Last.Time) <= noiseWindow:
			r.noise, afterDelete = append(r.noise, v), afterDelete+v.Count
		case refused:
			r.open, sinceRefusal = append(r.open, v), nil
		default:
			if sinceRefusal = append(sinceRefusal, v); sinceRefusal.shookHands() {
				r.open, sinceRefusal, deleted = nil, nil, nil
			}
		}
	}
	return r
}

// meansUnknownSession goes by what this server answered to a made-up id. So on most
// servers the 400 with which server/discover falls back is no refusal.
func (c *Case) meansUnknownSession(status int) bool {
	if madeUp, sent := c.Exchanges.First(evidence.MadeUpSession); sent {
		return status == madeUp.Status
	}
	return status == http.StatusNotFound || status == http.StatusBadRequest
}

func staleInLog(c *Case, _ []evidence.Log) *Finding {
	if given, sent := c.Exchanges.First(evidence.GivenSession); sent && given.Answered {
		return nil // live evidence outranks the log
	}
	for _, path := range c.endpointPaths() {
		open := c.refusalsAt(path).open
		latest, refused := last(open)
		// Any stray request without a session gets a 400, so one proves nothing.
		if !refused || latest.Status == http.StatusBadRequest && (open.total() < 2 || c.Target.URL == "" && !c.traffic(path).shookHands()) {
			continue
		}
		return c.describeStale(open, latest)
	}
	return nil
}

func (c *Case) describeStale(open visits, latest visit) *Finding {
	finding := found("A client keeps a session that the server has lost: %s refused, and no handshake since", counted(open.total(), "request")).held(Likely)
	if boot, booted := c.boot(); booted && boot.before(open[0].start()) {
		finding.Summary = "A client keeps a session from before the restart: " + counted(open.total(), "request") + " refused, and no handshake since"
		finding.citing(boot.quote())
	}
	c.restartAgents(finding.citing(latest.quote()))
	if fresh, sent := c.Exchanges.First(evidence.Initialize); sent && fresh.Answered {
		finding.citing(citeExchange(fresh))
	}
	settle := c.again("--session-id", "ID")
	if age, dated := c.age(latest.end()); dated && age > quietFor {
		return finding.history("last seen "+c.ago(latest.end())).verifiedBy("The id that the agent holds settles it", settle)
	}
	if latest.log.Truncated {
		return finding.history("the log is incomplete, and may miss a recovery").verifiedBy("The id that the agent holds settles it", settle)
	}
	return finding.verifiedBy("Once the agent has made a call, check again", c.again())
}

func strandedByBoot(c *Case, s evidence.Server, _ []evidence.Log) *Finding {
	boot, booted := c.boot()
	if !booted || !c.keepsSessions() || boot.log.Truncated {
		return nil
	}
	traffic := c.traffic(pathOf(s.URL))
	earlier := traffic.where(func(v visit) bool { return v.end().before(boot.moment) && v.succeeded() })
	served, wasServed := last(earlier)
	if !wasServed || earlier.allEnded() || !earlier.shookHands() && earlier.total() < 2 || c.clientsReturned(s) {
		return nil
	}
	return c.restartAgents(found("The server has restarted since it last served a client, and none has reconnected").citing(served.quote(), boot.quote()))
}

// allEnded reports whether every client that shook hands also said goodbye.
func (vs visits) allEnded() bool {
	final, _ := last(vs)
	opened := vs.where(func(v visit) bool { return v.is(http.MethodPost, http.StatusAccepted) })
	return final.endedSession() && vs.where(visit.endedSession).total() >= opened.total()
}

// clientsReturned reports whether the serving revision has had clients since its newest boot.
func (c *Case) clientsReturned(s evidence.Server) bool {
	recent := c.traffic(pathOf(s.URL)).where(func(v visit) bool { return v.succeeded() && !c.retired(v.end()) })
	if boot, booted := c.boot(); booted {
		recent = recent.since(boot.moment)
	}
	return recent.shookHands() || recent.total() > noiseCount
}

func strandedByDeploy(c *Case, s evidence.Server, before evidence.Evidence) *Finding {
	restart, restarted := c.restartSince(before)
	if !restarted || !newCase(&before, c.shell).keepsSessions() || !c.keepsSessions() || c.clientsReturned(s) {
		return nil
	}
	return c.restartAgents(found("The deploy restarted a server that keeps sessions, so connected agents have lost theirs").held(Likely).citing(restart))
}
