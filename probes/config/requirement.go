package config

import (
	"strconv"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	// requirementSyntax is PEP 508 up to the markers: a name, extras, then versions or a URL.
	requirementSyntax = evidence.Pattern(`^([A-Za-z0-9][\w.-]*)\s*(?:\[([^\]]*)\])?\s*([@(<>=!~^*\d][^;]*)?(?:;|$)`)
	// versionClause also fits Poetry's ^1.2, ~1.2 and bare 1.2.
	versionClause  = evidence.Pattern(`([<>=!~^]*)\s*v?(\d{1,9})((?:\.\d+)*)[\w.*+-]*`)
	nameSeparators = evidence.Pattern(`[-_.]+`)
)

// parseRequirement reads one requirement, or reports that the text is none.
func parseRequirement(text, at string, kind evidence.RequirementKind) (evidence.Requirement, bool) {
	parts := requirementSyntax().FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return evidence.Requirement{}, false
	}
	r := evidence.Requirement{
		Name:   nameSeparators().ReplaceAllString(strings.ToLower(parts[1]), "-"),
		Extras: strings.Fields(strings.ReplaceAll(strings.ToLower(parts[2]), ",", " ")),
		Kind:   kind,
		Text:   parts[1],
		At:     at,
		Direct: strings.HasPrefix(parts[3], "@"),
	}
	if !r.Direct { // a URL may hold a credential
		r.Text = strings.TrimRight(parts[0], "; ")
		r.LowestMajor, r.HighestMajor = majorsOf(parts[3])
	}
	return r, true
}

// majorsOf returns the range of major versions that the clauses admit together.
func majorsOf(versions string) (lowest int, highest *int) {
	atMost := func(major int) {
		if highest == nil || major < *highest {
			highest = &major
		}
	}
	for _, clause := range versionClause().FindAllStringSubmatch(versions, -1) {
		major, _ := strconv.Atoi(clause[2]) // nine digits at most
		switch operator, minors := clause[1], clause[3]; {
		case operator == "!=":
		case operator == ">" || operator == ">=":
			lowest = max(lowest, major)
		case operator == "<" && strings.Trim(minors, ".0") == "":
			atMost(major - 1)
		case operator == "<" || operator == "<=":
			atMost(major)
		default:
			lowest = max(lowest, major)
			atMost(major)
		}
	}
	return lowest, highest
}
