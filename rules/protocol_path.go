package rules

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// PathSignatures match the boot lines that name the endpoint, in a group called url or path.
var PathSignatures = []evidence.Signature{bootLine, listening}

var pathRules = []Rule{
	{
		ID: "mount-moved", Layer: Protocol, Severity: Fault,
		Title: "The server has MCP at another path",
		Cause: "Every request to the old path gets 404 while the container stays healthy. Python clients report that as \"Session terminated\".",
		Proof: "A fresh initialize fails at the URL given and succeeds at the other slash form, /mcp, /mcp/mcp, /, /runtime/webhooks/mcp or the boot line's path. " +
			"It is likely when that path asks for a token, or when only a log shows it; a warning when that log has only a stray request or two.",
		LookAlikes: "A stale session gives the same 404, but a fresh handshake works. A 307 that ends well is slash-redirect.",
		Fix:        "Point the clients at the URL that works, or set the server's path back.",
		Explains:   []ID{"not-mcp", "stale-session"},
		check:      firstOf(given(handshake, movedMount), given(logsAlone, movedMountInLog)),
	},
	{
		ID: "not-mcp", Layer: Protocol, Severity: Fault,
		Title:      "Something answers, but it is not an MCP server",
		Cause:      "The URL leads to another service, or the MCP endpoint is at a path that could not be guessed.",
		Proof:      "The handshake gets a reply that is not MCP, and none of the usual paths speaks it.",
		LookAlikes: "A platform's own page for a stopped app or a placeholder image.",
		Fix:        "Check the host and port. If the server has its own path, its boot line names it: pass --logs.",
		check:      given(handshake, foreignServer),
	},
}

func foreignServer(c *Case, x evidence.Exchange) *Finding {
	if c.answers() || !foreignAnswer(x) || len(c.legacyRefusals()) > 0 {
		return nil
	}
	finding := found("%s answers at %s, but not with MCP", authorityOf(x.URL), pathOf(x.URL)).about(wholeServer).citing(citeExchange(x))
	if len(c.Exchanges[evidence.OtherPath]) > 0 {
		finding.Summary += ", and neither do the usual paths"
	}
	if home, fetched := c.Exchanges.First(evidence.HomePage); fetched && home.Succeeded() && home.Body != x.Body {
		finding.citing(citeExchange(home))
	}
	return finding
}

// foreignAnswer holds for a reply that is not MCP's and that no status of its own accounts for.
func foreignAnswer(x evidence.Exchange) bool {
	if _, stopped := refusedHop(x); stopped || x.Answered || x.Error != nil || blockedByProxy(x) {
		return false
	}
	switch {
	case x.Status == 0:
		return malformed(x)
	case x.Succeeded():
		return malformed(x) && !strings.Contains(x.Body, "jsonrpc") && !streamed(x)
	case x.RefusesCaller():
		return says(x, unavailablePage)
	}
	return x.Status == http.StatusNotImplemented || x.Status < 500 && !tooManyRequests(x)
}

func movedMount(c *Case, x evidence.Exchange) *Finding {
	if s, answers := c.Server.Get(); answers {
		if x.Answered || s.Era == evidence.LegacySSE || s.URL == x.FinalURL() {
			return nil
		}
		finding := found("%s serves MCP at %s, not %s", c.serverLabel(), pathOf(s.URL), pathOf(x.URL)).citing(citeExchange(x))
		others := c.Exchanges.Of(evidence.OtherPath, evidence.Discover)
		if i := slices.IndexFunc(others, func(o evidence.Exchange) bool { return o.Answered && o.FinalURL() == s.URL }); i >= 0 {
			finding.citing(citeExchange(others[i]))
		}
		return c.pointAgentsAt(finding, s.URL)
	}
	guarded, exists := guardedPath(x, c.Exchanges[evidence.OtherPath])
	if !exists {
		return nil
	}
	finding := found("There is nothing at %s, while %s exists and asks for a credential", pathOf(x.URL), pathOf(guarded.URL))
	return c.pointAgentsAt(finding.held(Likely).citing(citeExchange(x), citeExchange(guarded)), guarded.URL)
}

func (c *Case) pointAgentsAt(finding *Finding, address string) *Finding {
	c.adviseOnMount(finding.advise("Point every agent at %s", address), pathOf(c.Target.URL), pathOf(address))
	return finding.verifiedBy("Check the new URL; if you kept the old one, check that instead", c.recheck(address))
}

// guardedPath finds a path that answers 401 on a server whose unknown paths answer 404.
func guardedPath(x evidence.Exchange, others []evidence.Exchange) (evidence.Exchange, bool) {
	i := slices.IndexFunc(others, func(other evidence.Exchange) bool {
		return other.Status == http.StatusUnauthorized && namesMCP(pathOf(other.URL)) && len(other.Redirects) == 0
	})
	if i < 0 || x.Status != http.StatusNotFound {
		return evidence.Exchange{}, false
	}
	return others[i], true
}

func (c *Case) adviseOnMount(finding *Finding, wanted, actual string) {
	ownServer := len(c.current(bootLine)) > 0 // a mounted app prints no boot line
	switch {
	case canonical(wanted) == "/mcp" && canonical(actual) == "/mcp/mcp" && !ownServer:
		finding.advise(`Or keep their URL: an app that is mounted at /mcp adds /mcp itself, so mount it at "/" and redeploy`)
	case actual != "/runtime/webhooks/mcp":
		finding.advise("Or keep their URL: set the server's path to %q (path= in FastMCP) and redeploy", wanted)
	}
	change, changed := c.upgrade()
	if !changed {
		return
	}
	finding.Summary += "; " + change.String()
	finding.citing(change.cite)
	if change.framework == "FastMCP" {
		finding.advise("Or, if only the version changed, go back: pin fastmcp==%s and rebuild", change.from)
		if strings.HasPrefix(change.from, "2.") {
			finding.advise(fastMCP2Caveat)
		}
	}
}

// strayRequests is as many as a scanner, or a person with curl, sends to one path.
const strayRequests = 2

func movedMountInLog(c *Case, _ []evidence.Log) *Finding {
	served, proof, known := c.servedPathInLog()
	if !known || c.currentTraffic(served).where(visit.succeeded).total() > strayRequests {
		return nil
	}
	for _, path := range c.loggedPaths() {
		recent, servedBefore := c.currentTraffic(path), c.traffic(path).shookHands()
		latest, _ := last(recent)
		if path == served || latest.Status != http.StatusNotFound || !servedBefore && !namesMCP(path) {
			continue
		}
		finding := found("%s serves MCP at %s, while requests to %s get 404", c.serverLabel(), served, path).held(Likely).
			citing(proof, latest.quote()).advise("Point every agent at %s", served)
		c.adviseOnMount(finding, path, served)
		if !servedBefore && recent.total() <= strayRequests {
			finding.doubted("too few to tell an agent from a stray caller").held(Possible)
		}
		return finding
	}
	return nil
}

// servedPathInLog finds the Streamable HTTP endpoint in the boot line. An app that
// is mounted twice prints none, and shows itself by an answer at /mcp/mcp.
func (c *Case) servedPathInLog() (path string, proof Cite, known bool) {
	if boot, _ := last(c.current(bootLine)); boot.Fields["url"] != "" {
		return pathOf(boot.Fields["url"]), boot.quote(), boot.Fields["transport"] != "sse"
	}
	if answer, answered := last(c.currentTraffic("/mcp/mcp").where(visit.succeeded)); answered {
		return answer.Path, answer.quote(), true
	}
	return "", Cite{}, false
}

// serverLabel names the framework from its banner, or else quotes what the server calls itself.
func (c *Case) serverLabel() string {
	if banner, seen := last(c.current(frameworkBanner)); seen {
		return banner.Fields["framework"] + " " + banner.Fields["version"]
	}
	if s := c.Server.OrZero(); s.Name != "" {
		return strings.TrimSpace(fmt.Sprintf("%q %s", clip(s.Name, 60), clip(s.Version, 30)))
	}
	return "The server"
}
