package report

import (
	"fmt"
	"slices"
	"strings"

	"mcpdoctor/rules"
)

type jsonClient struct {
	Name    string              `json:"name"`
	Verdict rules.ClientVerdict `json:"verdict"`
	Rules   []rules.ID          `json:"rules"`
}

func clientAsJSON(s rules.ClientResult) jsonClient {
	return jsonClient{s.Client, s.Verdict, neverNull(s.Rules)}
}

// troubled reports that something fails, or may, so that "no known problem" would mislead.
func troubled(t rules.TargetDiagnosis) bool {
	return slices.ContainsFunc(t.Findings, func(f rules.Finding) bool {
		return f.Decides() || f.FailsClients() || f.FromClient() && !f.Ignored || f.Rule == rules.NoTools
	})
}

// clientsOf says which clients break and why, with those that fare alike together.
// It says nothing when a fault hits all alike, and calls no client well when the tools were never listed.
func clientsOf(t rules.TargetDiagnosis) []string {
	var fates []string
	sharing := map[string][]string{}
	for _, verdict := range []rules.ClientVerdict{rules.Blocked, rules.Degraded} {
		for _, s := range t.Differences {
			fate := fmt.Sprintf("%s (%s)", s.Verdict, strings.Join(each(s.Rules, func(id rules.ID) string { return string(id) }), ", "))
			if s.Verdict == verdict {
				fates, sharing[fate] = append(fates, fate), append(sharing[fate], s.Client)
			}
		}
	}
	var items []string
	for _, fate := range fates {
		if names := sharing[fate]; len(names) > 0 && len(names) < len(t.Clients) {
			items = append(items, strings.Join(names, ", ")+" "+fate)
		}
		delete(sharing, fate)
	}
	unharmed := slices.DeleteFunc(slices.Clone(t.Clients), func(s rules.ClientResult) bool { return s.Verdict != rules.NoKnownProblem })
	switch {
	case len(unharmed) == 0 || !t.ListedTools() || len(items) == 0 && troubled(t):
		return items
	case len(unharmed) == len(t.Clients):
		return []string{fmt.Sprintf("no known problem for any of the %d", len(unharmed))}
	case len(items) == 0: // the others need no fix, as with a server on this machine, which no hosted client can reach
		return []string{"no known problem for " + strings.Join(each(unharmed, func(s rules.ClientResult) string { return s.Client }), ", ")}
	}
	return append(items, fmt.Sprintf("%d ok", len(unharmed)))
}
