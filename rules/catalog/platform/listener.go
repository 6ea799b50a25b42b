package platform

import (
	"net"
	"slices"
	"strconv"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/catalog/internal/symptoms"
	"mcpdoctor/rules/fronts"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/remedy"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/hosting"
	"mcpdoctor/rules/view/input"
	"mcpdoctor/rules/view/library"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/rollout"
	"mcpdoctor/rules/view/timeline"
)

var listenerRules = []rules.Rule{
	{
		ID: "port-mismatch", Layer: rules.Platform, Severity: rules.Fault,
		Title: "The ingress aims at a port where nothing listens",
		Cause: "The ingress's target port and the server's port are set apart, and the platform does not tell the server which to take.",
		Proof: "The platform's TargetPort message, or no answer while the port in the log differs from the deployment's target port, or from the one that the platform says it tried. " +
			"Likely, where the log names no port and a ready container declares another. Also a start line whose port is no number, or not the one at which a proxy was refused.",
		LookAlikes: "A crash, a loopback bind and a cold start give the same 503. Port 80 hints at placeholder-image.",
		Fix:        "Set the ingress's target port, and the port of any health probe, to the one that the server listens on.",
		Explains:   symptoms.NeverReady,
		Check: rules.FirstOf(onPlatformReport(timeline.PortMismatch.Signature(), judgeReportedPort), rules.GivenBoth(input.Deployment, input.Logs, judgeListeningPort),
			onPlatformReport(timeline.StartTimedOut.Signature(), judgePingedPort), onPlatformReport(triedPort, judgeTriedPort), rules.Given(input.Deployment, judgeDeclaredPort),
			onCurrentLines(portIsNoNumber, judgePortValue), onCurrentLines(dialledByProxy, judgeDialledPort)),
	},
	{
		ID: "loopback-bind", Layer: rules.Platform, Severity: rules.Fault,
		Title:      "The server listens on loopback only",
		Cause:      "Most MCP frameworks bind 127.0.0.1 by default, which an ingress cannot reach from outside the container.",
		Proof:      "An ingress or the platform's probes cannot reach the server, and its newest boot logs only loopback addresses. Likely, where a published port drops the request, or a proxy is refused on the other of IPv4 and IPv6.",
		LookAlikes: "Behind a proxy in the same replica, loopback is right. Many Node servers print localhost whatever they bind, so that proves nothing until another container is refused at that port.",
		Fix:        "Bind 0.0.0.0.",
		Explains:   symptoms.NeverReady,
		Check: rules.FirstOf(onCurrentLines(dialledByProxy, judgeDialledFamily), rules.Given(input.Logs, judgeLoopbackBind), rules.Given(input.Logs, refusedByLocalhost),
			onCurrentLines(startsOnLoopback, judgeStartOnLoopback), readInLog("loopback-bind")),
	},
	{
		ID: "stdio-transport", Layer: rules.Platform, Severity: rules.Fault,
		Title:      "The server speaks stdio, not HTTP",
		Cause:      "Stdio is the default transport. In a container it opens no port, and exits as soon as it finds its input closed.",
		Proof:      "The newest boot line names the stdio transport, and nothing listens after it. Likely, where the log mentions stdio and no address, or the platform says that the process ended well or opened no port.",
		LookAlikes: "A crash leaves a traceback. A bridge that serves a stdio child over HTTP logs the same line, and answers.",
		Fix:        "Select the Streamable HTTP transport, and bind 0.0.0.0 on the ingress's target port.",
		Explains:   []rules.ID{"boot-crash"},
		Check:      rules.FirstOf(rules.Given(input.Logs, judgeStdio), readInLog("stdio-transport"), onPlatformReport(neverListened, judgeNeverListened)),
	},
}

// listeners returns the newest boot's listening lines, of one revision.
func listeners(c *rules.Case) []timeline.Line {
	lines := slices.DeleteFunc(timeline.Current(c, timeline.Listening), func(l timeline.Line) bool {
		return l.Container == hosting.AuthSidecar || l.OfHelper() || timeline.Outlived(c, l.Moment)
	})
	newest, _ := lists.Last(lines)
	return slices.DeleteFunc(lines, func(l timeline.Line) bool { return l.Revision != newest.Revision })
}

func judgeLoopbackBind(c *rules.Case, _ []evidence.Log) *rules.Finding {
	lines := listeners(c)
	line, listens := lists.Last(lines)
	if !listens || !bindsLoopback(line) || len(timeline.InService(c, timeline.HandlerAwaited)) > 0 {
		return nil
	}
	opensUp := func(l timeline.Line) bool {
		return l.Fields["port"] == line.Fields["port"] && !bindsLoopback(l) && sameBoot(c, l, line)
	}
	unreached := behindIngress(c) || rollout.NewestFailed(c) || len(timeline.InService(c, timeline.ProbeKill)) > 0 || len(timeline.Current(c, timeline.StartTimedOut)) > 0
	if !unreached || slices.ContainsFunc(lines, opensUp) {
		return nil
	}
	return weighBeside(c, line, loopbackOnly(c, line))
}

// weighBeside allows for two processes in one log: the one on loopback may be a helper, and the other the server.
func weighBeside(c *rules.Case, line timeline.Line, finding *rules.Finding) *rules.Finding {
	other, two := lists.Last(lists.Only(timeline.Beside(c, line), func(l timeline.Line) bool { return !bindsLoopback(l) }))
	switch {
	case !two || strconv.Itoa(targetPort(c)) == line.Fields["port"]:
		return finding
	case targetPort(c) == 0 && line.NamesMCP() && !other.NamesMCP():
		return finding.WithConfidence(rules.Likely).Citing(other.Quote())
	}
	return nil
}

func loopbackOnly(c *rules.Case, line timeline.Line) *rules.Finding {
	finding := rules.Found("The server listens on %s:%s only, where the ingress cannot reach it", line.Fields["host"], line.Fields["port"]).Citing(line.Quote()).
		Do(adviseOnBinding(c, line.Text, portToBind(c, line.Fields["port"])), remedy.For(c).Redeploy())
	x := replies.First(c, evidence.Initialize)
	if _, dialled, _ := net.SplitHostPort(urls.AuthorityOf(x.URL)); x.Status == 0 && dialled != "" && dialled != line.Fields["port"] && targetPort(c) == 0 {
		finding.Advise("The URL has port %s: see that it leads to %s (a Service's targetPort, or the container's side of a published port)", dialled, line.Fields["port"])
	}
	if front := fronts.ReplyOf(x).Front; front != nil && front.MayShareMachine && c.Deployment.Value == nil {
		finding.WithConfidence(rules.Likely).Advise("If the proxy runs on the same machine and neither is in a container, loopback is right: have it name %s, and see that the server still runs",
			net.JoinHostPort(strings.Trim(line.Fields["host"], "[]"), line.Fields["port"]))
	}
	return finding
}

func sameBoot(c *rules.Case, earlier, later timeline.Line) bool {
	stage, _ := timeline.Latest(c, later.Moment, timeline.ContainerStarted, timeline.BootLine, timeline.ProcessStarted, timeline.ShuttingDown)
	return stage.Order <= earlier.Order
}

// bindsLoopback trusts "localhost" only from the servers that print what they really bound.
func bindsLoopback(line timeline.Line) bool {
	host := line.Host()
	return evidence.IsLoopback(host) && (host != "localhost" || strings.Contains(line.Text, "Uvicorn") || strings.Contains(line.Text, "Now listening"))
}

func adviseOnBinding(c *rules.Case, line, port string) string {
	switch {
	case strings.Contains(line, "Uvicorn"):
		return `Pass host="0.0.0.0" to mcp.run() or uvicorn (in the mcp 1.x package, to FastMCP()), then deploy`
	case strings.Contains(line, "Now listening"):
		return "Set ASPNETCORE_URLS=http://0.0.0.0:" + port + " and remove localhost from the code and appsettings.json, then deploy"
	}
	return "Bind 0.0.0.0:" + port + " (" + library.How(c, library.Bind) + "), then deploy"
}

func judgeStdio(c *rules.Case, _ []evidence.Log) *rules.Finding {
	line, said := lists.Last(timeline.Current(c, timeline.StdioLine))
	crashedSince := func(crash *failures.Failure) bool { return line.Before(crash.Last()) }
	if !said || timeline.WhyOver(c, line.Moment) != "" || slices.ContainsFunc(failures.Crashes(c), crashedSince) {
		return nil
	}
	// A bridge listens first, and starts its stdio child afterwards.
	before, _ := timeline.Latest(c, line.Moment, timeline.Listening, timeline.ShuttingDown, timeline.ContainerStarted, timeline.FrameworkBanner)
	if before.Is(timeline.Listening) && (!replies.Down(c) || strings.HasPrefix(before.Text, "[supergateway]")) {
		return nil
	}
	advice := "Select the HTTP transport and the host 0.0.0.0 with the server's flag or variable. If one is set, the server does not read it or does not know its value: " +
		"compare both with its documentation. A server that has only stdio needs a bridge, such as mcp-proxy. Then deploy"
	if line.Is(timeline.BootLine) {
		advice = `Start it with mcp.run(transport="streamable-http", host="0.0.0.0", port=` + portToBind(c, "8080") + "). If the code is not yours, use its HTTP command, flag or variable. Then deploy"
	}
	return rules.Found("The server starts with the stdio transport, so nothing listens for HTTP").Citing(line.Quote()).Do(advice, remedy.For(c).Redeploy())
}
