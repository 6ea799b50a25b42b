package rules

import (
	"slices"
	"strconv"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	portMismatch = signature("port-mismatch", `TargetPort (?P<target>\d+) does not match (?:any of )?the listening ports?:? \[?(?P<port>\d+)`, "TargetPort")
	stdioLine    = signature("stdio-line", `with transport 'stdio'|(?i)\b(?:running|started|starting|listening|serving)\b.{0,40}\b(?:on|over|via|with|using) stdio\b|`+
		`\bstdio transport (?:started|connected|ready)|Server \(stream\).*transport reading messages`, "stdio", "STDIO", "transport reading messages")
)

var listenerRules = []Rule{
	{
		ID: "port-mismatch", Layer: Platform, Severity: Fault,
		Title:      "The ingress aims at a port where nothing listens",
		Cause:      "The ingress's target port and the server's port are set apart, and Container Apps does not set PORT.",
		Proof:      "The platform's TargetPort message, or no answer while the port in the log differs from the target port in Resource Manager.",
		LookAlikes: "A crash, a loopback bind and a cold start give the same 503. Port 80 hints at placeholder-image.",
		Fix:        "Set the ingress's target port, and the port of any health probe, to the one that the server listens on.",
		Explains:   neverReady,
		check:      firstOf(onPlatformWord(portMismatch, judgeReportedPort), givenBoth(containerApp, logs, judgeListeningPort)),
	},
	{
		ID: "loopback-bind", Layer: Platform, Severity: Fault,
		Title:      "The server listens on loopback only",
		Cause:      "Most MCP frameworks bind 127.0.0.1 by default, which an ingress cannot reach from outside the container.",
		Proof:      "An ingress or the platform's probes cannot reach the server, and its newest boot logs only loopback addresses.",
		LookAlikes: "Behind a proxy in the same replica, loopback is right. Many Node servers print localhost whatever they bind, so that proves nothing.",
		Fix:        "Bind 0.0.0.0.",
		Explains:   neverReady,
		check:      given(logs, judgeLoopbackBind).reading(probeKill),
	},
	{
		ID: "stdio-transport", Layer: Platform, Severity: Fault,
		Title:      "The server speaks stdio, not HTTP",
		Cause:      "Stdio is the default transport. In a container it opens no port, and exits as soon as it finds its input closed.",
		Proof:      "The newest boot line names the stdio transport, and nothing listens after it.",
		LookAlikes: "A crash leaves a traceback. A bridge that serves a stdio child over HTTP logs the same line, and answers.",
		Fix:        "Select the Streamable HTTP transport, and bind 0.0.0.0 on the ingress's target port.",
		Explains:   []ID{"boot-crash"},
		check:      given(logs, judgeStdio).reading(stdioLine),
	},
}

// targetPort is the ingress's port, or 0 when it is unknown or left to the platform to detect.
func (c *Case) targetPort() int {
	if ingress := c.Azure.App.OrZero().Ingress; ingress != nil {
		return ingress.TargetPort
	}
	return 0
}

// portToBind is the port that printed code should use.
func (c *Case) portToBind(otherwise string) string {
	if port := c.targetPort(); port > 0 {
		return strconv.Itoa(port)
	}
	return otherwise
}

// listeners returns the newest boot's listening lines, of one revision.
func (c *Case) listeners() []logged {
	lines := slices.DeleteFunc(c.current(listening), func(l logged) bool { return l.Container == authSidecar || c.outlived(l.moment) })
	newest, _ := last(lines)
	return slices.DeleteFunc(lines, func(l logged) bool { return l.Revision != newest.Revision })
}

func judgeReportedPort(c *Case, word platformWord) *Finding {
	target, port := word.Fields["target"], word.Fields["port"]
	finding := c.mismatchedPorts(target, port)
	if word.logged == nil {
		return finding
	}
	m := word.logged.moment
	listensThere := func(l logged) bool { return l.Fields["port"] == target && m.before(l.moment) }
	switch {
	case c.retired(m):
		return c.dated(finding, m, c.superseded(m))
	case c.outlived(m):
		return c.dated(finding, m, "the server answers now")
	case c.portToBind(target) != target:
		return c.dated(finding, m, "the target port has been changed since")
	case slices.ContainsFunc(c.current(listening), listensThere):
		return c.dated(finding, m, "the server has listened on it since")
	}
	return finding
}

func judgeListeningPort(c *Case, app evidence.ContainerApp, _ []evidence.Log) *Finding {
	target, lines := strconv.Itoa(c.targetPort()), c.listeners()
	line, listens := last(lines)
	matches := func(l logged) bool { return l.Fields["port"] == target }
	differs := listens && c.targetPort() != 0 && !slices.ContainsFunc(lines, matches)
	if !differs || !c.down() && !c.ofUnreadyRevision(line.moment) {
		return nil
	}
	return c.mismatchedPorts(target, line.Fields["port"]).citing(line.quote(), citeAzure("container app "+app.Name, "ingress.targetPort: %s", target))
}

func (c *Case) mismatchedPorts(target, port string) *Finding {
	return found("The ingress sends requests to port %s, but the server listens on %s", target, port).
		do(c.updateIngress("Aim the ingress at the server's port, here and in the template that deploys the app; health probes need it too", "--target-port", port))
}

func judgeLoopbackBind(c *Case, _ []evidence.Log) *Finding {
	lines := c.listeners()
	line, listens := last(lines)
	if !listens || !bindsLoopback(line) {
		return nil
	}
	opensUp := func(l logged) bool {
		return l.Fields["port"] == line.Fields["port"] && !bindsLoopback(l) && c.sameBoot(l, line)
	}
	x := c.first(evidence.Initialize)
	throughIngress := c.down() && (fromDeadUpstream(x) || !evidence.IsLoopback(hostOf(x.URL)))
	unreached := throughIngress || c.newestFailed() || len(c.inService(probeKill)) > 0
	if !unreached || slices.ContainsFunc(lines, opensUp) {
		return nil
	}
	return found("The server listens on %s:%s only, where the ingress cannot reach it", line.Fields["host"], line.Fields["port"]).citing(line.quote()).
		do(adviseOnBinding(line.text, c.portToBind(line.Fields["port"])), c.redeploy())
}

func (c *Case) sameBoot(earlier, later logged) bool {
	stage, _ := c.latest(later.moment, containerStarted, bootLine, processStarted, shuttingDown)
	return stage.Order <= earlier.Order
}

// bindsLoopback trusts "localhost" only from the servers that print what they really bound.
func bindsLoopback(line logged) bool {
	host := strings.Trim(line.Fields["host"], "[]")
	return evidence.IsLoopback(host) && (host != "localhost" || strings.Contains(line.text, "Uvicorn") || strings.Contains(line.text, "Now listening"))
}

func adviseOnBinding(line, port string) string {
	switch {
	case strings.Contains(line, "Uvicorn"):
		return `Pass host="0.0.0.0" to mcp.run() or uvicorn (in the mcp 1.x package, to FastMCP()), then deploy`
	case strings.Contains(line, "Now listening"):
		return "Set ASPNETCORE_URLS=http://0.0.0.0:" + port + " and remove localhost from the code and appsettings.json, then deploy"
	}
	return "Bind 0.0.0.0:" + port + ", then deploy"
}

func judgeStdio(c *Case, _ []evidence.Log) *Finding {
	line, said := last(c.current(stdioLine))
	crashedSince := func(crash traceback) bool { return line.before(crash.final().moment) }
	if !said || c.whyOver(line.moment) != "" || slices.ContainsFunc(c.crashes(), crashedSince) {
		return nil
	}
	// A bridge listens first, and starts its stdio child afterwards.
	before, _ := c.latest(line.moment, listening, shuttingDown, containerStarted, frameworkBanner)
	if before.is(listening) && !c.down() {
		return nil
	}
	advice := "Serve Streamable HTTP on 0.0.0.0 in place of stdio, then deploy"
	if line.is(bootLine) {
		advice = `Start it with mcp.run(transport="streamable-http", host="0.0.0.0", port=` + c.portToBind("8080") + "), then deploy"
	}
	return found("The server starts with the stdio transport, so nothing listens for HTTP").citing(line.quote()).do(advice, c.redeploy())
}
