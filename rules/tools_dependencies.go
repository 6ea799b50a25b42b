package rules

import (
	"cmp"
	"strings"
)

var (
	aiohttpMissing = signature("aiohttp-missing", `No module named \\?['"]?aiohttp(?:\\?['"]|$|\s)|aiohttp package is not installed`,
		"No module named", "aiohttp package")
	moduleMissing = signature("module-missing",
		`No module named \\?'(?P<python>[\w.]+)|Cannot find (?:module|package) \\?'(?P<node>[^'\\]+)|Could not load file or assembly '(?P<dotnet>[\w.]+)`,
		"No module named", "Cannot find module", "Cannot find package", "load file or assembly")
	toolNotCallable = signature("tool-not-callable", `FunctionTool\\?' object is not callable`, "FunctionTool")
	browserMissing  = signature("browser-missing",
		`Chromium distribution '(?P<browser>[\w-]+)' is not found|Browser (?:"(?P<browser>[\w-]+)"|specified in your config) is not installed|`+
			`Executable doesn't exist at \S*(?:playwright|chrom|firefox|webkit)|(?P<libraries>missing dependencies to run browsers)`,
		"Chromium distribution", "is not installed", "Executable doesn't exist", "to run browsers")
)

var dependencyRules = []Rule{
	{
		ID: "missing-aiohttp", Layer: Tools, Severity: Fault,
		Title: "The image lacks aiohttp",
		Cause: "The Azure SDK's async clients need aiohttp but do not install it. " +
			"The import happens when the first client is built, so the server often starts and lists its tools as if all were well.",
		Proof: "\"No module named 'aiohttp'\" or \"aiohttp package is not installed\" in a tool's error or in the log. " +
			"A logged one is a warning after a newer boot or a good call.",
		LookAlikes: "Tracebacks that pass through aiohttp's own files, pip's output, and packages whose names begin with aiohttp (missing-module).",
		Fix:        "Add aiohttp to the server's requirements, then rebuild and deploy the image.",
		Explains:   append([]ID{"aiohttp-not-declared"}, brokenByError...),
		check: onError(aiohttpMissing, byDeploy, func(c *Case, seen sighting) *Finding {
			return found("%s fails because aiohttp is not installed in the server's image", seen.who()).
				do("In the server's folder, add aiohttp to its requirements (in a uv project: uv add aiohttp)",
					c.script(`printf '\naiohttp>=3.9,<4\n' >> requirements.txt`, `Add-Content requirements.txt '', 'aiohttp>=3.9,<4'`)).
				do("Rebuild and deploy; a restart keeps the old image", c.redeploy())
		}),
	},
	{
		ID: "missing-module", Layer: Tools, Severity: Fault,
		Title:      "A tool imports what the image lacks",
		Cause:      "The module is loaded only when the tool runs, so the server starts without it.",
		Proof:      "A failed Python import, Node require or .NET assembly load in a tool's error, or logged as an exception while the server runs.",
		LookAlikes: "At start-up the same error is boot-crash or dependency-break. A server that logs a missing optional module and carries on is sound.",
		Fix:        "Declare the package as a run-time dependency, or copy the file into the image, then rebuild and deploy.",
		Explains:   brokenByError,
		check:      onError(moduleMissing, byDeploy, judgeMissingModule),
	},
	{
		ID: "tool-calls-tool", Layer: Tools, Severity: Fault,
		Title:      "A tool calls another tool as a function",
		Cause:      "On FastMCP 2, and on 3 with FASTMCP_DECORATOR_MODE=object, @mcp.tool replaces the function with an object that cannot be called.",
		Proof:      "\"'FunctionTool' object is not callable\" in a tool's error or in the log.",
		LookAlikes: "The same code works on FastMCP 3 by default, so it can pass locally and fail in the image.",
		Fix:        "Move the shared code into a plain function that both tools call.",
		Explains:   brokenByError,
		check: onError(toolNotCallable, byDeploy, func(c *Case, seen sighting) *Finding {
			return found("%s calls a function that @mcp.tool has turned into a FunctionTool object", seen.who()).
				do("Move the shared code into a plain function that both tools call, then deploy", c.redeploy())
		}),
	},
	{
		ID: "browser-missing", Layer: Tools, Severity: Fault,
		Title:      "Playwright has no browser",
		Cause:      "Playwright's package holds no browser, and none is looked for until a tool opens a page.",
		Proof:      "Playwright's message about a missing browser or its libraries in a tool's error or in the log.",
		LookAlikes: "A browser that was installed for another Playwright version or another user gives the same message.",
		Fix:        "Install the browser in the image with the server's own Playwright version, or choose one that the image has with --browser.",
		Explains:   brokenByError,
		check:      onError(browserMissing, byDeploy, judgeMissingBrowser),
	},
}

func judgeMissingModule(c *Case, seen sighting) *Finding {
	if fits(aiohttpMissing, seen.text) || !c.raisedWhileServing(seen) {
		return nil
	}
	module, advice := adviseOnModule(seen.fields)
	return found("%s needs the module %s, which is not in the server's image", seen.who(), module).do(advice, c.redeploy())
}

// raisedWhileServing tells a failed call from an optional import that was logged and survived, and from a crash.
func (c *Case) raisedWhileServing(seen sighting) bool {
	if seen.logged == nil || seen.tool != "" {
		return true
	}
	return !seen.crashed && (seen.logged.is(exceptionLine) || c.failedSilently("")) && !c.whileStarting(seen.logged.moment)
}

// adviseOnModule reads the fields of moduleMissing.
func adviseOnModule(fields map[string]string) (module, advice string) {
	module = clip(cmp.Or(fields["python"], fields["node"], fields["dotnet"]), 100)
	switch {
	case fields["python"] != "":
		advice = "Add the package that provides " + module + " to requirements.txt or pyproject.toml (if it is your own code, copy it into the image)"
	case fields["dotnet"] != "":
		advice = "Reference the package that provides " + module + " in the project that is published"
	case strings.HasPrefix(module, ".") || strings.HasPrefix(module, "/"):
		advice = "Have the Dockerfile build or copy " + module + " into the image"
	default:
		advice = "List " + module + " under dependencies in package.json, not devDependencies"
	}
	return module, advice + ", then rebuild and deploy"
}

func judgeMissingBrowser(c *Case, seen sighting) *Finding {
	browser := nameOr(seen.fields["browser"], "chromium")
	finding := found("Playwright finds no %s in the server's image", cmp.Or(seen.fields["browser"], "browser"))
	if seen.fields["libraries"] != "" {
		finding = found("The server's image lacks the system libraries that Playwright's browser needs")
	}
	return finding.do("Run this in the Dockerfile after Playwright is installed (in Python, without npx)",
		c.command("npx", "playwright", "install", "--with-deps", browser)).
		do("Rebuild and deploy", c.redeploy())
}
