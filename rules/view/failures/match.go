package failures

import (
	"cmp"
	"slices"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/words"
)

// Specificity is how much a match proves. The higher one claims an error; of two alike, the one nearer the innermost
// cause, which within one text is the one that ends later.
type Specificity int

// The degrees of specificity.
const (
	// Any fits every error.
	Any Specificity = iota
	// Vague is a word or a family of exceptions that has several meanings.
	Vague
	// Family is a way of speaking that many libraries share. It makes a cause likely.
	Family
	// General is a status, or the words of a wrapper. It too makes a cause only likely.
	General
	// Exact is a system error or a vendor's code or message.
	Exact
	// Product is a fault of one product, or a text that gives another's exact words a new meaning.
	Product
)

// ErrorMatch is an error that a rule recognises.
type ErrorMatch struct {
	*Failure
	// Text is the link of the chain that matched, and Match is where.
	Text string
	evidence.Match
	Specificity Specificity
	// Harmless errors are claimed and not reported.
	Harmless bool
	// Symptom says that another error of the same tool may be the reason for this one.
	Symptom bool
	// Likely says that the words are exact, and have other causes too.
	Likely bool
	// Lines are those of the signature that matched, if one did.
	Lines timeline.Lines
	// Describe words the finding, if this match leads its cause.
	Describe func(ErrorMatch) *rules.Finding

	// depth is how many links lie within Text's.
	depth int
	// others are the other matches of the same cause.
	others []ErrorMatch
}

// At returns the match at one link of the error's chain.
func At(f *Failure, link int, where evidence.Match) ErrorMatch {
	return ErrorMatch{Failure: f, Text: f.Chain.Links[link].Text, Match: where, depth: link}
}

func (m ErrorMatch) rank() []int { return []int{int(m.Specificity), -m.depth, m.End, m.End - m.Start} }

// Outranks reports whether a match says more than another of the same error.
func (m ErrorMatch) Outranks(other ErrorMatch) bool {
	return slices.Compare(m.rank(), other.rank()) > 0
}

// all returns the matches of a cause, its leader first.
func (m ErrorMatch) all() []ErrorMatch { return append([]ErrorMatch{m}, m.others...) }

func (m ErrorMatch) own(name string) string { return cmp.Or(m.Fields[name], m.Failure.Detail(name)) }

// Detail is what the rule's pattern captured under a name, or else what any error of the cause tells.
func (m ErrorMatch) Detail(name string) string {
	if name == "who" {
		return m.Who()
	}
	for _, one := range m.all() {
		if detail := one.own(name); detail != "" {
			return detail
		}
	}
	return ""
}

// Tools returns the tools that met any error of the cause.
func (m ErrorMatch) Tools() (tools []string) {
	for _, one := range m.all() {
		tools = append(tools, one.Failure.Tools()...)
	}
	return lists.Distinct(tools)
}

// Tool is the first of them, or "".
func (m ErrorMatch) Tool() string { return cmp.Or(m.Tools()...) }

// Who begins a summary with what met the error.
func (m ErrorMatch) Who() string {
	methods := []string{string(evidence.Initialize), string(evidence.LegacyStream), string(evidence.ListTools), string(evidence.ListPrompts), string(evidence.ListResources)}
	return cmp.Or(words.List(lists.Without(m.Tools(), methods)), "The server")
}
