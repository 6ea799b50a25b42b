package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mcpdoctor/probes/evidence"
)

const anyURL = "https://cases.example.com/mcp"

// row is a rule that gives this finding whatever the evidence is. With nil it passes.
func row(id ID, severity Severity, finding *Finding, explains ...ID) Rule {
	always := func(*Case) evidence.Fact[bool] { return evidence.Known(true) }
	return Rule{ID: id, Layer: Protocol, Severity: severity, Explains: explains, check: given(always, func(*Case, bool) *Finding { return finding })}
}

func holds() *Finding { return found("it holds") }

func answering() *evidence.Evidence {
	return &evidence.Evidence{Target: evidence.Target{URL: anyURL}, Server: evidence.Known(evidence.Server{URL: anyURL})}
}

// outline writes roots as "id:severity", with their symptoms in brackets.
func outline(findings []Finding) string {
	var roots []string
	for _, f := range findings {
		root := fmt.Sprintf("%s:%s", f.Rule, f.Severity)
		if len(f.Symptoms) > 0 {
			root += "[" + outline(f.Symptoms) + "]"
		}
		roots = append(roots, root)
	}
	return strings.Join(roots, " ")
}

func TestFoldingAndTheGate(t *testing.T) {
	warningOverNote := Table{row("a", Warning, holds(), "b"), row("b", Note, holds())}
	faultOverFault := Table{row("a", Fault, holds(), "b"), row("b", Fault, holds())}
	for _, test := range []struct {
		name    string
		table   Table
		options Options
		want    string
		verdict Verdict
	}{
		{name: "nothing holds", table: Table{row("a", Fault, nil)}, verdict: Healthy},
		{name: "a symptom folds", table: faultOverFault, want: "a:fault[b:fault]", verdict: Faulty},
		{name: "through a rule that did not fire", table: Table{row("a", Fault, holds(), "b"), row("b", Fault, nil, "c"), row("c", Fault, holds())},
			want: "a:fault[c:fault]", verdict: Faulty},
		{name: "independent causes, worst first", table: Table{row("a", Note, holds()), row("b", Fault, holds().held(Likely)), row("c", Fault, holds())},
			want: "c:fault b:fault a:note", verdict: Faulty},
		{name: "a symptom of two causes shows once", table: Table{row("a", Fault, holds(), "c"), row("b", Fault, holds(), "c"), row("c", Fault, holds())},
			want: "a:fault[c:fault] b:fault", verdict: Faulty},
		{name: "a possible cause explains nothing", table: Table{row("a", Warning, holds().held(Possible), "b"), row("b", Fault, holds())},
			want: "b:fault a:warning", verdict: Faulty},
		{name: "nor does history", table: Table{row("a", Fault, holds().history("over"), "b"), row("b", Fault, holds())},
			want: "b:fault a:warning", verdict: Faulty},
		{name: "nor the cause of another tool's failure", table: Table{row("a", Fault, holds().covering("read"), "b"), row("b", Fault, holds().about("write"))},
			want: "a:fault b:fault", verdict: Faulty},
		{name: "a cause weighs as much as its symptom", table: Table{row("a", Warning, holds(), "b"), row("b", Fault, holds())},
			want: "a:fault[b:fault]", verdict: Faulty},
		{name: "unless it says that the symptom proves nothing", table: Table{row("a", Warning, holds().inconclusive(), "b"), row("b", Fault, holds())},
			want: "a:warning[b:fault]", verdict: Inconclusive},
		{name: "a fault outranks an open question", table: Table{row("a", Note, holds().inconclusive()), row("b", Fault, holds())},
			want: "b:fault a:note", verdict: Faulty},

		{name: "a warning passes the gate", table: warningOverNote, want: "a:warning[b:note]", verdict: Healthy},
		{name: "fail on warnings", table: warningOverNote, options: Options{FailOn: []string{"warning"}}, want: "a:warning[b:note]", verdict: Faulty},
		{name: "fail on a symptom", table: warningOverNote, options: Options{FailOn: []string{"b"}}, want: "a:warning[b:note]", verdict: Faulty},
		{name: "fail on another rule", table: warningOverNote, options: Options{FailOn: []string{"c"}}, want: "a:warning[b:note]", verdict: Healthy},
		{name: "ignore a cause", table: faultOverFault, options: Options{Ignore: []ID{"a"}}, want: "a:note[b:fault]", verdict: Healthy},
		{name: "ignore a symptom", table: faultOverFault, options: Options{Ignore: []ID{"b"}}, want: "a:fault[b:note]", verdict: Faulty},
		{name: "ignoring wins over failing", table: warningOverNote, options: Options{FailOn: []string{"a"}, Ignore: []ID{"a"}},
			want: "a:note[b:note]", verdict: Healthy},
	} {
		t.Run(test.name, func(t *testing.T) {
			diagnosis := test.table.Diagnose([]*evidence.Evidence{answering()}, test.options)
			if got := outline(diagnosis.Targets[0].Findings); got != test.want || diagnosis.Verdict != test.verdict {
				t.Errorf("got %q, %s; want %q, %s", got, diagnosis.Verdict, test.want, test.verdict)
			}
		})
	}
}

func failing(x evidence.Exchange) *evidence.Evidence {
	x.Probe, x.Method, x.URL = evidence.Initialize, "POST", anyURL
	return &evidence.Evidence{
		Target:    evidence.Target{URL: anyURL},
		Exchanges: evidence.Exchanges{evidence.Initialize: {x}},
		Server:    evidence.Missing[evidence.Server](evidence.Gap{What: "Methods", Why: "no handshake completed"}),
	}
}

func TestVerdictOfARun(t *testing.T) {
	well, ill, locked, unprobed := answering(), failing(evidence.Exchange{Status: 500}), failing(evidence.Exchange{Status: 401}), &evidence.Evidence{}
	lacking := func(required bool) *evidence.Evidence {
		e := answering()
		e.Logs = evidence.Missing[[]evidence.Log](evidence.Gap{What: "Logs", Required: required})
		return e
	}
	for name, test := range map[string]struct {
		targets []*evidence.Evidence
		want    Verdict
	}{
		"a fault in any target":              {[]*evidence.Evidence{well, locked, ill}, Faulty},
		"a target behind sign-in":            {[]*evidence.Evidence{well, locked}, Inconclusive},
		"nothing was probed":                 {[]*evidence.Evidence{unprobed}, Inconclusive},
		"a local command beside a server":    {[]*evidence.Evidence{unprobed, well}, Healthy},
		"a source that was asked for failed": {[]*evidence.Evidence{lacking(true)}, Inconclusive},
		"an optional source was skipped":     {[]*evidence.Evidence{lacking(false)}, Healthy},
	} {
		if got := Builtin().Diagnose(test.targets, Options{}).Verdict; got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestUncheckedIsNotPassed(t *testing.T) {
	gap := evidence.Gap{What: "Logs", Why: "none was given", Remedy: "--logs FILE"}
	pass := func(*Case, []evidence.Log) *Finding { return nil }
	passing := row("", Fault, nil).check
	for name, test := range map[string]struct {
		logs  evidence.Fact[[]evidence.Log]
		check check
		want  Status
	}{
		"present":               {evidence.Known([]evidence.Log{}), given(logs, pass), Passed},
		"missing":               {evidence.Fact[[]evidence.Log]{Gap: &gap}, given(logs, pass), Unchecked},
		"partial":               {evidence.Fact[[]evidence.Log]{Value: &[]evidence.Log{}, Gap: &gap}, given(logs, pass), Unchecked},
		"one of several proofs": {evidence.Fact[[]evidence.Log]{Gap: &gap}, firstOf(passing, given(logs, pass)), Unchecked},
		"nobody looked":         {evidence.Fact[[]evidence.Log]{}, given(logs, pass), NotApplicable},
	} {
		e := answering()
		e.Logs = test.logs
		target := Table{{ID: "a", check: test.check}}.Diagnose([]*evidence.Evidence{e}, Options{}).Targets[0]
		if got, told := target.Results[0].Status, slices.Contains(target.Unchecked, gap); got != test.want || told != (test.want == Unchecked) {
			t.Errorf("%s: got %s with the gaps %v, want %s", name, got, target.Unchecked, test.want)
		}
	}
}

func TestNothingBehindSignInPasses(t *testing.T) {
	target := Builtin().Diagnose([]*evidence.Evidence{failing(evidence.Exchange{Status: 401})}, Options{}).Targets[0]
	for _, result := range target.Results {
		if result.Status == Passed && (result.Layer == Protocol || result.Layer == Sessions || result.Layer == Tools) {
			t.Errorf("%s passed", result.Rule)
		}
	}
}

func TestStarting(t *testing.T) {
	in := func(layer Layer, rule Rule) Table { rule.Layer = layer; return Table{rule} }
	for name, test := range map[string]struct {
		table    Table
		evidence *evidence.Evidence
		want     bool
	}{
		"the proxy gets no answer":    {Builtin(), failing(evidence.Exchange{Status: 503}), true},
		"the path is not there yet":   {Builtin(), failing(evidence.Exchange{Status: 404}), true},
		"a rollout is pending":        {in(Platform, row("a", Warning, holds().inconclusive())), answering(), true},
		"two revisions split traffic": {in(Sessions, row("a", Fault, holds())), answering(), true},
		"sign-in refuses":             {Builtin(), failing(evidence.Exchange{Status: 401}), false},
		"the server answers":          {Builtin(), answering(), false},
		"a tool is broken":            {in(Tools, row("a", Fault, holds())), answering(), false},
		"there is no URL":             {Builtin(), &evidence.Evidence{}, false},
	} {
		if got := test.table.Diagnose([]*evidence.Evidence{test.evidence}, Options{}).Targets[0].Starting(); got != test.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
