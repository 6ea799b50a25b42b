package demo

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func start(t *testing.T, name string) *Stage {
	t.Helper()
	all := Scenarios()
	stage, err := all[slices.IndexFunc(all, func(s Scenario) bool { return s.Name == name })].Start(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stage.Close)
	return stage
}

func TestTheHeadlineFiveComeFirst(t *testing.T) {
	var headlines []string
	for i, scenario := range Scenarios() {
		if scenario.Headline && i == len(headlines) {
			headlines = append(headlines, scenario.Name)
		}
	}
	want := []string{"mount-moved", "stale-session", "cosmos-firewall", "missing-aiohttp", "audience-mismatch"}
	if diff := cmp.Diff(want, headlines); diff != "" {
		t.Error(diff)
	}
}

func TestEveryScenarioAimsACheckAtLoopback(t *testing.T) {
	seen := map[string]bool{}
	for _, scenario := range Scenarios() {
		t.Run(scenario.Name, func(t *testing.T) {
			if seen[scenario.Name] || !strings.HasSuffix(scenario.Story, ".") {
				t.Errorf("want a name of its own and a whole sentence, got %q", scenario.Story)
			}
			seen[scenario.Name] = true
			if args := start(t, scenario.Name).Args; args[0] != "check" && args[0] != "job" || !strings.Contains(args[1], "://127.0.0.1:") {
				t.Errorf("Args = %q", args)
			}
		})
	}
}

func TestRealClientsLoseTheirSessionsInARestart(t *testing.T) {
	log, err := os.ReadFile(start(t, "stale-session").log.file.Name())
	if err != nil {
		t.Fatal(err)
	}
	before, after, _ := strings.Cut(string(log), "Shutting down")
	if strings.Count(before, `"POST /mcp HTTP/1.1" 202`) != 3 || strings.Count(after, `"POST /mcp HTTP/1.1" 404`) != 3 {
		t.Errorf("want three handshakes, the restart and three refusals, got:\n%s", log)
	}
}
