package rules

import (
	"fmt"
	"slices"

	"mcpdoctor/probes/evidence"
)

func baseline(c *Case) evidence.Fact[evidence.Evidence] {
	return evidence.Fact[evidence.Evidence]{Value: c.Baseline}
}

var baselineRules = []Rule{
	{
		ID: "contract-changed", Layer: Tools, Severity: Fault,
		Title:      "The deploy changed the tools under their callers",
		Cause:      "Agents and prompts that were written for the old tools now send calls that fail.",
		Proof:      "Against --baseline, a tool is gone or needs a new argument. New tools, new optional arguments and a new version are a note.",
		LookAlikes: "A list that was read only in part proves no tool to be gone.",
		Fix:        "Restore the tool or give the argument a default. If the change is meant, update the callers and record a new baseline.",
		Explains:   []ID{"tool-missing"},
		check: given(baseline, func(c *Case, before evidence.Evidence) *Finding {
			switch breaking, harmless := c.changesSince(before); {
			case len(breaking) > 0:
				return breaking.finding("The deploy breaks callers: ").covering(without(namesOf(before.Tools.OrZero()), namesOf(c.Tools.OrZero()))...)
			case len(harmless) > 0:
				return harmless.finding("Since the baseline: ").as(Note).advise("Nothing breaks. Record a new baseline to accept it").covering()
			}
			return nil
		}),
	},
}

func namesOf(list evidence.ToolList) []string {
	names := make([]string, len(list.Tools))
	for i, tool := range list.Tools {
		names[i] = tool.Name
	}
	return names
}

// changes are differences from the baseline, each in a few words.
type changes []string

func (cs changes) finding(lead string) *Finding {
	finding := found("%s%s", lead, listed(cs))
	for _, change := range cs[:min(len(cs), 20)] {
		finding.citing(Cite{FromBaseline, "before and after", brief(change)})
	}
	return finding
}

func (c *Case) changesSince(before evidence.Evidence) (breaking, harmless changes) {
	if change, changed := c.upgrade(); changed {
		harmless = append(harmless, change.String())
	}
	if old, now := before.Server.Value, c.Server.Value; old != nil && now != nil && pathOf(old.URL) != pathOf(now.URL) {
		harmless = append(harmless, fmt.Sprintf("the path %s became %s", pathOf(old.URL), pathOf(now.URL)))
	}
	old, hadList := before.Tools.Get()
	now, hasList := c.Tools.Get()
	if !hadList || !hasList {
		return nil, harmless
	}
	oldTools, newTools := byName(old), byName(now)
	for _, was := range old.Tools {
		is, listed := newTools[was.Name]
		if !listed && !now.Partial {
			breaking = append(breaking, was.Name+" is gone")
		}
		for _, argument := range without(is.Required, was.Required) {
			breaking = append(breaking, was.Name+" now needs "+argument)
		}
		for _, argument := range without(without(is.Arguments, was.Arguments), is.Required) {
			harmless = append(harmless, was.Name+" now accepts "+argument)
		}
	}
	for _, is := range now.Tools {
		if _, listed := oldTools[is.Name]; !listed && !old.Partial {
			harmless = append(harmless, is.Name+" is new")
		}
	}
	return breaking, harmless
}

func byName(list evidence.ToolList) map[string]evidence.Tool {
	tools := map[string]evidence.Tool{}
	for _, tool := range list.Tools {
		tools[tool.Name] = tool
	}
	return tools
}

func without(items, unwanted []string) []string {
	sorted := slices.Sorted(slices.Values(unwanted))
	return slices.DeleteFunc(slices.Clone(items), func(item string) bool {
		_, present := slices.BinarySearch(sorted, item)
		return present
	})
}

// versionChange is an upgrade, or a downgrade, that the logs or the baseline show.
type versionChange struct {
	framework, from, to string
	cite                Cite
}

func (v versionChange) String() string {
	return fmt.Sprintf("%s %s became %s", v.framework, v.from, v.to)
}

func (c *Case) upgrade() (versionChange, bool) {
	banners := c.events(frameworkBanner)
	var before evidence.Evidence
	if c.Baseline != nil {
		before = *c.Baseline
		banners = slices.Concat(newCase(c.Baseline, c.shell).events(frameworkBanner), banners)
	}
	if newest, seen := last(c.current(frameworkBanner)); seen {
		for _, older := range slices.Backward(banners) {
			if older.Fields["version"] != newest.Fields["version"] {
				return versionChange{newest.Fields["framework"], older.Fields["version"], newest.Fields["version"], older.quote()}, true
			}
		}
	}
	old, now := before.Server.OrZero(), c.Server.OrZero()
	if old.Version == "" || now.Version == "" || old.Version == now.Version {
		return versionChange{}, false
	}
	name := fmt.Sprintf("%q", clip(now.Name, 60))
	if banner, seen := last(banners); seen && slices.Contains([]string{old.Version, now.Version}, banner.Fields["version"]) {
		name = banner.Fields["framework"] // its version stands in serverInfo unless the author sets one
	}
	return versionChange{name, clip(old.Version, 30), clip(now.Version, 30), Cite{FromBaseline, "serverInfo", brief(old.Name + " " + old.Version)}}, true
}

// restartSince looks for a sign that the server is not the process that the baseline saw.
func (c *Case) restartSince(before evidence.Evidence) (Cite, bool) {
	old, now := before.Azure.App.OrZero().LatestReadyRevision, c.Azure.App.OrZero().LatestReadyRevision
	if old != "" && now != "" && old != now {
		return Cite{FromBaseline, "revision", old + " became " + now}, true
	}
	breaking, harmless := c.changesSince(before)
	change, changed := last(slices.Concat(harmless, breaking))
	return Cite{FromBaseline, "before and after", brief(change)}, changed
}
