package rules

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// containerExit leaves out the codes of signals, which are someone else's doing.
var containerExit = signature("container-exit",
	`terminated with exit code '(?P<code>[1-9]\d?|1[01]\d|12[0-7]|13[49])'|Container crashing|CrashLoopBackOff`,
	"terminated with exit code", "Container crashing", "CrashLoopBackOff")

var bootRules = []Rule{
	{
		ID: "dependency-break", Layer: Platform, Severity: Fault,
		Title:      "A rebuild pulled in an incompatible version",
		Cause:      "A requirement has no upper bound, so the same code was built against a release that dropped something it uses.",
		Proof:      "The server crashes at start with an error that a known release of mcp, FastMCP or pydantic causes.",
		LookAlikes: "A package that is absent altogether, and any other exception at start, is boot-crash.",
		Fix:        "Bound the package below the release that broke it and build from a lock file, or migrate the code.",
		Explains:   []ID{"boot-crash", "unbounded-pin"},
		check:      given(logs, judgeDependencyBreak),
	},
	{
		ID: "boot-crash", Layer: Platform, Severity: Fault,
		Title: "The server crashes",
		Cause: "The process ends with an error and the platform starts it again, so it never stays ready for requests.",
		Proof: "An exception that nothing caught, or that was the last thing logged while starting; else the platform's word of a non-zero exit. " +
			"A warning once the server has started since.",
		LookAlikes: "A known error at start is named by its own rule. Exit code 137 is a kill (out-of-memory, health-probe-failing).",
		Fix:        "Mend the exception, run the image locally with the app's settings, and deploy again.",
		Explains:   slices.Concat(neverReady, []ID{"logged-exception"}),
		check:      firstOf(given(logs, judgeCrash), onPlatformWord(containerExit, judgeExit)).reading(probeKill),
	},
}

const fastMCP2Caveat = "On 2.x set FASTMCP_INCLUDE_FASTMCP_META=false too: Agent Framework refuses its _fastmcp key"

// breakingRelease has the bound that avoids it, and the texts by which it shows.
type breakingRelease struct {
	release, bound string
	texts          []string
}

var breakingReleases = []breakingRelease{
	{"FastMCP 4", "fastmcp<4", []string{"No module named 'fastmcp.tools.tool'"}},
	{"FastMCP 3", "fastmcp<3", []string{"FastMCP() no longer accepts", "'FastMCP' object has no attribute 'get_tools'", "'FastMCP' object has no attribute '_tool_manager'"}},
	{"mcp 2", "mcp<2", []string{"No module named 'mcp.", "from 'mcp.", "from 'mcp'"}},
	{"pydantic 2.14", "pydantic<2.14", []string{"cannot import name 'eval_type_backport'"}},
	{"pydantic 2", "pydantic<2", []string{"has been moved to the `pydantic-settings` package"}},
}

func releaseBehind(exception string) (breakingRelease, bool) {
	for _, candidate := range breakingReleases {
		if slices.ContainsFunc(candidate.texts, func(text string) bool { return strings.Contains(exception, text) }) {
			return candidate, true
		}
	}
	return breakingRelease{}, false
}

func judgeDependencyBreak(c *Case, _ []evidence.Log) *Finding {
	return c.onNewestCrash(func(crash traceback) *Finding {
		for _, exception := range slices.Backward(crash) {
			if culprit, known := releaseBehind(exception.text); known {
				finding := found("%s crashes at start because its code or a dependency does not work with %s", exception.process(), culprit.release).
					citing(exception.quote()).
					advise("Require %s in requirements.txt or pyproject.toml, or update what breaks for %s", culprit.bound, culprit.release)
				if culprit.bound == "fastmcp<3" {
					finding.advise(fastMCP2Caveat)
				}
				return finding.do("Rebuild and deploy", c.redeploy())
			}
		}
		return nil
	})
}

func judgeCrash(c *Case, _ []evidence.Log) *Finding {
	return c.onNewestCrash(func(crash traceback) *Finding {
		end := crash.final()
		finding := found("%s crashes with %s", end.process(), end.exception()).citing(end.quote())
		if len(crash) > 1 {
			finding.citing(crash.first().quote())
		}
		if !c.uncaught(crash) {
			finding.held(Likely)
		}
		advice := "Mend the exception; to reproduce it, run the image locally with the app's settings. Then deploy"
		if missing, is := moduleMissing.Find(end.text); is {
			_, advice = adviseOnModule(missing.Fields)
		}
		return finding.do(advice, c.redeploy())
	})
}

// onNewestCrash describes the crash that keeps the server down, or else the last one, as history.
func (c *Case) onNewestCrash(describe func(traceback) *Finding) *Finding {
	crashes := c.crashes()
	if len(crashes) == 0 {
		return nil
	}
	newest := len(crashes) - 1
	for i := range crashes {
		if c.whyCrashIsOver(crashes, i) == "" {
			newest = i
		}
	}
	finding := describe(crashes[newest])
	if finding == nil {
		return nil
	}
	return c.dated(finding.about(wholeServer), crashes[newest].final().moment, c.whyCrashIsOver(crashes, newest))
}

// judgeExit is for a crash whose exception is in no log that was read.
func judgeExit(c *Case, word platformWord) *Finding {
	over := word.logged != nil && c.whyOver(word.logged.moment) != ""
	if over || c.stoppedOnPurpose(word) {
		return nil
	}
	code := word.Fields["code"]
	if code == "" && c.newestFailed() && !c.down() {
		return nil // old-revision-serving says as much
	}
	finding := found("The container keeps crashing, and the logs that were read do not say why")
	if code != "" {
		finding = found("The container exits with code %s, and the logs that were read do not say why", code)
	}
	return finding.held(Likely).about(wholeServer).do("Read its last lines, or save them and pass them with --logs", c.showLogs(word.revision))
}

// process begins a summary with what wrote a line.
func (l logged) process() string {
	if l.Revision == "" {
		return "The server"
	}
	return "Revision " + l.Revision
}

// exception is the type and the start of the message.
func (l logged) exception() string {
	return strings.TrimSuffix(clip(l.Fields["exception"], 120), ".")
}
