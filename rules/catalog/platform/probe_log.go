package platform

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/fronts"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/remedy"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/view/traffic"
)

const (
	probedPath   = `(?P<path>/|/mcp/?|[\w/.-]*/(?:health[\w/-]*|ready\w*|readiness|live\w*|ping))`
	probeRefusal = `(?P<status>4\d\d|503)\b`

	methodField = `(?i:method)"?[:=] ?"?(?:GET|HEAD)\b`
	pathField   = `(?i:path|url|uri)"?[:=] ?"?` + probedPath + `(?:[" ]|$)`
	statusField = `(?i:status(?:_?code)?)"?[:=] ?"?` + probeRefusal
)

// refusedProbeFields is refusedProbe for JSON and logfmt, whose fields come in any order.
var refusedProbeFields = evidence.NewSignature("refused-probe-fields",
	`(?:`+methodField+`.*`+pathField+`|`+pathField+`.*`+methodField+`).*`+statusField+`|`+
		statusField+`.*(?:`+methodField+`.*`+pathField+`|`+pathField+`.*`+methodField+`)|`+methodField+`.*`+statusField+`.*`+pathField,
	`"status":4`, `"status": 4`, `Code":4`, `_code":4`, `_code": 4`, "status=4", "status_code=4", `"status":503`, `Code":503`, `_code": 503`, "status=503")

// refusedProbe selects the access lines of a health probe that failed. Its texts hold the status, so the many good ones cost nothing.
var refusedProbe = evidence.NewSignature("refused-probe",
	`(?:GET|HEAD) `+probedPath+`(?: HTTP/[\d.]+"?)? `+probeRefusal,
	`health HTTP/1.1" 4`, `healthz HTTP/1.1" 4`, `check HTTP/1.1" 4`, `ready HTTP/1.1" 4`, `readyz HTTP/1.1" 4`, `live HTTP/1.1" 4`, `livez HTTP/1.1" 4`,
	`ness HTTP/1.1" 4`, `ping HTTP/1.1" 4`, `GET / HTTP/1.1" 4`, `GET /mcp HTTP/1.1" 4`, `GET /mcp/ HTTP/1.1" 4`,
	`health HTTP/1.1" 503`, `ready HTTP/1.1" 503`, `readyz HTTP/1.1" 503`, "/health 4", "/healthz 4", "/ready 4")

// judgeRefusedProbes needs a server that nobody can reach, though its log ends with it refusing one GET again and again.
func judgeRefusedProbes(c *rules.Case, lines []timeline.Line) *rules.Finding {
	last, refused := lists.Last(lines)
	_, notLanded := timeline.FailedRollout(c)
	if !refused || !behindIngress(c) && !replies.Unrouted(c) && !notLanded || !last.EndsLog() {
		return nil
	}
	path, status, count := last.Fields["path"], last.Fields["status"], timesRefused(lines, last)
	// Clients and browsers ask for these too, and a probe that lets clients through decides nothing.
	served := slices.ContainsFunc(traffic.LoggedPaths(c), func(path string) bool { return slices.ContainsFunc(traffic.Current(c, path), traffic.Visit.Succeeded) })
	const repeated = 3
	if count < repeated || served {
		return nil
	}
	finding := rules.Found("The server starts but gets no traffic: its health probe asks for %s, which gives %s", path, status).
		WithConfidence(rules.Likely).About(replies.WholeServer).Citing(last.Quote())
	finding.Seen(count).AlsoExplains = "route-broken"
	finding.Do(adviseOnRefusal(path, status), remedy.For(c).ShowProbes())
	if strings.Contains(last.Text, "HEAD") {
		finding.Advise("The probe sends HEAD, as wget --spider does: let that method through too")
	}
	return finding
}

func timesRefused(lines []timeline.Line, like timeline.Line) (count int64) {
	for _, line := range lines {
		if line.Fields["path"] == like.Fields["path"] && line.Fields["status"] == like.Fields["status"] {
			count += line.Count
		}
	}
	return count
}

// fromInside is an access line whose caller is on the server's own machine, as Docker's HEALTHCHECK is.
var fromInside = evidence.Pattern(`(?:^|\s)(?:127\.0\.0\.1|::1)(?::\d+)? - `)

// judgeMissedRoute is for a server that works, while a check on its own machine keeps asking for a health route that it lacks.
func judgeMissedRoute(c *rules.Case, lines []timeline.Line) *rules.Finding {
	const repeated = 5
	lines = lists.Only(lines, func(l timeline.Line) bool {
		return l.Fields["status"] == "404" && strings.Contains(l.Fields["path"], "health") && fromInside().MatchString(l.Text) && timeline.Superseded(c, l.Moment) == ""
	})
	last, missed := lists.Last(lines)
	path := last.Fields["path"]
	// Behind a proxy on that machine, scanners come from there too.
	if !missed || !replies.Answers(c) || len(fronts.OnTheWay(replies.First(c, evidence.Initialize))) > 0 || timesRefused(lines, last)-askedByDoctor(c, last) < repeated ||
		slices.ContainsFunc(traffic.Current(c, path), traffic.Visit.Succeeded) {
		return nil
	}
	return rules.Found("A check on the server's own machine keeps asking for %s, which gives 404; Docker calls such a container unhealthy", path).
		WithConfidence(rules.Likely).About(replies.WholeServer).Citing(last.Quote()).Advise("%s", adviseOnRefusal(path, "404"))
}

// askedByDoctor counts the checks in a line's log. Each asks for /health once, without a marker.
func askedByDoctor(c *rules.Case, line timeline.Line) int64 {
	if line.Fields["path"] != "/health" {
		return 0
	}
	return traffic.Checks(line.Log, urls.PathOf(c.Server.OrZero().URL))
}

// behindIngress reports that nothing answers at a URL which a platform serves.
func behindIngress(c *rules.Case) bool {
	x := replies.First(c, evidence.Initialize)
	return replies.Down(c) && (replies.FromDeadUpstream(x) || !evidence.IsLoopback(urls.HostOf(x.URL)))
}

func adviseOnRefusal(path, status string) string {
	const orTCP = ", or make it a TCP probe (tcpSocket)"
	switch {
	case path == "/mcp" || path == "/mcp/":
		return "The MCP endpoint refuses a plain GET. Aim the probe at a route such as /health that answers 200 without sign-in" + orTCP
	case status == "405" || status == "406":
		return "The probe's route refuses a plain GET, as the MCP endpoint does. Aim it at a route such as /health that answers 200 without sign-in" + orTCP
	case status == "401" || status == "403":
		return "Let " + path + " through without sign-in, and past any check of the Host header" + orTCP
	case status == "400" || status == "421":
		return "A probe sends the replica's address as its Host: exempt " + path + " from the host check, or give the probe an allowed Host header" + orTCP
	case status == "429":
		return "Exempt " + path + " from the rate limit" + orTCP
	case status == "503":
		return "The server itself says that it is not ready: repair what " + path + " checks, or aim the probe at a route that needs no back end"
	}
	return "Add a route that answers 200 at " + path + ` (in FastMCP, with @mcp.custom_route), aim the probe at one that exists` + orTCP
}
