package catalog_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs"
	"mcpdoctor/rules"
	"mcpdoctor/rules/catalog"
	"mcpdoctor/rules/clientlog"
)

const casesDir = "../../testdata/cases"

// ruleCase is one entry of testdata/cases/RULE.yaml; that folder's README gives the format.
type ruleCase struct {
	Name      string
	From      []string
	Evidence  map[string]any
	Log       string
	LogFile   string `yaml:"log_file"`
	LogName   string `yaml:"log_name"`
	Rows      []logRow
	Shell     rules.Shell
	Want      map[rules.ID]rules.Severity
	First     rules.ID
	Verdict   rules.Verdict
	Symptoms  []rules.ID
	Unchecked []string
	Passed    []rules.ID
	NotPassed []rules.ID `yaml:"not_passed"`
	Clients   map[string]rules.ClientVerdict
	Cause     string
	Says      []string
	Omits     []string
}

// logRow is a block of lines as Azure would return them.
type logRow struct {
	Ago                          time.Duration
	Kind                         evidence.LogKind
	Revision, Replica, Container string
	Text                         string
	Count                        int64
}

func TestEveryRuleFiresAndHasANearMiss(t *testing.T) {
	table := catalog.Builtin()
	for _, rule := range table {
		t.Run(string(rule.ID), func(t *testing.T) {
			// A YAML row brings its own examples, and needs a file only for what a text cannot show.
			fired, missed := rule.Load != nil, rule.Load != nil
			path := filepath.Join(casesDir, string(rule.ID)+".yaml")
			if _, err := os.Stat(path); err != nil && rule.Load != nil {
				return
			}
			for _, c := range readYAML[[]ruleCase](t, path) {
				severity, holds := c.Want[rule.ID]
				fired = fired || holds
				missed = missed || !holds || severity != rule.Severity && rule.Severity == rules.Fault
				t.Run(c.Name, func(t *testing.T) { c.run(t, table, rule.ID) })
			}
			if !fired || !missed {
				t.Errorf("has a case that fires it: %t; has a near miss: %t", fired, missed)
			}
		})
	}
}

func TestEveryFileOfCasesHasItsRule(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(casesDir, "*.yaml"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases in %s: %v", casesDir, err)
	}
	table := catalog.Builtin()
	for _, path := range paths {
		id := rules.ID(strings.TrimSuffix(filepath.Base(path), ".yaml"))
		if _, listed := table.Find(id); !listed {
			t.Errorf("no rule is named %s, so its cases never run: does its package's Rules return it?", id)
		}
	}
}

func (c ruleCase) run(t *testing.T, table rules.Table, id rules.ID) {
	target := table.Diagnose([]*evidence.Evidence{c.evidence(t, table)}, rules.Options{Shell: c.Shell}).Targets[0]

	got := map[rules.ID]rules.Severity{}
	var own []rules.Finding
	for _, finding := range slices.Backward(target.Findings) {
		if _, wanted := c.Want[finding.Rule]; wanted || finding.Rule == id || finding.Severity != rules.Note {
			got[finding.Rule] = finding.Severity
		}
		if finding.Rule == id {
			own = append(own, finding)
		}
		if len(finding.Evidence) == 0 {
			t.Errorf("%s cites no evidence", finding.Rule)
		}
	}
	if !maps.Equal(c.Want, got) {
		t.Fatalf("findings (-want +got):\n%s", cmp.Diff(c.Want, got))
	}
	if c.First != "" && target.Findings[0].Rule != c.First {
		t.Errorf("%s leads, want %s", target.Findings[0].Rule, c.First)
	}
	if c.Verdict != "" && target.Verdict != c.Verdict {
		t.Errorf("verdict = %s, want %s", target.Verdict, c.Verdict)
	}
	for _, standing := range target.Clients {
		if want, named := c.Clients[standing.Client]; named && standing.Verdict != want {
			t.Errorf("%s is %s, want %s", standing.Client, standing.Verdict, want)
		}
	}
	c.checkCoverage(t, target)
	c.checkWording(t, own)
}

func (c ruleCase) checkCoverage(t *testing.T, target rules.TargetDiagnosis) {
	for _, result := range target.Results {
		passed := result.Status == rules.Passed
		if passed && slices.Contains(c.NotPassed, result.Rule) || !passed && slices.Contains(c.Passed, result.Rule) {
			t.Errorf("%s is %s", result.Rule, result.Status)
		}
	}
	for _, what := range c.Unchecked {
		if !slices.ContainsFunc(target.Unchecked, func(gap evidence.Gap) bool { return gap.What == what }) {
			t.Errorf("unchecked are %v, want %q among them", target.Unchecked, what)
		}
	}
}

func (c ruleCase) checkWording(t *testing.T, findings []rules.Finding) {
	var words, causes []string
	var symptoms []rules.ID
	for _, f := range findings {
		words = append(words, f.Summary, string(f.Confidence))
		causes = append(causes, f.Cause)
		for _, cite := range f.Evidence {
			words = append(words, cite.At, cite.Text)
		}
		for _, step := range f.Fix {
			words = append(words, step.Text, step.Command)
		}
		if f.Verify != nil {
			words = append(words, f.Verify.Text, f.Verify.Command)
		}
		for _, symptom := range f.Symptoms {
			symptoms = append(symptoms, symptom.Rule)
		}
	}
	text := strings.Join(words, "\n")
	for _, want := range c.Says {
		if !strings.Contains(text, want) {
			t.Errorf("does not say %q:\n%s", want, text)
		}
	}
	if !strings.Contains(strings.Join(causes, "\n"), c.Cause) {
		t.Errorf("the cause is %q, want %q in it", causes, c.Cause)
	}
	for _, unwanted := range append(c.Omits, "%!") {
		if strings.Contains(text, unwanted) {
			t.Errorf("says %q:\n%s", unwanted, text)
		}
	}
	for _, want := range c.Symptoms {
		if !slices.Contains(symptoms, want) {
			t.Errorf("symptoms are %v, want %s among them", symptoms, want)
		}
	}
}

func (c ruleCase) evidence(t *testing.T, table rules.Table) *evidence.Evidence {
	document := map[string]any{}
	for _, base := range c.From {
		mergePatch(document, readYAML[map[string]any](t, filepath.Join(casesDir, "bases", base+".yaml")))
	}
	mergePatch(document, c.Evidence)
	encoded, err := json.Marshal(document)
	if err != nil {
		t.Fatal(err)
	}
	e := &evidence.Evidence{CollectedAt: time.Date(2026, 11, 3, 10, 30, 0, 0, time.UTC)}
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(e); err != nil {
		t.Fatalf("the evidence of %q: %v", c.Name, err)
	}
	for probe, exchanges := range e.Exchanges {
		for i := range exchanges {
			x := &exchanges[i]
			if probe != evidence.Repeated {
				x.Probe = probe
			}
			if x.Method == "" {
				x.Method = "POST"
			}
			if x.URL == "" {
				x.URL = e.Target.URL
			}
		}
	}
	if read := c.logs(t, e.CollectedAt, logs.Options{Clients: clientlog.Words(), Signatures: append(table.Signatures(), e.Job.OrZero().Signatures()...)}); read != nil {
		e.Logs = evidence.Known(read)
	}
	new(evidence.Secrets).Seal(e)
	return e
}

func (c ruleCase) logs(t *testing.T, now time.Time, options logs.Options) (read []evidence.Log) {
	text, name := c.Log, "app.log"
	if c.LogName != "" {
		name = c.LogName
	}
	if c.LogFile != "" {
		text = string(readFile(t, filepath.Join("../../testdata/logs", c.LogFile))) + text
	}
	if text != "" {
		log, _, err := logs.Read(t.Context(), name, strings.NewReader(text), options)
		if err != nil {
			t.Fatal(err)
		}
		read = append(read, log)
	}
	var records []logs.Record
	for _, row := range c.Rows {
		if row.Kind == "" {
			row.Kind = evidence.Console
		}
		for n, line := range strings.Split(strings.TrimSuffix(row.Text, "\n"), "\n") {
			records = append(records, logs.Record{
				Time: now.Add(time.Duration(n)*time.Millisecond - row.Ago), Kind: row.Kind, Text: line, Count: max(row.Count, 1),
				Revision: row.Revision, Replica: row.Replica, Container: row.Container,
			})
		}
	}
	if records != nil {
		log := logs.Reduce("Log Analytics", records, options)
		log.Live = true
		read = append(read, log)
	}
	return read
}

// mergePatch applies RFC 7386: objects merge, null deletes, anything else replaces.
func mergePatch(document, patch map[string]any) {
	for key, value := range patch {
		object, isObject := value.(map[string]any)
		existing, merges := document[key].(map[string]any)
		switch {
		case value == nil:
			delete(document, key)
		case isObject && merges:
			mergePatch(existing, object)
		case isObject:
			fresh := map[string]any{}
			mergePatch(fresh, object)
			document[key] = fresh
		default:
			document[key] = value
		}
	}
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func readYAML[T any](t *testing.T, path string) (value T) {
	t.Helper()
	decoder := yaml.NewDecoder(bytes.NewReader(readFile(t, path)))
	decoder.KnownFields(true)
	if err := decoder.Decode(&value); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return value
}
