package rules

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mcpdoctor/probes/evidence"
)

func TestBuiltinTableIsValid(t *testing.T) {
	if err := Builtin().Validate(); err != nil {
		t.Fatal(err)
	}
}

func TestBuiltinTableIsInTheOrderOfTheLayers(t *testing.T) {
	if !slices.IsSortedFunc(Builtin(), func(a, b Rule) int { return slices.Index(Layers, a.Layer) - slices.Index(Layers, b.Layer) }) {
		t.Error("a row stands among those of another layer")
	}
}

func TestEveryRuleIsDocumented(t *testing.T) {
	publicName := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	for _, rule := range Builtin() {
		if !publicName.MatchString(string(rule.ID)) || !slices.Contains(Layers, rule.Layer) || rule.Severity.rank() < 0 {
			t.Errorf("%q has a bad id, layer (%q) or severity (%q)", rule.ID, rule.Layer, rule.Severity)
		}
		if rule.Title == "" || strings.HasSuffix(rule.Title, ".") {
			t.Errorf("%s: the title %q is no heading", rule.ID, rule.Title)
		}
		for field, text := range map[string]string{"Cause": rule.Cause, "Proof": rule.Proof, "LookAlikes": rule.LookAlikes, "Fix": rule.Fix} {
			if !strings.HasSuffix(text, ".") || strings.Contains(text, "`") {
				t.Errorf("%s: %s is no plain sentence: %q", rule.ID, field, text)
			}
		}
	}
}

// Signatures keeps one signature of each id, so a second definition would never be searched for.
func TestEachSignatureIDHasOneDefinition(t *testing.T) {
	declared := slices.Clone(timelineSignatures)
	for _, rule := range Builtin() {
		declared = append(declared, rule.check.signatures...)
	}
	searched := map[evidence.SignatureID]evidence.Signature{}
	for _, sought := range Builtin().Signatures() {
		if _, twice := searched[sought.ID]; twice || len(sought.Literals) == 0 || slices.Contains(sought.Literals, "") {
			t.Errorf("%s is listed twice, or lacks a literal", sought.ID)
		}
		sought.Find(strings.Join(sought.Literals, " ")) // panics on a bad pattern
		searched[sought.ID] = sought
	}
	for _, sought := range declared {
		// Copies of one definition share their literals' memory.
		if reflect.ValueOf(sought.Literals).Pointer() != reflect.ValueOf(searched[sought.ID].Literals).Pointer() {
			t.Errorf("%s is defined twice", sought.ID)
		}
	}
}

// Validate rejects duplicate ids, edges to unknown rules, and cycles.
func (t Table) Validate() error {
	seen := map[ID]bool{}
	for _, rule := range t {
		if seen[rule.ID] {
			return fmt.Errorf("there is already a rule named %s", rule.ID)
		}
		seen[rule.ID] = true
	}
	for _, rule := range t {
		for _, symptom := range rule.Explains {
			if !seen[symptom] {
				return fmt.Errorf("%s explains %s, which is not a rule", rule.ID, symptom)
			}
		}
		if t.symptomsOf(rule.ID)[rule.ID] {
			return fmt.Errorf("%s explains itself, directly or through other rules", rule.ID)
		}
	}
	return nil
}
