package rules

import (
	"cmp"
	"strconv"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	pullFailure = signature("pull-failure", "",
		"pull image failed", "Failed to pull image", "ImagePullBackOff", "ErrImagePull", "ImagePullFailure", "MANIFEST_UNKNOWN")
	memoryKill = signature("memory-kill", "", "OOMKilled", "heap out of memory")
	hardKill   = signature("hard-kill", "", "exit code '137'")
)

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
}

func judgePullFailure(c *Case, word platformWord) *Finding {
	image := cmp.Or(c.mainContainer().Image, "the image")
	var finding *Finding
	if said := strings.ToLower(word.text); strings.Contains(said, "unauthorized") || strings.Contains(said, "denied") {
		// `registry set` would replace the credential that the app has for the registry.
		finding = found("The registry does not let the app pull %s", image).
			do("See what it signs in with; if the registry is not listed, add it with az containerapp registry set", c.azApp("registry list")).
			do("An identity needs the AcrPull role on the registry", c.command("az", "role", "assignment", "create", "--role", "AcrPull",
				"--assignee-object-id", c.onlyPrincipal(), "--assignee-principal-type", "ServicePrincipal", "--scope", "REGISTRY_RESOURCE_ID"))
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

func judgeMemoryKill(c *Case, word platformWord) *Finding {
	return c.weighKills(c.adviseOnMemory(found("The container was killed for running out of memory")), word, memoryKill)
}

func judgeHardKill(c *Case, word platformWord) *Finding {
	if c.stoppedOnPurpose(word) || len(c.inService(portMismatch)) > 0 {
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
	return finding.do("Raise the limit; each core comes with 2Gi", c.updateContainer(c.mainContainer(), "--cpu", cpu, "--memory", memory)).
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

// stoppedOnPurpose reports that a person, or the platform over a failed probe, ended the container.
func (c *Case) stoppedOnPurpose(word platformWord) bool {
	return strings.Contains(word.text, "ManuallyStopped") || len(c.inService(probeKill)) > 0
}
