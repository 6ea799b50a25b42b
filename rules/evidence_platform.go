package rules

import (
	"strings"

	"mcpdoctor/probes/evidence"
)

// wholeServer is the subject of a finding that is about the server's being up, not about one tool.
const wholeServer = string(evidence.Initialize)

// brokenByError lists what an exception in the server's code can break, depending on where it is raised.
var brokenByError = []ID{"tool-failed", "method-failed", "server-error", "boot-crash"}

// neverReady lists what follows when a container does not take requests.
var neverReady = []ID{"health-probe-failing"}

// noReplica lists what shows from outside when a revision has no ready replica.
var noReplica = []ID{"old-revision-serving", "rollout-pending", "cold-start"}

// upstreamDown reports that the proxy before the server answered in its place, for want of an answer.
func (c *Case) upstreamDown(x evidence.Exchange) bool {
	return fromDeadUpstream(x) && !blockedByProxy(x) && !c.throttled(x)
}

// down reports whether the probes found no process behind the URL.
func (c *Case) down() bool {
	x, sent := c.Exchanges.First(evidence.Initialize)
	return sent && !c.answers() && (c.upstreamDown(x) || connectionFailed(x))
}

// runs reports whether a reply came from the app itself. Redirects and refusals may come from what stands before it.
func (c *Case) runs() bool {
	x := c.first(evidence.Initialize)
	fromGuard := x.Status/100 == 3 || x.RefusesCaller() || tooManyRequests(x) || blockedByProxy(x)
	inItsPlace := fromDeadUpstream(x) || fits(unavailablePage, x.Body)
	return c.answers() || x.Status != 0 && !fromGuard && !inItsPlace
}

// outlived reports whether the probes disprove a line that says the server is not up.
// They cannot when an older revision answered in place of the one that wrote it.
func (c *Case) outlived(m moment) bool { return c.runs() && !c.ofUnreadyRevision(m) }

// platformWord is the platform's own account of a container, from its log or from a revision's state.
type platformWord struct {
	evidence.Match
	text, revision string
	// logged is nil for a revision's state.
	logged *logged
}

// onPlatformWord judges the state of a revision that is not serving, which is current, then the newest line of the logs.
func onPlatformWord(sought evidence.Signature, describe func(*Case, platformWord) *Finding) check {
	cited := func(c *Case, word platformWord, cite Cite) *Finding {
		if finding := describe(c, word); finding != nil {
			return finding.citingFirst(cite)
		}
		return nil
	}
	inState := func(c *Case, _ []evidence.Revision) *Finding {
		revision, _ := c.judgedRevision()
		details := revision.Details
		for _, replica := range revision.Replicas {
			details += " " + replica.Details
		}
		_, unready := c.unreadyRevision()
		if match, holds := sought.Find(details); holds && (unready || c.down()) {
			return cited(c, platformWord{match, details, revision.Name, nil}, citeAzure("revision "+revision.Name, "%s", strings.TrimSpace(details)))
		}
		return nil
	}
	inLogs := func(c *Case, _ []evidence.Log) *Finding {
		line, said := last(c.inService(sought))
		if !said {
			return nil
		}
		return cited(c, platformWord{line.Match, line.text, line.Revision, &line}, line.quote())
	}
	return firstOf(given(revisions, inState), given(logs, inLogs)).reading(sought)
}

// answers reports whether the target completed a handshake, at any path.
func (c *Case) answers() bool { return c.Server.Value != nil }

func (c *Case) onContainerApps() bool {
	return c.Azure.App.Value != nil || strings.HasSuffix(hostOf(c.Target.URL), ".azurecontainerapps.io")
}

func (c *Case) mainContainer() evidence.Container {
	if containers := c.Azure.App.OrZero().Containers; len(containers) > 0 {
		return containers[0]
	}
	return evidence.Container{}
}
