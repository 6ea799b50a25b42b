package report_test

import (
	"encoding/xml"
	"testing"

	"github.com/jstemmer/go-junit-report/v2/junit"

	"mcpdoctor/report"
	"mcpdoctor/rules"
)

func TestJUnitFailsExactlyWhenTheRunDoes(t *testing.T) {
	gated := unexercised()
	gated.Verdict, gated.Findings[0].Gated = rules.Faulty, true
	unread := healthy()
	unread.Verdict, unread.Unchecked[0].Required = rules.Inconclusive, true
	faultyAndLockedOut := firewalled()
	faultyAndLockedOut.Findings = append(faultyAndLockedOut.Findings, lockedOut().Findings...)

	type counts struct{ failures, errors, skipped int }
	for name, c := range map[string]struct {
		diagnosis rules.Diagnosis
		want      counts
	}{
		"healthy with a warning":             {diagnoses["handshake-only"], counts{skipped: 1}},
		"a fault with its symptom":           {diagnoses["faulty"], counts{failures: 1, skipped: 1}},
		"a warning named by --fail-on":       {run(rules.Faulty, gated), counts{failures: 1, skipped: 1}},
		"an inconclusive finding":            {diagnoses["inconclusive"], counts{errors: 1, skipped: 1}},
		"a source that could not be read":    {run(rules.Inconclusive, unread), counts{errors: 1, skipped: 1}},
		"nothing probed":                     {diagnoses["logs-only"], counts{errors: 1}},
		"a fault beside an open question":    {run(rules.Faulty, faultyAndLockedOut), counts{failures: 1, skipped: 2}},
		"a local command by a remote server": {run(rules.Healthy, localCommand(), healthy()), counts{skipped: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			var suites junit.Testsuites
			if err := xml.Unmarshal([]byte(written(t, report.JUnit, c.diagnosis, report.Options{})), &suites); err != nil {
				t.Fatal(err)
			}
			if got := (counts{suites.Failures, suites.Errors, suites.Skipped}); got != c.want {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}
