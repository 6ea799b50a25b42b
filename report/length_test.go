package report_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/report"
	"mcpdoctor/rules"
)

func TestAHealthyReportTakesTenLinesAndNamesEveryWarningThatFits(t *testing.T) {
	for warnings := range 8 {
		for _, width := range []int{0, 80} {
			target := healthy()
			target.Evidence.Logs = evidence.Known([]evidence.Log{{Name: "app.log", Lines: 37}})
			for i := range warnings {
				warning := unexercised().Findings[0]
				warning.Rule, warning.Summary = rules.ID(fmt.Sprint("w-", i)), strings.Repeat("A long claim ", 12)
				target.Findings = append([]rules.Finding{warning}, target.Findings...)
				target.Unchecked = append(target.Unchecked, evidence.Gap{What: "Something else", Why: "it was out of reach", Remedy: "--another-flag"})
			}
			text := written(t, report.Text, run(rules.Healthy, target), report.Options{Width: width})
			if strings.Count(text, "\n") > 10 || strings.Count(text, "w-") != warnings || !strings.Contains(text, "list_databases in 12 ms") {
				t.Errorf("%d warnings at width %d:\n%s", warnings, width, text)
			}
		}
	}
}

func TestANoteThatNeedsNoFixIsLeftToVerbose(t *testing.T) {
	target := healthy()
	target.Findings[0].Fix[0].Text = "Nothing, unless a client fails"
	for _, verbose := range []bool{false, true} {
		if text := written(t, report.Text, run(rules.Healthy, target), report.Options{Verbose: verbose}); strings.Contains(text, "sessions-in-memory") != verbose {
			t.Errorf("with -v %t:\n%s", verbose, text)
		}
	}
}

func TestAnErrorIsQuotedOnce(t *testing.T) {
	const failure = "the ledger is out of balance by 12 since the close of Tuesday"
	const whole = failure + ", and the entries that were posted after that are held back for review"
	for name, c := range map[string]struct {
		summary       string
		cites, stills []string
	}{
		"in the summary":     {"post_entry fails: " + failure, []string{"Error calling tool 'post_entry': " + failure, "LedgerError: " + failure}, nil},
		"cut in the summary": {"post_entry fails: " + failure + " … (it may be over)", []string{whole, whole}, []string{"post_entry fails (it may be over)", "for review"}},
		"two like errors":    {"post_entry fails", []string{failure, strings.Replace(failure, "12", "31", 1)}, []string{"by 31 since"}},
	} {
		target := firewalled()
		f := &target.Findings[0]
		f.Summary, f.Evidence, f.Symptoms[0].Summary = c.summary, nil, "The call failed: "+failure
		for i, cite := range c.cites {
			f.Evidence = append(f.Evidence, rules.Cite{Source: rules.FromLog, At: fmt.Sprint("place-", i), Text: cite})
		}
		for _, format := range []report.Format{report.Text, report.Markdown} {
			text := strings.NewReplacer("│ ", "", `\`, "").Replace(strings.Join(strings.Fields(written(t, format, run(rules.Faulty, target), report.Options{})), " "))
			if n := strings.Count(text, failure); n != 1 {
				t.Errorf("%s, %s: quoted %d times: %s", name, format, n, text)
			}
			for _, still := range append(c.stills, "place-0", "place-1", "The call failed (tool-failed)") {
				if !strings.Contains(text, still) {
					t.Errorf("%s, %s: %q is lost: %s", name, format, still, text)
				}
			}
		}
	}
}

func TestTheFirstWarningsErrorIsQuotedHoweverFullTheReportIs(t *testing.T) {
	const failure = "QuotaError: the plan allows 60 lookups a minute"
	for others := range 5 {
		for _, summary := range []string{"search hits a rate limit", "search fails now and then, as it has since the start of the day: " + failure} {
			target, warning := healthy(), unexercised().Findings[0]
			target.Evidence.Logs = evidence.Known([]evidence.Log{{Name: "app.log", Lines: 37}})
			target.Findings = slices.Repeat([]rules.Finding{warning}, 1+others)
			target.Findings[0].Summary, target.Findings[0].Evidence = summary, []rules.Cite{{Source: rules.FromLog, At: "app.log:3", Text: failure}}
			text := written(t, report.Text, run(rules.Healthy, target), report.Options{Width: 80})
			if strings.Count(strings.Join(strings.Fields(text), " "), failure) != 1 || strings.Count(text, "\n") > 10 {
				t.Errorf("beside %d other warnings:\n%s", others, text)
			}
		}
	}
}

func TestAMinorGapIsLeftToVerbose(t *testing.T) {
	target := healthy()
	target.Unchecked = []evidence.Gap{{What: "A far address", Minor: true}}
	for _, verbose := range []bool{false, true} {
		if text := written(t, report.Text, run(rules.Healthy, target), report.Options{Verbose: verbose}); strings.Contains(text, "A far address") != verbose {
			t.Errorf("with -v %t:\n%s", verbose, text)
		}
	}
}

func TestAWarningKeepsItsFixHoweverLongItsTextIs(t *testing.T) {
	const fix = "Raise the plan's limit, or keep the answers in a cache so that fewer lookups are needed in a minute"
	for others := range 5 {
		target, warning := healthy(), unexercised().Findings[0]
		warning.Summary, warning.Fix = strings.Repeat("A long claim ", 40), []rules.Step{{Text: fix}}
		warning.Evidence = []rules.Cite{{Source: rules.FromLog, At: "app.log:3", Text: strings.Repeat("a long error ", 40)}}
		target.Findings = slices.Repeat([]rules.Finding{warning}, 1+others)
		text := written(t, report.Text, run(rules.Healthy, target), report.Options{Width: 80})
		if !strings.Contains(strings.Join(strings.Fields(text), " "), fix) || strings.Count(text, "\n") > 10 {
			t.Errorf("beside %d other warnings:\n%s", others, text)
		}
	}
}

func TestTheFirstWarningIsWholeWhileOtherLinesCanMakeRoom(t *testing.T) {
	claim := strings.Repeat("A long claim ", 9) + "and its reason"
	quoted := strings.Repeat("a long error ", 9) + "and its cause"
	for others := range 5 {
		target, warning := healthy(), unexercised().Findings[0]
		target.Evidence.Logs = evidence.Known([]evidence.Log{{Name: "app.log", Lines: 37}})
		target.Findings = slices.Repeat([]rules.Finding{warning}, 1+others)
		first := &target.Findings[0]
		first.Summary, first.Fix = claim, []rules.Step{{Text: "Raise the limit"}}
		first.Evidence = []rules.Cite{{Source: rules.FromLog, At: "app.log:3", Text: quoted}}
		text := written(t, report.Text, run(rules.Healthy, target), report.Options{Width: 80})
		flat := strings.ReplaceAll(strings.Join(strings.Fields(text), " "), "│ ", "")
		if !strings.Contains(flat, claim) || !strings.Contains(flat, quoted) || strings.Count(text, "\n") > 10 {
			t.Errorf("beside %d other warnings:\n%s", others, text)
		}
	}
}
