package report_test

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mcpdoctor/report"
	"mcpdoctor/rules"
)

var update = flag.Bool("update", false, "rewrite the files in testdata/reports")

func written(t testing.TB, format report.Format, d rules.Diagnosis, o report.Options) string {
	t.Helper()
	var out strings.Builder
	if err := report.Write(&out, format, d, o); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func matchGolden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("../testdata/reports", name)
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("%s differs; if that is meant, run go test ./report -update (-want +got):\n%s", name, diff)
	}
}

func TestReportsMatchTheirGoldens(t *testing.T) {
	for _, c := range []struct {
		file, diagnosis string
		format          report.Format
		options         report.Options
	}{
		{"faulty.txt", "faulty", report.Text, report.Options{}},
		{"faulty-80-verbose.txt", "faulty", report.Text, report.Options{Width: 80, Verbose: true}},
		{"faulty.json", "faulty", report.JSON, report.Options{}},
		{"faulty.md", "faulty", report.Markdown, report.Options{Verbose: true}},
		{"healthy.txt", "healthy", report.Text, report.Options{}},
		{"handshake-only.txt", "handshake-only", report.Text, report.Options{}},
		{"inconclusive.txt", "inconclusive", report.Text, report.Options{}},
		{"logs-only.txt", "logs-only", report.Text, report.Options{}},
		{"several.txt", "several", report.Text, report.Options{}},
		{"several-quiet.txt", "several", report.Text, report.Options{Quiet: true}},
		{"several.md", "several", report.Markdown, report.Options{}},
		{"several.xml", "several", report.JUnit, report.Options{}},
	} {
		t.Run(c.file, func(t *testing.T) { matchGolden(t, c.file, written(t, c.format, diagnoses[c.diagnosis], c.options)) })
	}
}

func TestTheCatalogueMatchesItsGoldens(t *testing.T) {
	for file, write := range map[string]func(io.Writer) error{
		"rules.txt":    func(w io.Writer) error { return report.Rules(w, table, report.Options{}) },
		"explain.txt":  func(w io.Writer) error { return report.Explain(w, table[1], table, report.Options{Width: 80}) },
		"reference.md": func(w io.Writer) error { return report.Reference(w, table) },
	} {
		t.Run(file, func(t *testing.T) {
			var out strings.Builder
			if err := write(&out); err != nil {
				t.Fatal(err)
			}
			matchGolden(t, file, out.String())
		})
	}
}
