package tools

import (
	"fmt"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/remedy"
	"mcpdoctor/rules/view/library"
)

// subjectsOf are the words of a tool's name that tell what it works on.
func subjectsOf(name string) []string {
	return lists.Only(wordsOf(name), func(word string) bool {
		return len(word) > 2 && word != "tool" && !slices.Contains(readingWords, word) && !slices.Contains(writingWords, word)
	})
}

const (
	readOnlyMode = "The server runs in read-only mode, or this caller's token may only read, since no listed tool writes: turn that mode off, or use a token with the scope to write"
	onDemand     = "The server offers its tools on demand, through %s: call that, or turn off its dynamic, lazy or compact mode so that it lists them all"
	groupOff     = "Its whole group is off: turn on that toolset or feature in the server's settings, URL or headers, and give the server all the settings and credentials that the group needs"
	hiddenByRole = "This caller's token lacks the scope, role or plan for it, or is of a kind that gets fewer tools: grant that and sign in again, or use the server's other way of signing in"
	hiddenFromUs = "The server shows it only to a caller who has signed in: send a credential"
	otherBuild   = "The running version lacks it, or does not register it: deploy or pull a build that has it, and see that a list of enabled tools, read-only mode, a feature flag or the edition does not leave it out"
)

// findsTools names a tool that stands in for others.
var findsTools = evidence.Pattern(`(?i)(?:search|find|discover|enable|load|describe|execute|call|invoke)[_-]?(?:tool(?:s|sets?)?|abilit(?:y|ies))$|tools?[_-]?(?:search|index)$`)

// whyAbsent ranks the causes of a missing tool by what the listed ones have in common.
func whyAbsent(c *rules.Case, name string, list evidence.ToolList, finding *rules.Finding) *rules.Finding {
	const several, few = 3, 3
	var causes []string
	writes := func(t evidence.Tool) bool { return !t.ReadOnly && hasAnyWord(t.Name, writingWords) }
	kin := slices.ContainsFunc(list.Tools, func(t evidence.Tool) bool {
		return lists.Overlap(subjectsOf(t.Name), subjectsOf(name), strings.ToLower)
	})
	if i := slices.IndexFunc(list.Tools, func(t evidence.Tool) bool { return findsTools().MatchString(t.Name) }); i >= 0 {
		causes = append(causes, fmt.Sprintf(onDemand, list.Tools[i].Name))
	}
	if hasAnyWord(name, writingWords) && len(list.Tools) >= several && !slices.ContainsFunc(list.Tools, writes) {
		causes = append(causes, readOnlyMode)
	}
	signedIn := len(c.Asked.Credentials) > 0
	caller := hiddenFromUs
	if signedIn {
		caller = hiddenByRole
	}
	switch {
	case kin:
		causes = append(causes, otherBuild, caller)
	case signedIn && len(list.Tools) <= few:
		causes = append(causes, caller, groupOff, otherBuild)
	default:
		causes = append(causes, groupOff, caller, otherBuild)
	}
	if library.Of(c).Settings[library.Tools] != "" {
		causes[slices.Index(causes, otherBuild)] += ". If the code has it, see that it is registered (" + library.How(c, library.Tools) + ")"
	}
	return remedy.Rank(finding, causes...)
}
