package failures

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/view/timeline"
)

// looksLikeCode tells a function's name from a word such as "login".
var looksLikeCode = evidence.Pattern(`\(\)$|\w[_.]\w|[a-z][A-Z]`)

// prerequisiteIs says whether what an error wants called first is a listed "tool", or "code" that no client can call.
func prerequisiteIs(f *Failure) string {
	bare := strings.NewReplacer("_", "", "-", "", "()", "")
	name, list := f.Chain.Detail("prerequisite"), f.reply().tools
	// A gateway puts its own prefix before a tool's name.
	isIt := func(t evidence.Tool) bool {
		return strings.HasSuffix(strings.ToLower(bare.Replace(t.Name)), strings.ToLower(bare.Replace(name)))
	}
	switch {
	case name == "":
		return ""
	case slices.ContainsFunc(list.Tools, isIt):
		return "tool"
	}
	return either(f.reply().listed && !list.Partial && looksLikeCode().MatchString(name), "code", "")
}

var (
	wordBreak = evidence.Pattern(`([a-z])([A-Z])|[.-]`)
	// signsIn is a name that ends in signing in, or in getting access for the caller.
	signsIn = evidence.Pattern(`(?:^|_)(?:log_?in|sign_?in|(?:re)?authenticate|authorize|(?:start|begin|initiate)_(?:\w+_)?(?:o?auth|authentication|authorization|login)(?:_flow)?|` +
		`o?auth_(?:start|begin|connect|(?:provision|grant|request)\w*)|provision_(?:\w+_)?access|(?:connect|link)_(?:\w+_)?account)$`)
	// aboutSignIns is a tool that reads or manages sign-ins, which are then the server's subject.
	aboutSignIns = evidence.Pattern(`(?:^|_)(?:get|list|check|test|verify|search|find|last|create|add|update|set|delete|remove|revoke|enable|disable|block|payments?|cards?)_`)
	// othersAccount is an argument that names whose access is meant.
	othersAccount = evidence.Pattern(`(?i)(?:^|_)id$|[a-z]Id$|amount`)
)

// signInTool returns another listed tool with which a user gives the server access to its back end, or "".
func signInTool(f *Failure) string {
	grants := func(t evidence.Tool) bool {
		name := strings.ToLower(wordBreak().ReplaceAllString(t.Name, "${1}_$2"))
		return signsIn().MatchString(name) && !aboutSignIns().MatchString(name) && !slices.ContainsFunc(t.Required, othersAccount().MatchString)
	}
	tools := lists.Only(f.reply().tools.Tools, grants)
	if len(tools) == 0 || slices.ContainsFunc(tools, func(t evidence.Tool) bool { return slices.Contains(f.Tools(), t.Name) }) {
		return ""
	}
	return tools[0].Name
}

// startedClean reports that the log shows the server's start, and no error before it began to serve.
func startedClean(c *rules.Case, logged []*Failure) bool {
	atStart := func(f *Failure) bool { return f.Phase != Serving || f.Chain.Fits(setUpFailed()) }
	return len(timeline.Current(c, timeline.Listening)) > 0 && !slices.ContainsFunc(logged, atStart)
}
