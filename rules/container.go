package rules

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	pullFailure = signature("pull-failure", "",
		"pull image failed", "Failed to pull image", "ImagePullBackOff", "ErrImagePull", "ImagePullFailure", "MANIFEST_UNKNOWN")
	memoryKill  = signature("memory-kill", "", "OOMKilled", "heap out of memory")
	hardKill    = signature("hard-kill", "", "exit code '137'")
	probeKill   = signature("probe-kill", `(?i)failed (?P<probe>startup|liveness) probe, will be restarted|reason 'ProbeFailure'`, "will be restarted", "ProbeFailure")
	probeFailed = signature("probe-failed", `(?i)Probe of (?P<probe>\w+) failed|(?P<probe>startup|liveness|readiness) probe failed`, "Probe of ", "probe failed")
)

// noReplica lists what shows from outside when a revision has no ready replica.
var noReplica = []ID{"old-revision-serving", "rollout-pending", "cold-start"}

var containerRules = []Rule{
	{
		ID: "image-pull-failed", Layer: Platform, Severity: Fault,
		Title:      "The image cannot be pulled",
		Cause:      "The tag is not in the registry, or the app may not read it, so no container starts and the console log stays empty.",
		Proof:      "The pull error in the system log or in the revision's state. A warning once a container has started since.",
		LookAlikes: "A new AcrPull assignment takes some minutes to apply, and pulls fail until then.",
		Fix:        "Push the tag, or give the app's identity the AcrPull role and attach the registry to it.",
		Explains:   noReplica,
		check:      onPlatformWord(pullFailure, judgePullFailure),
	},
	{
		ID: "out-of-memory", Layer: Platform, Severity: Fault,
		Title: "The container runs out of memory",
		Cause: "The platform kills a container that passes its memory limit, and every session and call in it is lost.",
		Proof: "OOMKilled in the system log or a replica's state, or Node's heap error. " +
			"A warning if it happened once or not for 15 minutes and the server answers, and for exit code 137 alone, which is only possible.",
		LookAlikes: "A failed liveness probe and a slow shutdown also end in 137.",
		Fix:        "Raise the memory limit. If use grows with uptime, look for sessions that clients never end; stateless mode keeps none.",
		Explains:   []ID{"boot-crash"},
		check:      firstOf(onPlatformWord(memoryKill, judgeMemoryKill), onPlatformWord(hardKill, judgeHardKill)).reading(probeKill, portMismatch),
	},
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

func judgePullFailure(c *Case, word platformWord) *Finding {
	container := c.mainContainer()
	image := cmp.Or(container.Image, "the image")
	var finding *Finding
	if said := strings.ToLower(word.text); strings.Contains(said, "unauthorized") || strings.Contains(said, "denied") {
		registry, _, _ := strings.Cut(container.Image, "/")
		finding = found("The registry does not let the app pull %s", image).
			do("Pull with the app's identity, which needs the AcrPull role on the registry",
				c.azApp("registry set", "--server", nameOr(registry, "REGISTRY"), "--identity", "system"))
	} else {
		finding = found("The platform cannot pull %s", image).
			do("Check that the registry has this tag and that the app may read it, or build and push it again", c.redeploy())
	}
	if word.logged == nil {
		return finding
	}
	m := word.logged.moment
	return c.dated(finding, m, cmp.Or(c.whyOver(m), c.startedSince(m)))
}

func (c *Case) startedSince(m moment) string {
	if boot, booted := c.boot(); booted && m.before(boot.moment) && (m.Revision == "" || m.Revision == boot.Revision) {
		return "a container has started since"
	}
	return ""
}

func (c *Case) mainContainer() evidence.Container {
	if containers := c.Azure.App.OrZero().Containers; len(containers) > 0 {
		return containers[0]
	}
	return evidence.Container{}
}

func judgeMemoryKill(c *Case, word platformWord) *Finding {
	return c.weighKills(c.adviseOnMemory(found("The container was killed for running out of memory")), word, memoryKill)
}

func judgeHardKill(c *Case, word platformWord) *Finding {
	otherReason := len(c.inService(probeKill))+len(c.inService(portMismatch)) > 0 || strings.Contains(word.text, "ManuallyStopped")
	if otherReason {
		return nil
	}
	finding := found("The container was killed with exit code 137, perhaps for running out of memory").held(Possible).as(Warning)
	return c.weighKills(c.adviseOnMemory(finding), word, hardKill)
}

func (c *Case) adviseOnMemory(finding *Finding) *Finding {
	const largest = 8.0 // GiB, on the Consumption profile
	limit := c.mainContainer().Memory
	cpu, memory := "CPU", "MEMORY"
	if size, err := strconv.ParseFloat(strings.TrimSuffix(limit, "Gi"), 64); err == nil {
		finding.Summary += " (limit " + limit + ")"
		if 2*size <= largest {
			cpu, memory = strconv.FormatFloat(size, 'f', -1, 64), strconv.FormatFloat(2*size, 'f', -1, 64)+"Gi"
		}
	}
	return finding.do("Raise the limit; each core comes with 2Gi", c.azApp("update", "--cpu", cpu, "--memory", memory)).
		advise("If use grows with uptime, look for sessions that clients never end; stateless mode keeps none")
}

// weighKills judges kills that a restart follows but does not cure. They are history
// on a server that is up again, unless they repeat.
func (c *Case) weighKills(finding *Finding, word platformWord, sought evidence.Signature) *Finding {
	finding.about(wholeServer)
	if word.logged == nil {
		return finding
	}
	m, kills := word.logged.moment, c.countKills(sought)
	if kills > 1 {
		finding.Summary += ", " + counted(kills, "time")
	}
	switch age, _ := c.age(m); {
	case c.ofUnreadyRevision(m), age <= quietFor && (kills > 1 || c.down()):
		return finding
	case c.outlived(m):
		return c.dated(finding, m, "the server answers now")
	case c.cameUpAfter(m):
		return c.dated(finding, m, "the server has started since")
	}
	return finding
}

// countKills counts a kill once, though the platform may log it in several ways at the same time.
func (c *Case) countKills(sought evidence.Signature) (kills int64) {
	var previous logged
	for _, event := range c.inService(sought) {
		if kills == 0 || event.text == previous.text || !event.follows(previous.moment) {
			kills += event.count
			previous = event
		}
	}
	return kills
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
			return found("The platform's health probe asks for %s, which gives 404", path).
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
	return found("The server has no /health route, which Foundry's deployment guides expect").as(Note).citing(citeExchange(x))
}
