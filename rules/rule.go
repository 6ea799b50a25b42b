package rules

import (
	"cmp"
	"slices"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules/clients"
)

// ID is a rule's public name.
type ID string

// The few rules that the verdict or a report asks for by name.
const (
	TokenMissing     ID = "token-missing"
	MethodFailed     ID = "method-failed"
	ToolFailed       ID = "tool-failed"
	ToolsUnexercised ID = "tools-unexercised"
	NoTools          ID = "no-tools"
	LoggedException  ID = "logged-exception"
	SlowingDown      ID = "slowing-down"
)

// Severity says how much a finding matters.
type Severity string

// The severities, worst first.
const (
	Fault   Severity = "fault"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Rank orders severities. The worst is 0.
func (s Severity) Rank() int { return slices.Index([]Severity{Fault, Warning, Note}, s) }

// Layer is a stretch of a request's path.
type Layer string

// The layers.
const (
	Configuration Layer = "configuration"
	Network       Layer = "network"
	Platform      Layer = "platform"
	SignIn        Layer = "sign-in"
	Protocol      Layer = "protocol"
	Sessions      Layer = "sessions"
	Tools         Layer = "tools"
	Jobs          Layer = "jobs"
)

// Layers lists the layers in the order in which a request meets them.
var Layers = []Layer{Configuration, Network, Platform, SignIn, Protocol, Sessions, Tools, Jobs}

// Rule is one row of the table. Its texts are the manual: `explain` and the
// fault reference are made from them.
type Rule struct {
	ID    ID
	Layer Layer
	// Severity is the usual one; a finding may differ, as Proof then says.
	Severity Severity
	// Inconclusive rules say that the check could not settle the matter.
	Inconclusive bool
	// Exposure rules tell of a risk that blocks no user, so their findings come after others of their weight.
	Exposure bool
	// Remark rules give general advice. Unless a finding hits the user's own client, it yields to whatever shows a failure.
	Remark bool

	Title      string
	Cause      string
	Proof      string
	LookAlikes string
	// Fix is the general advice, and the fix of a finding that gives none of its own.
	Fix string

	// Explains names the symptoms that this fault causes.
	Explains []ID
	// Problems are what the check asks the clients' profiles about. The manual quotes their facts.
	Problems []clients.Problem
	Check    Check

	// Load is set for a rule that is read from a file when it is first needed, which keeps start-up short.
	// Until then it has only its ID, Layer and Check.
	Load func() Rule
}

func (r Rule) whole() Rule {
	if r.Load != nil {
		return r.Load()
	}
	return r
}

// Table is a set of rules.
type Table []Rule

// Whole returns the table with the manual of every rule.
func (t Table) Whole() Table {
	whole := make(Table, len(t))
	for i, rule := range t {
		whole[i] = rule.whole()
	}
	return whole
}

// Find returns the rule with this id.
func (t Table) Find(id ID) (Rule, bool) {
	if i := slices.IndexFunc(t, func(r Rule) bool { return r.ID == id }); i >= 0 {
		return t[i].whole(), true
	}
	return Rule{}, false
}

// Signatures returns what the logs must be searched for, each signature once.
func (t Table) Signatures() []evidence.Signature {
	var signatures []evidence.Signature
	seen := map[evidence.SignatureID]bool{}
	for _, rule := range t {
		for _, list := range rule.Check.Signatures {
			for _, signature := range list {
				if !seen[signature.ID] {
					seen[signature.ID], signatures = true, append(signatures, signature)
				}
			}
		}
	}
	slices.SortFunc(signatures, func(a, b evidence.Signature) int { return cmp.Compare(a.ID, b.ID) })
	return signatures
}

// SymptomsOf follows Explains transitively, whether or not the rules between fired.
func (t Table) SymptomsOf(cause ID) map[ID]bool {
	reached := map[ID]bool{}
	for queue := []ID{cause}; len(queue) > 0; queue = queue[1:] {
		rule, _ := t.Find(queue[0])
		for _, symptom := range rule.Explains {
			if !reached[symptom] {
				reached[symptom] = true
				queue = append(queue, symptom)
			}
		}
	}
	return reached
}
