package doctor

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"mcpdoctor/cmd/mcpdoctor/internal/outfile"
	"mcpdoctor/probes/config"
	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/recording"
	"mcpdoctor/report"
	"mcpdoctor/rules"
	"mcpdoctor/rules/catalog"
	"mcpdoctor/rules/textrules"
)

// judge turns evidence into reports. Building one checks every output flag, so that no probe runs in vain.
type judge struct {
	*Doctor
	output Output
	table  rules.Table
	// signatures are the table's, worked out once for all the servers of a suite.
	signatures func() []evidence.Signature
	ruleTexts  []string
	options    rules.Options
	files      []reportFile
}

type reportFile struct {
	format report.Format
	path   string
}

// newJudge takes the rules that a recording brought along, and the files that must not be overwritten.
func (d *Doctor) newJudge(output Output, recordedRules, inputs []string) (*judge, error) {
	j := &judge{Doctor: d, output: output, table: catalog.Builtin(), options: rules.Options{Shell: output.Shell}}
	if err := j.loadRules(recordedRules); err != nil {
		return nil, err
	}
	gate, err := vetGate(output.Gate, j.table)
	if err != nil {
		return nil, err
	}
	j.options, j.signatures = j.options.With(gate), sync.OnceValue(j.table.Signatures)
	return j, j.checkFiles(slices.Concat(inputs, output.RuleFiles))
}

func (j *judge) loadRules(recorded []string) (err error) {
	if len(j.output.RuleFiles) > 0 {
		recorded = nil
	}
	for _, text := range recorded {
		if j.table, err = textrules.AddTo(j.table, "the recorded rules", []byte(text)); err != nil {
			return err
		}
	}
	for _, path := range j.output.RuleFiles {
		text, err := config.ReadText(path)
		if err == nil {
			j.table, err = textrules.AddTo(j.table, path, text)
		}
		if err != nil {
			return fileError("--rules", path, err)
		}
		j.ruleTexts = append(j.ruleTexts, string(text))
	}
	return nil
}

// vetGate takes names with commas between them too, in any letter case.
func vetGate(typed Gate, table rules.Table) (gate evidence.Gate, err error) {
	split := func(values []string) []string {
		return strings.FieldsFunc(strings.ToLower(strings.Join(values, ",")), func(r rune) bool { return r == ',' || r == ' ' })
	}
	gate = evidence.Gate{FailOn: split(typed.FailOn), Ignore: split(typed.Ignore)}
	for _, name := range gate.FailOn {
		if _, known := table.Find(rules.ID(name)); !known && name != string(rules.Fault) && name != string(rules.Warning) {
			return gate, fmt.Errorf("--fail-on %s: it must be fault, warning or a rule (see mcpdoctor rules)", name)
		}
	}
	for _, name := range gate.Ignore {
		if _, known := table.Find(rules.ID(name)); !known {
			return gate, fmt.Errorf("--ignore: %w", NoSuchRule(table, name))
		}
	}
	return gate, nil
}

func (j *judge) checkFiles(taken []string) error {
	claim := func(flag, path string) error {
		if slices.ContainsFunc(taken, func(other string) bool { return sameFile(path, other) }) {
			return fileError(flag, path, errors.New("this run already reads or writes that file"))
		}
		if err := outfile.Check(path); err != nil {
			return fileError(flag, path, fmt.Errorf("it cannot be written: %w", err))
		}
		taken = append(taken, path)
		return nil
	}
	for _, file := range j.output.Files {
		format, path, _ := strings.Cut(file, "=")
		if path == "" || !slices.Contains(report.Formats, report.Format(format)) {
			return fmt.Errorf("--output %s: write FORMAT=FILE, where FORMAT is one of %v", file, report.Formats)
		}
		if err := claim("--output", path); err != nil {
			return err
		}
		j.files = append(j.files, reportFile{report.Format(format), path})
	}
	if j.output.Record != "" {
		return claim("--record", j.output.Record)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // one that does not exist yet is compared by name
	second, _ := os.Stat(b)
	if first != nil && second != nil {
		return first.Mode().IsRegular() && os.SameFile(first, second)
	}
	return filepath.Clean(a) == filepath.Clean(b)
}

// conclude judges the evidence and writes every output, even if one of them fails.
func (j *judge) conclude(run recording.Recording) (rules.Diagnosis, error) {
	diagnosis := j.table.Diagnose(run.Targets, j.options)

	var failures []error
	for _, file := range j.files {
		var content bytes.Buffer
		err := report.Write(&content, file.format, diagnosis, report.Options{Verbose: j.output.Verbose})
		failures = append(failures, save("--output", file.path, content.Bytes(), 0o644, err))
	}
	if j.output.Record != "" {
		run.Rules = j.ruleTexts
		content, err := run.Encode()
		failures = append(failures, save("--record", j.output.Record, content, 0o600, err))
	}
	look := j.Look
	look.Verbose, look.Quiet = j.output.Verbose, j.output.Quiet
	return diagnosis, errors.Join(append(failures, report.Write(j.Stdout, j.output.Format, diagnosis, look))...)
}

// tellSoFar writes to standard error alone, so that no pipeline takes it for the report of a whole check.
func (j *judge) tellSoFar(known []*evidence.Evidence) {
	_ = report.Write(j.Stderr, report.Text, j.table.Diagnose(known, j.options), report.Options{Width: j.Look.Width, Quiet: j.output.Quiet}) // the interrupt is the error
}

func save(flag, path string, content []byte, mode os.FileMode, err error) error {
	if err == nil {
		err = outfile.Write(path, content, mode)
	}
	if err != nil {
		return fileError(flag, path, err)
	}
	return nil
}
