package rules

import (
	"cmp"
	"net/http"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	probeKill   = signature("probe-kill", `(?i)failed (?P<probe>startup|liveness) probe, will be restarted|reason 'ProbeFailure'`, "will be restarted", "ProbeFailure")
	probeFailed = signature("probe-failed", `(?i)Probe of (?P<probe>\w+) failed|(?P<probe>startup|liveness|readiness) probe failed`, "Probe of ", "probe failed")
)

var healthRules = []Rule{
	{
		ID: "health-probe-failing", Layer: Platform, Severity: Fault,
		Title: "The platform's health probes fail",
		Cause: "The platform restarts a container whose start-up or liveness probe keeps failing, and sends no traffic to one whose readiness probe does.",
		Proof: "A restart for a failed probe in the system log, or readiness failures while nothing answers. " +
			"A warning if it happened once or not for 15 minutes and the server answers.",
		LookAlikes: "A few failures while the server starts are normal. A crash, a wrong port and a loopback bind fail the probes too, and are named instead.",
		Fix:        "Aim the probes at a route that answers 200 without sign-in, not at /mcp. Allow for a slow start, and keep blocking work off the event loop.",
		Explains:   append([]ID{"health-missing"}, noReplica...),
		check:      firstOf(onPlatformWord(probeKill, judgeProbeKill), onPlatformWord(probeFailed, judgeNotReady)),
	},
	{
		ID: "health-missing", Layer: Platform, Severity: Warning,
		Title:      "The health route does not exist",
		Cause:      "No MCP framework adds a health route by itself, and a platform probe that gets 404 counts as failed.",
		Proof:      "The path of one of the platform's HTTP probes gives 404. A note under --client foundry when there is no /health.",
		LookAlikes: "The default probes only open a TCP connection, and need no route.",
		Fix:        "Add a route that answers 200 without sign-in; in FastMCP, with @mcp.custom_route(\"/health\", methods=[\"GET\"]).",
		check:      firstOf(given(containerApp, judgeProbedPath), given(probed(evidence.Health), judgeHealthRoute)),
	},
}

func judgeProbeKill(c *Case, word platformWord) *Finding {
	failure, failed := last(c.inService(probeFailed))
	probe := strings.ToLower(cmp.Or(word.Fields["probe"], failure.Fields["probe"], "health"))
	finding := c.adviseOnProbe(found("The platform restarted the container because its %s probe failed", probe), probe)
	if failed {
		finding.citing(failure.quote())
	}
	return c.weighKills(finding, word, probeKill)
}

func judgeNotReady(c *Case, word platformWord) *Finding {
	probe := strings.ToLower(word.Fields["probe"])
	newest, _ := c.judgedRevision()
	lasting := c.newestFailed() || c.down() && probe == "readiness" && !isStarting(newest)
	if !lasting {
		return nil
	}
	if word.logged != nil {
		if age, _ := c.age(word.logged.moment); c.outlived(word.logged.moment) || age > quietFor && !c.newestFailed() {
			return nil
		}
	}
	return c.adviseOnProbe(found("The container gets no traffic because its %s probe fails", probe).held(Likely).about(wholeServer), probe)
}

func (c *Case) adviseOnProbe(finding *Finding, kind string) *Finding {
	for _, probe := range c.mainContainer().Probes {
		if strings.EqualFold(probe.Type, kind) {
			finding.citing(citeAzure("container "+c.mainContainer().Name, "%s probe: GET %s on port %d", probe.Type, probe.Path, probe.Port))
		}
	}
	return finding.do("See what the probes ask for: it must be a route that answers 200 without sign-in, not /mcp",
		c.azApp("show", "--query", "properties.template.containers[].probes")).
		advise("If it is, allow for a slower start, and keep blocking work off the event loop")
}

func judgeProbedPath(c *Case, app evidence.ContainerApp) *Finding {
	// The probes are the newest revision's, and say nothing of an older one that answers.
	if _, unready := c.unreadyRevision(); unready || !c.answers() {
		return nil
	}
	for _, x := range c.Exchanges.Of(evidence.PlatformProbe) {
		if x.Status == http.StatusNotFound {
			path := pathOf(x.URL)
			return found("The platform's health probe asks for %s, which gives 404", path).about(wholeServer).
				citing(citeExchange(x), citeAzure("container app "+app.Name, "an HTTP probe has the path %s", path)).
				advise("Serve %s with 200 and without sign-in, or aim the probe at a route that exists", path)
		}
	}
	return nil
}

func judgeHealthRoute(c *Case, x evidence.Exchange) *Finding {
	if !c.foundry() || !c.answers() || x.Status != http.StatusNotFound {
		return nil
	}
	return found("The server has no /health route, which Foundry's deployment guides expect").as(Note).about(wholeServer).citing(citeExchange(x))
}
