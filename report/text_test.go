package report_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"

	"mcpdoctor/report"
)

func TestColourOnlyRepeatsThePlainText(t *testing.T) {
	t.Setenv("CLICOLOR_FORCE", "1") // only the options decide
	for name, d := range diagnoses {
		plain := written(t, report.Text, d, report.Options{Width: 80, Verbose: true})
		coloured := written(t, report.Text, d, report.Options{Width: 80, Verbose: true, Color: true})
		if coloured == plain {
			t.Errorf("%s has no colour", name)
		}
		if diff := cmp.Diff(plain, ansi.Strip(coloured)); diff != "" {
			t.Errorf("%s (-plain +coloured):\n%s", name, diff)
		}
	}
}

func TestProseFitsTheTerminalAndCommandsStayWhole(t *testing.T) {
	finding := diagnoses["faulty"].Targets[0].Findings[0]
	commands := strings.Split(finding.Fix[0].Command+"\n"+finding.Verify.Command, "\n")
	for _, width := range []int{50, 72, 80, 120} {
		missing := slices.Clone(commands)
		for line := range strings.SplitSeq(written(t, report.Text, diagnoses["faulty"], report.Options{Width: width}), "\n") {
			if i := slices.Index(missing, strings.TrimLeft(line, " ")); i >= 0 {
				missing = slices.Delete(missing, i, i+1)
			} else if ansi.StringWidth(line) > width && !strings.Contains(line, address) {
				t.Errorf("too wide for %d columns: %q", width, line)
			}
		}
		if len(missing) > 0 {
			t.Errorf("at %d columns, not on a line of its own: %q", width, missing)
		}
	}
}

func TestAnUnknownFormatIsAnError(t *testing.T) {
	if err := report.Write(io.Discard, "yaml", diagnoses["healthy"], report.Options{}); err == nil || !strings.Contains(err.Error(), "yaml") {
		t.Errorf("got %v", err)
	}
}
