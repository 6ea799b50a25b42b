package azure

import (
	"net/http"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/remedy"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/input"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/words"
)

var otherRuntime = evidence.NewSignature("functions-other-runtime",
	`is set to '(?P<set>[\w-]+)', which does not match the worker runtime .*artifacts are for '(?P<deployed>[\w-]+)'`, "does not match the worker runtime metadata")

var functionsLoadRules = []rules.Rule{
	{
		ID: "functions-not-loaded", Layer: rules.Platform, Severity: rules.Fault,
		Title: "The Functions host runs without the MCP functions",
		Cause: "The host starts even when it cannot load an extension or the app's code. It serves " + evidence.FunctionsPath + " only once a function with an MCP trigger has loaded.",
		Proof: "The host logs that a binding type is unknown, that the code is for another worker runtime, or that it found no function. Likely, for an empty 404 at " + evidence.FunctionsPath + ".",
		LookAlikes: "A missing key gives 401 (functions-key-missing). A server that Functions runs as a custom handler has its own path. " +
			"A slot has its own settings, which may override host.json. An error that kept the code from loading is named as a crash.",
		Fix:      "Name an extension bundle that has the MCP extension in host.json, or add the extension's package in .NET, and deploy again.",
		Explains: []rules.ID{"not-mcp", "no-tools"},
		Check: rules.FirstOf(timeline.Reading(otherRuntime, wrongWorker), rules.Given(input.Handshake, missingWebhook),
			failures.OnError(timeline.FunctionsNotLoaded.Signature(), failures.ByHand, judgeLoadFailure)),
	},
}

func judgeLoadFailure(c *rules.Case, seen failures.ErrorMatch) *rules.Finding {
	// A custom handler has no function, and the host says so at every start.
	if seen.Fields["binding"] == "" && (replies.Answers(c) || len(failures.Crashes(c))+len(timeline.InService(c, timeline.HandlerAwaited)) > 0) {
		return nil
	}
	return describeLoadFailure(c, seen.Fields["binding"])
}

func describeLoadFailure(c *rules.Case, binding string) *rules.Finding {
	if binding != "" {
		return adviseOnExtension(c, rules.Found("The Functions host has no extension for the binding %s, so the functions that use it do not run", words.Clip(binding, 80)))
	}
	return rules.Found("The Functions host found no function in the app").WithConfidence(rules.Likely).
		Do("Its code fails as it is imported, which the host may not log: import function_app.py, or the file that main in package.json names, by hand with the app's settings. "+
			"Check that host.json is at the root of the package and that its dependencies were installed (a remote build); then deploy",
			remedy.For(c).Redeploy())
}

func wrongWorker(mismatch timeline.Lines) rules.Check {
	return rules.Given(input.Handshake, func(c *rules.Case, _ evidence.Exchange) *rules.Finding {
		line, logged := lists.Last(timeline.Current(c, mismatch))
		if !logged || !replies.Down(c) && replies.First(c, evidence.Initialize).Status != http.StatusNotFound || replies.Answers(c) {
			return nil
		}
		deployed := line.Fields["deployed"]
		return rules.Found("FUNCTIONS_WORKER_RUNTIME is %s, and the deployed code is for %s", line.Fields["set"], deployed).WithConfidence(rules.Likely).Citing(line.Quote()).
			Do("Set it to fit the code", remedy.For(c).SetVariable("", "FUNCTIONS_WORKER_RUNTIME", deployed))
	})
}

func missingWebhook(c *rules.Case, x evidence.Exchange) *rules.Finding {
	atWebhook := strings.TrimSuffix(urls.PathOf(x.URL), "/") == evidence.FunctionsPath
	if x.Status != http.StatusNotFound || x.Body != "" || replies.Answers(c) || len(replies.LegacyRefusals(c)) > 0 {
		return nil
	}
	if line, logged := lists.Last(timeline.Current(c, timeline.FunctionsNotLoaded)); logged {
		return describeLoadFailure(c, line.Fields["binding"]).Citing(line.Quote(), rules.CiteExchange(x))
	}
	if !atWebhook {
		return nil
	}
	finding := rules.Found("The Functions host has nothing at %s, as when no function with an MCP trigger has loaded", evidence.FunctionsPath).
		WithConfidence(rules.Likely).Citing(rules.CiteExchange(x))
	return adviseOnExtension(c, finding.Do("Read the log of the host's start, which names each function that it could not load", remedy.For(c).ShowLogs("")))
}

func adviseOnExtension(c *rules.Case, finding *rules.Finding) *rules.Finding {
	return finding.
		Do("In host.json, set extensionBundle to a version that has the extension; in .NET, reference the extension's package. Then deploy", remedy.For(c).Redeploy()).
		Do("Check that no AzureFunctionsJobHost__extensionBundle setting of this app or slot overrides it", remedy.For(c).ShowVariables())
}
