package rules

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

var transportReused = signature("transport-reused", "", "Server already initialized", "cannot be reused across requests", "Already connected to a transport")

var sessionRules = []Rule{
	{
		ID: "session-not-shared", Layer: Sessions, Severity: Fault,
		Title: "Replicas do not share sessions",
		Cause: "Each replica or worker knows only the sessions that it opened, so requests fail at random.",
		Proof: "A session that was just opened is refused on some follow-ups, sent on new connections. " +
			"A warning when Azure shows that a stateful server may scale past one replica.",
		LookAlikes: "With a stale session a fresh one always works. With a dropped header no follow-up does.",
		Fix:        "Run the server stateless, or as one replica with one worker. Cookie affinity helps only clients that keep cookies.",
		Explains:   []ID{"stale-session", "method-failed", "method-missing", "tool-failed", "get-stream-broken", "sessions-in-memory"},
		check: firstOf(given(server, unsharedSession), given(containerApp, mayScaleOut), given(logsAlone, unsharedInLog)).
			restingOn(evidence.NewConnection),
	},
	{
		ID: "transport-reused", Layer: Sessions, Severity: Fault,
		Title:      "One transport serves all clients",
		Cause:      "The server builds its transport once, so the first client takes it and every other is refused.",
		Proof:      "\"Server already initialized\", \"cannot be reused\" or \"Already connected to a transport\" in a reply or the log; or only the first request gets an answer and the rest a bare 500.",
		LookAlikes: "Replicas refuse with 404, and a missing lifespan fails the first request too.",
		Fix:        "Build a new server and transport for each session, or for each request when stateless.",
		Explains:   []ID{"server-error", "method-failed", "method-missing", "tool-failed", "get-stream-broken", "sessions-in-memory", "header-stripped", "session-not-shared"},
		check: firstOf(given(appReply, secondClientRefused), onError(transportReused, byDeploy, func(c *Case, _ sighting) *Finding {
			if second := c.first(evidence.SecondClient); second.Answered && c.answers() {
				return nil
			}
			return found("The server reuses one transport for all its clients")
		})),
	},
	{
		ID: "sessions-in-memory", Layer: Sessions, Severity: Note,
		Title:      "The server keeps sessions",
		Cause:      "The next restart will strand every connected agent that does not shake hands again.",
		Proof:      "The handshake gives a session id, and a made-up one is refused.",
		LookAlikes: "Azure Functions hands out an id and keeps no state.",
		Fix:        "Restart the agents after each deploy, or run the server stateless.",
		check: given(probed(evidence.MadeUpSession), func(c *Case, x evidence.Exchange) *Finding {
			if !c.keepsSessions() {
				return nil
			}
			finding := found("The server keeps sessions, so a redeploy strands connected agents").citing(citeExchange(x))
			if x.Status == http.StatusBadRequest {
				finding.Summary += "; it answers unknown ids with 400, from which clients do not recover"
				finding.advise("Answer unknown ids with 404 (the Python SDK does from 1.26), or run the server stateless")
			}
			return finding
		}).restingOn(evidence.MadeUpSession),
	},
}

// keepsSessions holds for a server that a restart would make forget its clients.
func (c *Case) keepsSessions() bool {
	madeUp, sent := c.Exchanges.First(evidence.MadeUpSession)
	// Azure Functions and ASP.NET put the state in the id itself, and refuse only one that they cannot read.
	selfContained := strings.Contains(madeUp.Said(), "Invalid client state") || madeUp.Status == http.StatusInternalServerError
	return sent && c.Server.OrZero().IssuedSession && madeUp.RefusesSession() && !selfContained
}

// replicaQuorum is how many follow-ups must agree before that says something of all replicas.
const replicaQuorum = 6

// followUps are the requests on the doctor's own session that got a reply.
func (c *Case) followUps() []evidence.Exchange {
	return slices.DeleteFunc(c.Exchanges.Of(evidence.NewConnection, evidence.Initialized, evidence.ListTools, evidence.ListPrompts,
		evidence.ListResources, evidence.SetLevel), func(x evidence.Exchange) bool { return x.Status == 0 })
}

func unsharedSession(c *Case, s evidence.Server) *Finding {
	if _, lost := c.lostSessionHeader(); lost || !s.IssuedSession {
		return nil
	}
	followUps := c.followUps()
	// A router may answer 404 for a method that it lacks, so the refusal must be the one that an unknown id gets.
	madeUp := c.first(evidence.MadeUpSession)
	disowned := func(x evidence.Exchange) bool {
		return x.RefusesSession() && x.Status == madeUp.Status && (x.Said() == madeUp.Said() || aboutSession(x))
	}
	refused := only(followUps, disowned)
	if len(refused) == 0 {
		return nil
	}
	finding := found("A session that was just opened is unknown on %d of %d requests", len(refused), len(followUps)).citing(citeExchange(refused[0]))
	if i := slices.IndexFunc(followUps, evidence.Exchange.Succeeded); i >= 0 {
		finding.citing(citeExchange(followUps[i]))
	} else {
		finding.held(Likely)
	}
	if app, known := c.Azure.App.Get(); known {
		finding.citing(citeScale(app))
	}
	if notified := c.first(evidence.Initialized); !disowned(notified) { // else any request may fail for want of it
		finding.covering(c.subjectsThat(disowned)...)
	}
	return c.adviseSharingSessions(finding)
}

func citeScale(app evidence.ContainerApp) Cite {
	return citeAzure(app.Name, "scales from %d to %d replicas", app.MinReplicas, app.MaxReplicas)
}

func (c *Case) adviseSharingSessions(f *Finding) *Finding {
	f.advise("Run the server stateless (stateless_http=True in FastMCP and the Python SDK; no sessionIdGenerator in the TypeScript SDK)")
	const single = "Or keep it to one replica with one worker"
	if c.onContainerApps() {
		return f.do(single, c.azApp("update", "--min-replicas", "1", "--max-replicas", "1"))
	}
	return f.advise(single)
}

func mayScaleOut(c *Case, app evidence.ContainerApp) *Finding {
	if !c.keepsSessions() || app.MaxReplicas <= 1 {
		return nil
	}
	finding := found("The server keeps sessions and may scale to %d replicas, which will not share them", app.MaxReplicas)
	// A risk, not yet a cause: it must not swallow the faults that it could one day produce.
	return c.adviseSharingSessions(finding.as(Warning).held(Possible).citing(citeScale(app)))
}

func unsharedInLog(c *Case, _ []evidence.Log) *Finding {
	workers, several := last(c.inService(parentStarted))
	for _, path := range c.loggedPaths() {
		refused, served := c.currentTraffic(path).byTurns()
		latest, _ := last(refused)
		elsewhere := served.where(func(v visit) bool { return v.Last.Replica != latest.Last.Replica })
		var finding *Finding
		switch {
		case len(served) > 0 && several:
			finding = found("The server runs several workers, and requests to %s fail and succeed by turns", path).citing(workers.quote())
		case len(elsewhere) > 0:
			finding = found("Requests to %s fail on one replica and succeed on another, by turns", path).citing(elsewhere[0].quote())
		default:
			continue
		}
		return c.adviseSharingSessions(finding.held(Likely).citing(latest.quote()))
	}
	return nil
}

// byTurns returns 404s that came in several runs, and the successes between them that no new handshake accounts for.
func (vs visits) byTurns() (refused, served visits) {
	refused = vs.where(func(v visit) bool { return v.posted(http.StatusNotFound) })
	if len(refused) < 3 || vs.since(refused[0].end()).shookHands() {
		return nil, nil
	}
	first, final := refused[0].start(), refused[len(refused)-1].end()
	return refused, vs.where(func(v visit) bool { return v.succeeded() && first.before(v.end()) && v.start().before(final) })
}

func secondClientRefused(c *Case, first evidence.Exchange) *Finding {
	for _, x := range c.Exchanges.Of(evidence.Initialize, evidence.SecondClient, evidence.OtherSlash, evidence.ListTools) {
		if fits(transportReused, x.Said()) {
			return found("The server refuses a second client: it has one transport for all").citing(citeExchange(x))
		}
	}
	// The handshakes race each other, so any of them may be the one that is answered.
	answered := func(x evidence.Exchange) bool { return x.Answered }
	openers := c.Exchanges.Of(evidence.Initialize, evidence.SecondClient)
	oneAnswered := slices.ContainsFunc(openers, answered) || slices.ContainsFunc(c.Exchanges[evidence.OtherSlash], answered)
	failed := slices.DeleteFunc(slices.Concat(openers, c.followUps()), answered)
	// A stateless transport that is used twice throws, and the client sees only an empty 500.
	allBare := every(failed, func(x evidence.Exchange) bool { return x.Status == http.StatusInternalServerError && x.Body == "" })
	enough := len(failed) >= 4 || !first.Answered && len(failed) > 0
	if !oneAnswered || !allBare || !enough {
		return nil
	}
	return found("The server answers one request and fails every other with an empty 500").held(Likely).citing(citeExchange(failed[0]))
}
