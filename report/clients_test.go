package report

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
)

func TestWhereTheOtherClientsNeedNoFixOnlyTheUnharmedAreNamed(t *testing.T) {
	target := rules.TargetDiagnosis{
		Evidence:    &evidence.Evidence{Tools: evidence.Known(evidence.ToolList{})},
		Clients:     []rules.ClientResult{{Client: "a", Verdict: rules.Blocked}, {Client: "b", Verdict: rules.NoKnownProblem}},
		Differences: []rules.ClientResult{{Client: "a", Verdict: rules.NoKnownProblem}, {Client: "b", Verdict: rules.NoKnownProblem}},
	}
	if line := clientsOf(target); !cmp.Equal(line, []string{"no known problem for b"}) {
		t.Errorf("it says %q", line)
	}
}

func TestTheLineOnClients(t *testing.T) {
	listed := &evidence.Evidence{Tools: evidence.Known(evidence.ToolList{})}
	fine := func(name string) rules.ClientResult {
		return rules.ClientResult{Client: name, Verdict: rules.NoKnownProblem}
	}
	blocked := func(name string) rules.ClientResult {
		return rules.ClientResult{Client: name, Verdict: rules.Blocked, Rules: []rules.ID{"legacy-sse"}}
	}
	slow := rules.ClientResult{Client: "a", Verdict: rules.Degraded, Rules: []rules.ID{"tool-slow"}}
	for name, test := range map[string]struct {
		evidence *evidence.Evidence
		clients  []rules.ClientResult
		want     []string
	}{
		"all is well":            {listed, []rules.ClientResult{fine("a"), fine("b")}, []string{"no known problem for any of the 2"}},
		"the worst first":        {listed, []rules.ClientResult{slow, blocked("b"), fine("c"), blocked("d")}, []string{"b, d blocked (legacy-sse)", "a degraded (tool-slow)", "1 ok"}},
		"a fault for all":        {listed, []rules.ClientResult{blocked("a"), blocked("b")}, nil},
		"tools were never shown": {&evidence.Evidence{}, []rules.ClientResult{blocked("a"), fine("b")}, []string{"a blocked (legacy-sse)"}},
	} {
		if diff := cmp.Diff(test.want, clientsOf(rules.TargetDiagnosis{Evidence: test.evidence, Clients: test.clients, Differences: test.clients})); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestNoClientIsCalledWellBesideAClientsOwnFailure(t *testing.T) {
	fine := []rules.ClientResult{{Client: "a", Verdict: rules.NoKnownProblem}}
	for reported, finding := range map[bool]*rules.Finding{true: rules.Found("a failed").Reported(rules.Symptom{}), false: rules.Found("it crashed")} {
		target := rules.TargetDiagnosis{
			Evidence: &evidence.Evidence{Tools: evidence.Known(evidence.ToolList{})},
			Findings: []rules.Finding{*finding.AsHistory("that was last week")}, Clients: fine, Differences: fine,
		}
		if line := clientsOf(target); (len(line) == 0) != reported {
			t.Errorf("reported by a client %t: it says %q", reported, line)
		}
	}
}
