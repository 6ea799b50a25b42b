package demo

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	jobID          = "export-7201"
	exportContract = `submit: {tool: export_report, arguments: {account: acme, period: "2026-11"}, id: $.job_id}
status: {tool: get_export, arguments: {job_id: "${id}"}, state: $.status,
         succeeded: [succeeded], failed: [failed], error: $.error, partial: $.partial_url}
artifact: {url: $.download_url, content_type: text/csv, contains: [acme, "2026-11"], grace: 300ms}
cancel: {tool: cancel_export, arguments: {job_id: "${id}"}}
interval: 100ms
max_checks: 5
`
	rendering = `{"status": "rendering"}`
	signed    = "/files/report.csv?sig=bWFkZS11cC1zaWduYXR1cmU"
)

func jobScenarios() []Scenario {
	lostAnswer := export{}.scenario("job-submission-unknown", "A gateway times out on the submission, so nobody knows whether the export began.")
	lostAnswer.front = when(calls("tools/call"), reply(http.StatusGatewayTimeout, "upstream request timeout"))
	unstoppable := export{outcome: rendering}.scenario("cancel-unconfirmed", "The server acknowledges a cancellation, and the export goes on.")
	unstoppable.flags = []string{"--resume", jobID, "--cancel"}

	return []Scenario{
		export{receipt: `{"message": "Your report is on its way"}`}.
			scenario("job-rejected", "The export tool announces a report and returns no job id."),
		lostAnswer,
		export{outcome: `{"status": "failed", "error": "the worker ran out of disk at row 90211", "partial_url": "{origin}` + signed + `"}`}.
			scenario("job-failed", "An export is accepted, and its worker then fails halfway."),
		export{outcome: `{"error": "unknown job"}`}.
			scenario("job-lost", "An export is accepted, and the server then forgets it."),
		export{outcome: `{"phase": "done"}`}.
			scenario("job-status-unreadable", "The status tool names its field differently from the contract."),
		export{outcome: rendering}.
			scenario("job-deadline", "An export never ends."),
		unstoppable,
		export{file: reply(http.StatusNotFound, "The specified blob does not exist.")}.
			scenario("artifact-missing", "An export reports success, and its file was never uploaded."),
		export{file: reply(http.StatusForbidden, "Signature not valid in the specified time frame")}.
			scenario("artifact-link-expired", "An export's link has expired; the refusal is a stand-in for Azure Storage's."),
		export{outcome: `{"status": "succeeded", "download_url": "/tmp/exports/report.csv"}`}.
			scenario("artifact-private", "An export returns a path on the server's own disk."),
		export{file: reply(http.StatusOK, "account,period,tickets\nglobex,2026-11,412\n", "Content-Type: text/csv")}.
			scenario("artifact-invalid", "An export's file holds another customer's rows."),
		export{file: reply(http.StatusServiceUnavailable, "The server is busy.")}.
			scenario("artifact-unreachable", "An export succeeds, and the store that holds its file is down."),
	}
}

// export is a background job that is rendering at its first poll. In its JSON, {origin} stands for the server's own.
type export struct {
	// receipt answers the submission, and outcome the later polls. By default they tell of success.
	receipt, outcome string
	file             http.Handler
}

func (e export) scenario(name, story string) Scenario {
	var polls atomic.Int64
	var origin atomic.Value
	answers := map[string]func() string{
		"export_report": func() string { return cmp.Or(e.receipt, fmt.Sprintf(`{"job_id": %q}`, jobID)) },
		"cancel_export": func() string { return `{"acknowledged": true}` },
		"get_export": func() string {
			if polls.Add(1) == 1 {
				return rendering
			}
			outcome := cmp.Or(e.outcome, `{"status": "succeeded", "download_url": "{origin}`+signed+`"}`)
			return strings.ReplaceAll(outcome, "{origin}", origin.Load().(string))
		},
	}
	scenario := Scenario{Name: name, Story: story}
	scenario.app.alter = func(server *mcp.Server) {
		for tool, answer := range answers {
			server.AddTool(&mcp.Tool{Name: tool, InputSchema: anyObject()}, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
				return textResult(answer()), nil
			})
		}
	}
	if e.file != nil {
		scenario.front = when(visits("/files/report.csv"), e.file)
	}
	scenario.steps = []step{func(_ context.Context, s *Stage) error {
		origin.Store(s.origin)
		s.Args[0] = "job"
		s.Args = append(s.Args, "--state", filepath.Join(s.dir, "export.state"))
		return s.pass("--contract", "export.yaml", []byte(exportContract))
	}}
	return scenario
}
