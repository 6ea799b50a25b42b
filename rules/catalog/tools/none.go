package tools

import (
	"slices"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/input"
	"mcpdoctor/rules/view/library"
	"mcpdoctor/rules/view/timeline"
)

func noTools(leftOut timeline.Lines) rules.Check {
	return rules.GivenBoth(input.OfferedTools, input.Probed(evidence.ListTools), func(c *rules.Case, list evidence.ToolList, x evidence.Exchange) *rules.Finding {
		if list.Partial || len(list.Tools) > 0 {
			return nil
		}
		finding := rules.Found("The server lists no tools").Leading()
		said := loggedAbsence(c, leftOut, func(string) bool { return true }, finding)
		// A server that declares no tools, and says nothing of them, may have only prompts or resources.
		capabilities := c.Server.OrZero().Capabilities
		declared := slices.Contains(capabilities, "tools")
		offersOther := slices.Contains(capabilities, "prompts") || slices.Contains(capabilities, "resources")
		if said && (declared || !offersOther) || len(c.NamedClients()) > 0 && (said || declared) {
			finding.WithSeverity(rules.Fault)
		}
		if logged, failed := lists.Last(failures.Telling(c)); failed && !said {
			finding.Citing(logged.Quote()).Advise("Begin with the log's last error, which may have kept the tools from loading: %s", logged.Brief())
		}
		filtered := len(finding.Fix) == 0 && len(c.Asked.Credentials) > 0 && (c.SignIn.Value != nil || c.OAuth.Value != nil)
		if filtered {
			finding.Advise("A server with sign-in often lists only what the caller may use. Give this user or token the scopes, group or role that the tools need, and sign in again: an old token keeps its old scopes. If a key sees them, the server finds no rights for an OAuth token")
		}
		register := "Register"
		if said {
			register = "If the list is still empty, register"
		}
		finding.Citing(rules.CiteExchange(x)).
			Advise("%s the tools before the server starts, on the instance that is served (%s)", register, library.How(c, library.Tools))
		if len(c.Asked.Credentials) > 0 && !said && !filtered {
			finding.Advise("Or the list depends on the caller: give this token the scopes or the role for the tools, and turn them on for its user or key")
		}
		return finding
	})
}
