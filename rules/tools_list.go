package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// foundryToolLimit is how many tools one agent may have.
const foundryToolLimit = 128

var toolRules = []Rule{
	{
		ID: "no-tools", Layer: Tools, Severity: Warning,
		Title:      "The server offers no tools",
		Cause:      "Agents connect and have nothing to call. The module that registers the tools may not be imported, or this caller may see none.",
		Proof:      "tools/list is empty, or is neither declared nor answered.",
		LookAlikes: "A server that offers only prompts or resources.",
		Fix:        "Register the tools before the server starts, on the instance that is served.",
		check: givenBoth(offeredTools, probed(evidence.ListTools), func(_ *Case, list evidence.ToolList, x evidence.Exchange) *Finding {
			if list.Partial || len(list.Tools) > 0 {
				return nil
			}
			return found("The server lists no tools").citing(citeExchange(x))
		}),
	},
	{
		ID: "tool-missing", Layer: Tools, Severity: Fault,
		Title:      "A tool that is expected is not listed",
		Cause:      "Agents see only the tools that are listed. It was renamed or removed, or an older image is running.",
		Proof:      "A tool named by --expect-tool or --call is not in tools/list.",
		LookAlikes: "A list that was read only in part.",
		Fix:        "Deploy the build that has the tool, or correct its name.",
		Explains:   []ID{"tool-failed", "rejection-unhelpful", "no-tools"},
		check:      givenAll(offeredTools, missingTools).passingOnlyIf(soughtTools),
	},
	{
		ID: "tool-schema-invalid", Layer: Tools, Severity: Fault,
		Title:      "A tool's schema is not valid",
		Cause:      "Clients and model APIs validate the whole list, so one bad schema takes every tool away, and the server's log stays clean.",
		Proof:      "inputSchema is not of type object, or a schema breaks JSON Schema 2020-12 and draft 7 alike.",
		LookAlikes: "Patterns that Go cannot compile and references to other documents are not judged.",
		Fix:        "Correct the schema at the place quoted.",
		check: given(toolList, func(_ *Case, list evidence.ToolList) *Finding {
			return aboutTools(list, "The schema of %s is not valid", func(tool evidence.Tool) string { return tool.SchemaError })
		}),
	},
	{
		ID: "tool-schema-unsupported", Layer: Tools, Severity: Warning,
		Title:      "A tool's schema is valid, and some clients refuse it",
		Cause:      "Model APIs accept a subset of JSON Schema, and refuse the whole request over one tool.",
		Proof:      "An array has no items. Under --client foundry, also anyOf, oneOf, allOf, several types, or more than 128 tools.",
		LookAlikes: "Python's Optional[...] yields anyOf, which many deployments get away with.",
		Fix:        "Give every array its items, give each parameter one type, and offer each agent only the tools that it needs.",
		check: givenAll(toolList, func(c *Case, list evidence.ToolList) []*Finding {
			findings := []*Finding{aboutTools(list, "Some clients refuse the schema of %s", c.unsupportedShape)}
			if c.foundry() && len(list.Tools) > foundryToolLimit {
				findings = append(findings, found("The server offers %d tools, and an agent takes at most %d", len(list.Tools), foundryToolLimit).
					citing(Cite{FromProbe, "tools/list", counted(len(list.Tools), "tool")}).advise("Narrow them with the agent's allowed_tools"))
			}
			return findings
		}),
	},
	{
		ID: "tool-meta-invalid", Layer: Tools, Severity: Note,
		Title:      "A tool's _meta has a key that Agent Framework refuses",
		Cause:      "The specification has _meta keys begin and end with a letter or digit. Agent Framework's own MCP client enforces that, and fails to connect.",
		Proof:      "A listed tool has such a key, as FastMCP 2's _fastmcp is. A warning under --client foundry or when --project requires agent-framework, and a fault with both.",
		LookAlikes: "Foundry's hosted MCP tool is another client, which is not known to mind.",
		Fix:        "Rename or drop the key. On FastMCP 2, set FASTMCP_INCLUDE_FASTMCP_META=false, or move to FastMCP 3.",
		check: given(toolList, func(c *Case, list evidence.ToolList) *Finding {
			finding := aboutTools(list, "Agent Framework's MCP client cannot connect: it refuses the _meta of %s",
				func(tool evidence.Tool) string { return strings.Join(tool.InvalidMetaKeys, ", ") })
			switch {
			case finding == nil:
				return nil
			case c.usesAgentFramework():
				return finding.as(c.forFoundry(Fault, Warning))
			}
			return finding.as(c.forFoundry(Warning, Note))
		}),
	},
	{
		ID: "tools-unexercised", Layer: Tools, Severity: Warning,
		Title:      "No tool was called, so only the handshake is proven",
		Cause:      "A firewall, a missing module or a missing role shows only when a tool runs. Unasked, only read-only tools without arguments are called.",
		Proof:      "Tools were listed, none was called and no log was read, without --no-calls.",
		LookAlikes: "None.",
		Fix:        "Name a harmless tool with --call, or mark one with readOnlyHint.",
		check: given(toolList, func(c *Case, list evidence.ToolList) *Finding {
			if len(list.Tools) == 0 || c.Calls.Value != nil || c.Logs.Value != nil || c.Asked.NoCalls || c.Job.Value != nil {
				return nil
			}
			finding := found("No tool was called and no log was read").citing(Cite{FromProbe, "tools/list", brief(listed(namesOf(list)))})
			return finding.do("Call a tool that is safe to run and reaches the data behind it", c.againCalling(likeliestReader(list).Name)).
				verifiedBy("The report then no longer says \"handshake only\"", "")
		}).passingOnlyIf(exercisedTools),
	},
}

func missingTools(c *Case, list evidence.ToolList) []*Finding {
	if list.Partial {
		return nil
	}
	wanted := slices.Clone(c.Asked.ExpectTools)
	for _, call := range c.Calls.OrZero() {
		wanted = append(wanted, call.Tool)
	}
	var findings []*Finding
	for _, name := range without(distinct(wanted), namesOf(list)) {
		finding := found("The server does not list %s", name).about(name).covering(name).
			citing(Cite{FromProbe, "tools/list", brief(cmp.Or(listed(namesOf(list)), "no tools"))})
		if i := slices.IndexFunc(list.Tools, func(t evidence.Tool) bool { return looseName(t.Name) == looseName(name) }); i >= 0 {
			finding.advise("It lists %s: correct the name", list.Tools[i].Name).verifiedBy("Check again with that name", "")
		}
		findings = append(findings, finding)
	}
	return findings
}

// looseName forgets letter case, separators and a plural.
func looseName(name string) string {
	return strings.TrimSuffix(strings.ToLower(strings.NewReplacer("_", "", "-", "", ".", "").Replace(name)), "s")
}

// aboutTools makes one finding of all the tools that have a problem.
func aboutTools(list evidence.ToolList, summary string, problem func(evidence.Tool) string) *Finding {
	var names []string
	var cites []Cite
	for _, tool := range list.Tools {
		if text := problem(tool); text != "" {
			names, cites = append(names, tool.Name), append(cites, Cite{FromProbe, "tools/list " + clip(tool.Name, 60), brief(text)})
		}
	}
	if len(names) == 0 {
		return nil
	}
	return found(summary, listed(names)).citing(cites[:min(len(cites), 5)]...)
}

func (c *Case) unsupportedShape(tool evidence.Tool) string {
	var problems []string
	if len(tool.BareArrays) > 0 {
		problems = append(problems, fmt.Sprintf("an array without items at %s", listed(tool.BareArrays)))
	}
	if c.foundry() && len(tool.Unions) > 0 {
		problems = append(problems, fmt.Sprintf("a union at %s", listed(tool.Unions)))
	}
	return strings.Join(problems, "; ")
}

// likeliestReader picks the tool to suggest. A name that does not sound like a read gives a placeholder, since people paste.
func likeliestReader(list evidence.ToolList) evidence.Tool {
	readers := only(list.Tools, func(t evidence.Tool) bool { return t.ReadOnly || readingName().MatchString(t.Name) })
	if len(readers) == 0 {
		return evidence.Tool{}
	}
	return slices.MinFunc(readers, func(a, b evidence.Tool) int { return cmp.Compare(len(a.Required), len(b.Required)) })
}

var readingName = evidence.Pattern(`(?i)(?:^|[_.-])(?:list|get|read|search|find|query|describe|show|count|fetch|lookup|status|health)`)

func (c *Case) usesAgentFramework() bool {
	return slices.ContainsFunc(c.Project.OrZero().Parts, func(part evidence.PythonPart) bool {
		return slices.ContainsFunc(part.Requirements, func(r evidence.Requirement) bool { return strings.HasPrefix(r.Name, "agent-framework") })
	})
}
