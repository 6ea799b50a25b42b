package report

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/jstemmer/go-junit-report/v2/junit"

	"mcpdoctor/rules"
)

// asJUnit has a suite for each target, and a test case for each finding, gap and passed rule.
func asJUnit(d rules.Diagnosis) (string, error) {
	suites := junit.Testsuites{Name: "mcpdoctor"}
	for id, t := range d.Targets {
		suite := junit.Testsuite{ID: id, Name: titleOf(t.Evidence), Time: fmt.Sprintf("%.3f", elapsed(t.Evidence).Seconds())}
		if !t.Evidence.CollectedAt.IsZero() {
			suite.SetTimestamp(t.Evidence.CollectedAt)
		}
		suite.AddProperty("verdict", verdictOf(t))
		// A local command beside remote servers is inconclusive by itself, and must not fail their run.
		unsettled := t.Verdict == rules.Inconclusive && (t.Evidence.Target.URL != "" || d.Verdict == rules.Inconclusive)
		for _, test := range testCases(t, unsettled) {
			test.Classname, test.Time = nameOf(t.Evidence), "0"
			suite.AddTestcase(test)
		}
		suites.AddSuite(suite)
	}
	var out strings.Builder
	out.WriteString(xml.Header)
	err := suites.WriteXML(&out)
	return out.String(), err
}

func testCases(t rules.TargetDiagnosis, unsettled bool) []junit.Testcase {
	tests := each(t.Findings, func(f rules.Finding) junit.Testcase { return findingAsTest(f, unsettled) })
	if why := whyOpen(t); unsettled && why != "" {
		tests = append(tests, junit.Testcase{Name: "verdict", Error: &junit.Result{Type: string(t.Verdict), Message: why}})
	}
	for _, gap := range t.Unchecked {
		tests = append(tests, junit.Testcase{Name: gap.What, Skipped: &junit.Result{Message: joined(" → ", gap.Why, gap.Remedy)}})
	}
	for _, result := range t.Results {
		if result.Status == rules.Passed {
			tests = append(tests, junit.Testcase{Name: string(result.Rule)})
		}
	}
	return tests
}

func findingAsTest(f rules.Finding, unsettled bool) junit.Testcase {
	p := newPage(Options{})
	p.finding(f)
	test := junit.Testcase{Name: string(f.Rule)}
	result := &junit.Result{Type: string(f.Severity), Message: f.Summary, Data: p.String()}
	switch {
	case f.Fails():
		test.Failure = result
	case f.Inconclusive && unsettled:
		result.Type = string(rules.Inconclusive)
		test.Error = result
	case f.Inconclusive:
		test.Skipped = result
	default:
		test.SystemOut = &junit.Output{Data: result.Data}
	}
	return test
}
