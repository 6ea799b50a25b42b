package rules

import "mcpdoctor/probes/evidence"

var baselineRules = []Rule{
	{
		ID: "contract-changed", Layer: Tools, Severity: Fault,
		Title:      "The deploy changed the tools under their callers",
		Cause:      "Agents and prompts that were written for the old tools now send calls that fail.",
		Proof:      "Against --baseline, a tool is gone or needs a new argument. New tools, new optional arguments and a new version are a note.",
		LookAlikes: "A list that was read only in part proves no tool to be gone.",
		Fix:        "Restore the tool or give the argument a default. If the change is meant, update the callers and record a new baseline.",
		Explains:   []ID{"tool-missing"},
		check: givenBoth(baselineTools, offeredTools, func(c *Case, old, now evidence.ToolList) *Finding {
			changes := compareTools(old, now)
			if len(changes.breaking) > 0 {
				return describeChanges("The deploy breaks callers", changes.breaking).covering(changes.broken...)
			}
			if harmless := append(c.serverChanges(), changes.harmless...); len(harmless) > 0 {
				return describeChanges("Since the baseline", harmless).as(Note).advise("Nothing breaks. Record a new baseline to accept it").covering()
			}
			return nil
		}),
	},
}

func baselineTools(c *Case) evidence.Fact[evidence.ToolList] {
	switch {
	case c.Baseline == nil:
		return evidence.Fact[evidence.ToolList]{}
	case c.Baseline.Tools.Value == nil:
		return evidence.Missing[evidence.ToolList](evidence.Gap{
			What: "Changes since the baseline", Why: "the baseline holds no list of tools", Remedy: "record one while the server is healthy",
		})
	}
	return evidence.Known(*c.Baseline.Tools.Value)
}

func describeChanges(lead string, changes []string) *Finding {
	finding := found("%s: %s", lead, listed(changes))
	for _, change := range changes[:min(len(changes), 20)] {
		finding.citing(citeChange(change))
	}
	return finding
}
