//go:build lab

package lab

import (
	"os"
	"strings"
	"testing"
)

var (
	toolExports = []program{
		python("fastmcp-2", "servers/python/fastmcp_exports.py"),
		python("fastmcp-3", "servers/python/fastmcp_exports.py"),
		python("fastmcp-4", "servers/python/fastmcp_exports.py"),
	}
	sessionTasks = node("typescript-sdk-1-tasks", installed("node/sdk1-exports.js"))
	taskExports  = []program{sessionTasks, python("fastmcp-4-tasks", "servers/python/fastmcp_exports.py").with("TASKS=1")}
)

const (
	byStatusTool = `
submit: {tool: export_report, arguments: {account: ACCOUNT, period: "2026-11"}, id: $.job_id}
status: {tool: get_export, arguments: {job_id: "${id}"}, state: $.status, succeeded: [succeeded], failed: [failed], error: $.error}
cancel: {tool: cancel_export, arguments: {job_id: "${id}"}}`
	byTask = `
submit: {tool: export_as_task, arguments: {account: ACCOUNT, period: "2026-11"}, task: true}`
	artifact = `
artifact: {url: $.download_url, content_type: text/csv, contains: [ACCOUNT, "2026-11"]}
interval: 100ms
max_checks: CHECKS`
)

// exporter returns a function that runs a job for an account, always with the same state file.
// The job of "slow" never ends, so it gets few checks.
func exporter(s *server, provider string) func(account string, flags ...string) report {
	contract, state := s.expand("{dir}/export.yaml"), s.expand("{dir}/job.json")
	return func(account string, flags ...string) report {
		s.t.Helper()
		checks := "1000"
		if account == "slow" {
			checks = "20"
		}
		must(s.t, os.WriteFile(contract, []byte(strings.NewReplacer("ACCOUNT", account, "CHECKS", checks).Replace(provider+artifact)), 0o600))
		return run(s.t, append([]string{"job", s.url, "--contract", contract, "--state", state}, flags...)...)
	}
}

func (r report) stillRunning() {
	r.t.Helper()
	if warnings := r.rules("warning"); r.exitCode != 3 || len(warnings) != 1 || warnings[0] != "job-deadline" {
		r.fail("inconclusive, with job-deadline")
	}
}

func (s *server) logged(text string, want int) {
	s.t.Helper()
	if got := strings.Count(read(s.t, s.log), text); got != want {
		s.t.Errorf("%q was logged %d times, want %d", text, got, want)
	}
}

func TestAJobIsFollowedThroughAStatusTool(t *testing.T) {
	followToEachEnd(t, toolExports, byStatusTool)
}
func TestAJobIsFollowedAsATask(t *testing.T) { followToEachEnd(t, taskExports, byTask) }

func followToEachEnd(t *testing.T, programs []program, provider string) {
	t.Parallel()
	each(t, programs, func(t *testing.T, p program) {
		s := start(t, p)
		export := exporter(s, provider)
		export("acme", "--logs", s.log).healthy()
		export("broke").fault("job-failed", "snapshot is corrupt")

		export("slow").stillRunning()
		export("slow").stillRunning()
		export("slow", "--cancel").healthy()
		s.logged("export started", 3)

		export("slow").stillRunning()
		s.deploy(p)
		export("slow").fault("job-lost")
		s.logged("export started", 4)
	})
}

func TestATasksSessionIsLeftOpenUntilTheTaskEnds(t *testing.T) {
	t.Parallel()
	s := start(t, sessionTasks)
	export := exporter(s, byTask)
	opened := func() int { return strings.Count(read(t, s.log), "session opened") }
	export("slow").stillRunning()
	s.logged("session closed", opened()-1)
	export("slow", "--cancel").healthy()
	s.logged("session closed", opened())
	if state := read(t, s.expand("{dir}/job.json")); strings.Contains(state, "session") {
		t.Errorf("the state file still holds the session:\n%s", state)
	}
}
