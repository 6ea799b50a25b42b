package scan

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestIndexAgreesWithTheLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, part := rapid.StringMatching(`[ab ]{0,30}`).Draw(t, "text"), rapid.StringMatching(`[ab ]{1,4}`).Draw(t, "part")
		if got, want := Index([]byte(text), part), strings.Index(text, part); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

func TestUnescapeUndoesJSONAndKeepsEarlierValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOf(rapid.StringMatching(`(?:[a"\]]{0,20}[\\\n<é]?){0,3}`)).Draw(t, "texts")
		var scratch []byte
		var got [][]byte
		for _, text := range want {
			quoted, _ := json.Marshal(text)
			got = append(got, Unescape(quoted[1:len(quoted)-1], &scratch))
		}
		for i := range want {
			if string(got[i]) != want[i] {
				t.Fatalf("got %q, want %q", got[i], want[i])
			}
		}
	})
}
