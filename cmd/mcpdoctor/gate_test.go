package main

import (
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestWaitRidesOutTheStartAndCallsOnce(t *testing.T) {
	t.Parallel()
	var refusals atomic.Int64
	server := serve(t, serverOptions{hook: func(w http.ResponseWriter, _ seenRequest) bool {
		starting := refusals.Add(-1) >= 0
		if starting {
			http.Error(w, "no healthy upstream", http.StatusServiceUnavailable)
		}
		return starting
	}})
	refusals.Store(1e6)
	mcpdoctor(t, "check", server.url, "--wait", "100ms").faults("upstream-down")
	refusals.Store(8)
	mcpdoctor(t, "check", server.url, "--wait", "5m", "--call", "purge_cases").exits(exitHealthy)
	if called := server.calledTools(); !slices.Equal(called, []string{"purge_cases"}) || server.sessionsLeft() > 0 {
		t.Errorf("called %v, and left %d sessions open", called, server.sessionsLeft())
	}
}

func TestWaitEndsOnceTheServerAnswersEvenBadly(t *testing.T) {
	mcpdoctor(t, append(stage(t, "audience-mismatch"), "--wait", "1h")...).faults("audience-mismatch")
	mcpdoctor(t, append(stage(t, "mount-moved"), "--wait", "1h")...).faults("mount-moved")
}

func TestAReplayGivesTheSameReportWithTheUsersRules(t *testing.T) {
	server := serve(t, serverOptions{})
	server.offer("list_cases", true, failsWith("ledger lock timed out"))
	own := tempFile(t, "rules.yaml", "rules:\n- {id: ledger-locked, title: Locked, severity: fault, contains: [ledger lock], explains: [tool-failed], fix: Unlock}\n")
	recording := tempFile(t, "run.json", "an older recording")
	if err := os.Chmod(recording, 0o644); err != nil {
		t.Fatal(err)
	}
	live := mcpdoctor(t, "check", server.url, "--rules", own, "--record", recording, "--format", "json").faults("ledger-locked")

	sent := len(server.requests())
	if replayed := mcpdoctor(t, "replay", recording, "--format", "json"); replayed.stdout != live.stdout || len(server.requests()) != sent {
		t.Errorf("live:\n%s\nreplayed:\n%s", live.stdout, replayed.stdout)
	}
	if info, err := os.Stat(recording); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the recording is not private: %v, %v", info, err)
	}
}

// Each released format has a recording here, which must open unchanged in every later release.
func TestRecordingsOfEveryFormatStillOpen(t *testing.T) {
	mcpdoctor(t, "replay", "../../testdata/recordings/format-1/two-faults.json").faults("cosmos-firewall", "stale-session").says("203.0.113.57")
}

func TestADamagedOrNewerRecordingIsRefused(t *testing.T) {
	sound := readText(t, "../../testdata/recordings/format-1/two-faults.json")
	for content, reason := range map[string]string{
		sound[:len(sound)/2]: "damaged",
		strings.Replace(sound, `"schema": 1`, `"schema": 99`, 1):     "use a newer one",
		`{"schema": 1, "verdict": "healthy", "targets": [{}]}`:       "not a recording",
		`{"kind":"mcpdoctor recording","schema":1,"targets":[null]}`: "damaged",
	} {
		mcpdoctor(t, "replay", tempFile(t, "run.json", content)).exits(exitUsage).says("run.json", reason)
	}
}

func TestABaselineShowsWhatTheDeployChanged(t *testing.T) {
	server := serve(t, serverOptions{stateless: true})
	before := filepath.Join(t.TempDir(), "before.json")
	mcpdoctor(t, "check", server.url, "--record", before).exits(exitHealthy)
	mcpdoctor(t, "check", server.url, "--baseline", before).exits(exitHealthy).omits("contract-changed")

	server.offer("count_cases", false, answers("1"))
	mcpdoctor(t, "check", server.url, "--baseline", before).exits(exitHealthy).says("count_cases is new")
	server.AddTool(&sdk.Tool{Name: "list_cases", InputSchema: map[string]any{"type": "object", "required": []string{"team"}}}, answers("[]"))
	server.RemoveTools("purge_cases")
	mcpdoctor(t, "check", server.url, "--baseline", before).faults("contract-changed").says("purge_cases is gone", "list_cases now needs team")
}

func TestOneRunWritesSeveralReports(t *testing.T) {
	folder := t.TempDir()
	args := stage(t, "cosmos-firewall")
	for _, format := range []string{"json", "junit", "markdown"} {
		args = append(args, "--output", format+"="+filepath.Join(folder, format))
	}
	mcpdoctor(t, args...).faults("cosmos-firewall")
	for format, start := range map[string]string{"json": "{", "junit": "<", "markdown": "#"} {
		if content := readText(t, filepath.Join(folder, format)); !strings.HasPrefix(content, start) || !strings.Contains(content, "203.0.113.57") {
			t.Errorf("%s:\n%s", format, content)
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != 3 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestTheGateMoves(t *testing.T) {
	redirected := stage(t, "slash-redirect")
	mcpdoctor(t, redirected...).exits(exitHealthy)
	mcpdoctor(t, append(redirected, "--fail-on", "warning")...).exits(exitFaulty)
	mcpdoctor(t, append(redirected, "--fail-on", "no-tools,slash-redirect")...).exits(exitFaulty)
	mcpdoctor(t, append(stage(t, "cosmos-firewall"), "--ignore", "cosmos-firewall")...).exits(exitHealthy).says("cosmos-firewall")
}
