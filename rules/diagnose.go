package rules

import (
	"cmp"
	"slices"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules/internal/lists"
)

// Options set the gate and the shell of printed commands.
type Options struct {
	Shell Shell
	// FailOn holds severities and rule ids that make the verdict faulty, besides any fault.
	FailOn []string
	Ignore []ID
}

// With adds a gate, such as a suite has for one server.
func (o Options) With(gate evidence.Gate) Options {
	o.FailOn, o.Ignore = slices.Concat(o.FailOn, gate.FailOn), slices.Clone(o.Ignore)
	for _, name := range gate.Ignore {
		o.Ignore = append(o.Ignore, ID(name))
	}
	return o
}

// Diagnosis is the judgement of one run.
type Diagnosis struct {
	Verdict Verdict
	Targets []TargetDiagnosis
}

// TargetDiagnosis is the judgement of one target.
type TargetDiagnosis struct {
	// Evidence is sealed, so reports may print any of it.
	Evidence *evidence.Evidence
	Verdict  Verdict
	// HandshakeOnly says that no tool was called and no log was read, although nobody asked for that.
	HandshakeOnly bool
	// Findings are the root causes, worst first.
	Findings  []Finding
	Unchecked []evidence.Gap
	// Clients has every profile, by name.
	Clients []ClientResult
	// Differences is Clients without the faults that hit all alike, the notes that need no fix, and the remarks beside what matters more.
	Differences []ClientResult
	// Results has every rule, in the table's order.
	Results []Result

	errorRules map[*evidence.ErrorKind]ID
}

// Result is what became of one rule.
type Result struct {
	Rule   ID
	Layer  Layer
	Status Status
}

// Status is a rule's outcome.
type Status string

// The outcomes of a rule.
const (
	Passed        Status = "passed"
	Holds         Status = "holds"     // it is a root cause
	Explained     Status = "explained" // it is a symptom of one
	Unchecked     Status = "unchecked"
	NotApplicable Status = "not applicable"
)

// Diagnose judges each target's evidence.
func (t Table) Diagnose(targets []*evidence.Evidence, options Options) Diagnosis {
	var diagnosis Diagnosis
	shared := map[any]any{}
	for _, e := range targets {
		c := NewCase(e, options.Shell)
		c.shared = shared
		target := t.diagnoseTarget(c, options.With(e.Asked.Gate))
		target.Evidence = e // with the clients' logs
		diagnosis.Targets = append(diagnosis.Targets, target)
	}
	diagnosis.Verdict = overall(diagnosis.Targets)
	return diagnosis
}

func (t Table) diagnoseTarget(c *Case, options Options) TargetDiagnosis {
	c.table = t
	t.grantClaims(c)
	target := TargetDiagnosis{Evidence: c.Evidence, errorRules: c.errorRules()}
	var findings, reports []Finding
	var besides []evidence.Gap
	for _, rule := range t {
		result := rule.Check.Run(c)
		for _, finding := range result.Findings {
			if owner, _ := t.Find(cmp.Or(finding.Rule, rule.ID)); finding.shows != nil {
				reports = append(reports, complete(*finding, owner, c, options))
			} else {
				findings = append(findings, complete(*finding, owner, c, options))
			}
		}
		besides = append(besides, result.besides...)
		if result.Gap != nil {
			target.Unchecked = append(target.Unchecked, *result.Gap)
		}
		target.Results = append(target.Results, Result{rule.ID, rule.Layer, result.status()})
	}
	target.Findings = rank(c, t.fold(findings), reports)
	target.Unchecked = lists.Distinct(slices.Concat(target.Unchecked, c.Gaps, besides))
	for i, result := range target.Results {
		if target.hasRoot(result.Rule) {
			target.Results[i].Status = Holds
		} else if result.Status == Holds {
			target.Results[i].Status = Explained
		}
	}
	target.withholdUnreached()
	target.judgeClients()
	target.HandshakeOnly = target.hasRoot(ToolsUnexercised)
	target.Verdict = target.verdict()
	return target
}

// withholdUnreached gives no pass to the layers behind the one at which the handshake stopped: no request got that far.
func (d TargetDiagnosis) withholdUnreached() {
	stop := slices.IndexFunc(d.Findings, Finding.Decides)
	if d.Evidence.Server.Value != nil || d.Evidence.Target.URL == "" || stop < 0 {
		return
	}
	for i, result := range d.Results {
		if result.Status == Passed && slices.Index(Layers, result.Layer) > slices.Index(Layers, d.Findings[stop].Layer) {
			d.Results[i].Status = Unchecked
		}
	}
}

func (o Outcome) status() Status {
	switch {
	case len(o.Findings) > 0:
		return Holds
	case o.Gap != nil, o.hindered:
		return Unchecked
	case o.Judged:
		return Passed
	}
	return NotApplicable
}

// complete fills in what a finding takes from its rule and from the gate.
func complete(f Finding, rule Rule, c *Case, options Options) Finding {
	f.Rule, f.Layer, f.Cause, f.exposure = rule.ID, rule.Layer, cmp.Or(f.Cause, rule.Cause), rule.Exposure
	f.Severity = cmp.Or(f.Severity, rule.Severity)
	if f.Past && rule.Severity == Note {
		f.Severity = Note
	}
	f.weighForClients(c)
	f.remark, f.Leads = rule.Remark, f.Leads || f.FailsClients()
	f.Inconclusive = (f.Inconclusive || rule.Inconclusive) && !f.Past
	if len(f.Fix) == 0 {
		f.Fix = []Step{{Text: rule.Fix}}
	}
	if f.Verify == nil && (f.Severity != Note || f.Inconclusive) {
		f.Verify = c.defaultVerification()
	}
	if slices.Contains(options.Ignore, rule.ID) {
		f.Severity, f.Ignored, f.Inconclusive = Note, true, false
		return f
	}
	// A fault's rule may have good news, as contract-changed has of a new tool.
	goodNews := f.Severity == Note && rule.Severity != Note
	f.Gated = slices.Contains(options.FailOn, string(rule.ID)) && !goodNews || slices.Contains(options.FailOn, string(f.Severity))
	return f
}

func (d TargetDiagnosis) hasRoot(rule ID) bool {
	return slices.ContainsFunc(d.Findings, func(f Finding) bool { return f.Rule == rule })
}
