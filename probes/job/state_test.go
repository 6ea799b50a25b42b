package job

import (
	"net/url"
	"testing"
	"time"
)

// The file must never be edited: a release that cannot go on with its job would lose it, or submit it again.
func TestAnOpenJobInAStateFileOfFormat1IsGoneOnWith(t *testing.T) {
	saved, err := stateFile{path: "../../testdata/jobs/state-format-1.json"}.read()
	if err != nil {
		t.Fatal(err)
	}
	contract := mustParse(t, sound)
	server, _ := url.Parse("https://tools.example.com/mcp")
	for _, resume := range []string{"", "7201"} {
		f := Follower{Options: Options{Contract: contract, Resume: resume}, fingerprint: contract.Fingerprint(server)}
		got, inherit, err := f.choose(saved)
		want := record{
			Kind: stateKind, Format: 1, Submission: f.fingerprint, Submitted: time.Date(2026, 11, 3, 10, 25, 0, 0, time.UTC),
			ticket: ticket{ID: "7201", StatusURL: "https://tools.example.com/operations/7201", Numeric: true}, Session: "session-of-a-task",
		}
		if err != nil || !inherit || got != want {
			t.Errorf("resuming %q: %+v, %t, %v; want to go on with %+v", resume, got, inherit, err, want)
		}
	}
}
