package rules

import (
	"fmt"
	"slices"

	"mcpdoctor/probes/evidence"
)

func citeChange(change string) Cite { return Cite{FromBaseline, "before and after", brief(change)} }

// serverChanges words how the version and the path differ from the baseline's.
func (c *Case) serverChanges() (changes []string) {
	if change, changed := c.upgrade(); changed {
		changes = append(changes, change.String())
	}
	if old, now := c.Baseline.Server.Value, c.Server.Value; old != nil && now != nil && pathOf(old.URL) != pathOf(now.URL) {
		changes = append(changes, fmt.Sprintf("the path %s became %s", pathOf(old.URL), pathOf(now.URL)))
	}
	return changes
}

// toolChanges are differences from the baseline, each in a few words, and the tools that the breaking ones are about.
type toolChanges struct {
	breaking, harmless, broken []string
}

func compareTools(old, now evidence.ToolList) (changes toolChanges) {
	breaks := func(tool, how string) {
		changes.breaking, changes.broken = append(changes.breaking, tool+how), append(changes.broken, tool)
	}
	newTools := byName(now)
	for _, was := range old.Tools {
		is, listed := newTools[was.Name]
		if !listed && !now.Partial {
			breaks(was.Name, " is gone")
		}
		for _, argument := range without(is.Required, was.Required) {
			breaks(was.Name, " now needs "+argument)
		}
		for _, argument := range without(without(is.Arguments, was.Arguments), is.Required) {
			changes.harmless = append(changes.harmless, was.Name+" now accepts "+argument)
		}
	}
	if !old.Partial {
		for _, name := range without(namesOf(now), namesOf(old)) {
			changes.harmless = append(changes.harmless, name+" is new")
		}
	}
	return changes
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
	changes := c.serverChanges()
	if before.Tools.Value != nil && c.Tools.Value != nil {
		tools := compareTools(*before.Tools.Value, *c.Tools.Value)
		changes = slices.Concat(changes, tools.harmless, tools.breaking)
	}
	change, changed := last(changes)
	return citeChange(change), changed
}
