package rules

import (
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
			if !strings.HasSuffix(text, ".") {
				t.Errorf("%s: %s is no sentence: %q", rule.ID, field, text)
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

func TestValidate(t *testing.T) {
	rule := func(id ID, explains ...ID) Rule { return Rule{ID: id, Explains: explains} }
	for name, test := range map[string]struct {
		table Table
		want  string
	}{
		"a diamond":         {Table{rule("a", "b", "c"), rule("b", "d"), rule("c", "d"), rule("d")}, ""},
		"a duplicate":       {Table{rule("a"), rule("a")}, "there is already a rule named a"},
		"an unknown target": {Table{rule("a", "b")}, "a explains b, which is not a rule"},
		"a loop":            {Table{rule("a", "a")}, "a explains itself, directly or through other rules"},
		"a longer cycle":    {Table{rule("a", "b"), rule("b", "c"), rule("c", "b")}, "b explains itself, directly or through other rules"},
	} {
		t.Run(name, func(t *testing.T) {
			var got string
			if err := test.table.Validate(); err != nil {
				got = err.Error()
			}
			if got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
