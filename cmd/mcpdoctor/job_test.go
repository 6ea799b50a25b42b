package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"mcpdoctor/rules"
)

func TestAJobIsFollowedToItsFile(t *testing.T) {
	e := serveExports(t, exportOptions{})
	e.follow(nil).exits(exitHealthy).says("✓ accepted", "J-1001", "40 bytes, text/csv", "✓ validated").omits("tickets")
	e.follow(nil, "--format", "markdown").exits(exitHealthy).says("| ✓ accepted |", "J-1002")
	if open := e.sessionsLeft(); open > 0 {
		t.Errorf("%d sessions are open", open)
	}
	for _, request := range e.requests() {
		if request.rpc.Method == "tools/call" && !request.URL.Query().Has("mcpdoctor") {
			t.Errorf("the call of %s would pass for a client's in the log", request.rpc.Params.Name)
		}
	}
}

func TestWhatBrokeAJobIsNamed(t *testing.T) {
	const firewall = "Request originated from IP 203.0.113.57 through public internet. This is blocked by your Cosmos DB account firewall settings."
	cutShort := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "4000")
		sends(http.StatusOK, "text/csv", exportRows)(w, r)
	}
	stalls := func(w http.ResponseWriter, r *http.Request) {
		sends(http.StatusOK, "text/csv", exportRows)(w, r)
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}
	for name, c := range map[string]struct {
		exportOptions
		fault rules.ID
		says  string
	}{
		"accepted, then failed": {exportOptions{outcome: `{"status": "FAILED", "error": {"code": 28}, "partial": "{store}/part?sig=` + linkSignature + `"}`}, "job-failed", "/part?sig="},
		"cancelled by another":  {exportOptions{outcome: `{"status": "canceled"}`}, "job-failed", "canceled"},
		"a known error":         {exportOptions{outcome: `{"status": "failed", "error": "` + firewall + `"}`}, "cosmos-firewall", "job-failed"},
		"forgotten":             {exportOptions{outcome: `{"status": "not_found"}`}, "job-lost", "J-1001"},
		"success with no link":  {exportOptions{outcome: `{"status": "succeeded", "links": [{"href": "x"}]}`}, "artifact-missing", "$.links[0].href"},
		"success with no file":  {exportOptions{file: http.NotFound}, "artifact-missing", "404"},
		"a Windows path":        {exportOptions{outcome: `{"status": "succeeded", "download_url": "C:\\out\\report.csv"}`}, "artifact-private", `C:\out`},
		"a bucket":              {exportOptions{outcome: `{"status": "succeeded", "download_url": "s3://bucket/report.csv"}`}, "artifact-private", "s3://"},
		"a mislabelled page":    {exportOptions{file: sends(http.StatusOK, "text/csv", "<html>acme 2026-11</html>")}, "artifact-invalid", "HTML"},
		"cut short":             {exportOptions{file: cutShort}, "artifact-invalid", "cut short after 40 bytes"},
		"stalled":               {exportOptions{file: stalls}, "artifact-invalid", "timed out"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := serveExports(t, c.exportOptions)
			e.follow(contract{"deadline": "3s"}, "--timeout", "1h").faults(c.fault).says(c.says)
			e.started(1)
		})
	}
}

func TestASignInPageIsNoArtifactHoweverLittleTheContractAsks(t *testing.T) {
	e := serveExports(t, exportOptions{file: inTurn(
		http.RedirectHandler("/.auth/login/aad", http.StatusFound).ServeHTTP, sends(http.StatusOK, "text/html", "<html>Sign in</html>"),
	)})
	e.follow(contract{"artifact": "{url: $.download_url}"}).faults("artifact-private").says("sign-in page")
}

func TestTheLogExplainsAJobThatGivesNoReason(t *testing.T) {
	log := tempFile(t, "app.log", "worker took J-1001\nModuleNotFoundError: No module named 'aiohttp'\n")
	serveExports(t, exportOptions{outcome: `{"status": "failed"}`}).follow(nil, "--logs", log).faults("missing-aiohttp").says("job-failed")
	log = tempFile(t, "app.log", "worker took J-1001\nJ-1001 gave up at row 9\n")
	serveExports(t, exportOptions{outcome: `{"status": "failed"}`}).follow(nil, "--logs", log).faults("job-failed").says("app.log:2", "row 9")
}

func TestIgnoringAFailureDoesNotMakeASuccess(t *testing.T) {
	serveExports(t, exportOptions{outcome: `{"status": "failed"}`}).follow(nil, "--ignore", "job-failed").exits(exitInconclusive)
}

func TestAnExpiredLinkIsReplacedWithoutASecondExport(t *testing.T) {
	e := serveExports(t, exportOptions{file: func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/fresh.csv" {
			sends(http.StatusOK, "text/csv", exportRows)(w, r)
		} else {
			sends(http.StatusForbidden, "application/xml", "<Message>Request has expired</Message>")(w, r)
		}
	}})
	e.offer("get_link", false, failsWith("no further link is issued"))
	e.follow(contract{"artifact": refreshing}).faults("artifact-link-expired").says("no further link")
	e.answer("get_link", `{"download_url": "{store}/fresh.csv"}`)
	e.follow(contract{"artifact": refreshing}).exits(exitHealthy).says("a fresh one worked")
	e.started(1)
}

func TestTroubleInPassingIsRiddenOut(t *testing.T) {
	for name, options := range map[string]exportOptions{
		"a proxy's error": {hook: onFirstCall("get_export", withStatus(http.StatusBadGateway))},
		"a lost session":  {hook: onFirstCall("get_export", withStatus(http.StatusNotFound))},
		"a reset":         {hook: onFirstCall("get_export", func(http.ResponseWriter, seenRequest) { panic(http.ErrAbortHandler) })},
		"a lagging record": {hook: onFirstCall("get_export", func(w http.ResponseWriter, r seenRequest) {
			writeResult(w, r, `{"structuredContent": {"error": "no such job"}}`)
		})},
		"a lagging file": {file: inTurn(http.NotFound, sends(http.StatusServiceUnavailable, "text/plain", ""), sends(http.StatusOK, "text/csv", exportRows))},
	} {
		t.Run(name, func(t *testing.T) {
			e := serveExports(t, options)
			e.follow(contract{"artifact": "{url: $.download_url}"}).exits(exitHealthy)
			e.started(1)
		})
	}
}

func TestAStatusURLOnAnotherOriginGetsNoCredential(t *testing.T) {
	for name, done := range map[string]http.HandlerFunc{
		"a last status": func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprintf(w, `{"status": "succeeded", "download_url": "http://%s/report.csv"}`, r.Host)
		},
		"a redirect to the file": http.RedirectHandler("/report.csv", http.StatusSeeOther).ServeHTTP,
	} {
		t.Run(name, func(t *testing.T) {
			operation := inTurn(sends(http.StatusAccepted, "text/plain", ""), done)
			e := serveExports(t, exportOptions{file: func(w http.ResponseWriter, r *http.Request) {
				if len(r.Header["Authorization"])+len(r.Header["X-Api-Key"]) > 0 {
					t.Errorf("%s was sent a credential", r.URL)
				}
				if r.URL.Path == "/operation" {
					operation(w, r)
				} else {
					sends(http.StatusOK, "text/csv", exportRows)(w, r)
				}
			}})
			e.follow(contract{"status": byStatusURL}, "-H", "Authorization: Bearer "+secretToken, "-H", "X-Api-Key: "+secretKey).exits(exitHealthy).says("2 checks")
		})
	}
}

func TestAProviderIsNotAskedSoonerThanItAllows(t *testing.T) {
	e := serveExports(t, exportOptions{file: func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(http.StatusAccepted)
	}})
	e.follow(contract{"status": byStatusURL}).exits(exitInconclusive).says("job-deadline", "1 check")
}

func TestAFileOnTheServersOriginGetsOnlyTheConsumersCredential(t *testing.T) {
	e := serveExports(t, exportOptions{hook: func(w http.ResponseWriter, r seenRequest) bool {
		if r.URL.Path == "/report.csv" {
			sends(http.StatusForbidden, "text/plain", fmt.Sprint("got ", len(r.Header["Authorization"]), " tokens and ", r.Header["X-Reader"]))(w, r.Request)
		}
		return r.URL.Path == "/report.csv"
	}})
	e.answer("get_export", `{"status": "succeeded", "download_url": "`+strings.Replace(e.url, "/mcp", "/report.csv", 1)+`"}`)
	invocation{env: map[string]string{tokenVariable: secretToken, "READER": secretKey}}.
		mcpdoctor(t, e.args(contract{"artifact": "{url: $.download_url, headers_env: {X-Reader: READER}}"})...).
		faults("artifact-private").says("got 0 tokens and [[redacted]]").omits(secretKey)
}

func TestAnMCPResourceIsAnArtifact(t *testing.T) {
	const uri = "report://J-1001"
	returning := func(block sdk.Content) sdk.ToolHandler {
		return func(context.Context, *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			return &sdk.CallToolResult{StructuredContent: map[string]any{"status": "succeeded"}, Content: []sdk.Content{block}}, nil
		}
	}
	file := &sdk.ResourceContents{URI: uri, MIMEType: "text/csv", Blob: []byte(exportRows)}
	unlinked := contract{"artifact": "{content_type: text/csv, contains: acme, grace: 0s}"}
	e := serveExports(t, exportOptions{})
	e.offer("get_export", false, returning(&sdk.EmbeddedResource{Resource: file}))
	e.follow(unlinked).exits(exitHealthy)

	e.offer("get_export", false, returning(&sdk.ResourceLink{URI: uri, Name: "report"}))
	e.follow(unlinked).faults("artifact-missing")
	e.AddResource(&sdk.Resource{URI: uri, Name: "report"}, func(context.Context, *sdk.ReadResourceRequest) (*sdk.ReadResourceResult, error) {
		return &sdk.ReadResourceResult{Contents: []*sdk.ResourceContents{file}}, nil
	})
	e.follow(unlinked).exits(exitHealthy).says("40 bytes")
	e.started(2)
}

func TestACancellationCountsOnceTheJobHasStopped(t *testing.T) {
	e, brief := serveExports(t, exportOptions{outcome: stillRunning}), contract{"max_checks": "2"}
	e.follow(brief, "--cancel").exits(exitUsage).says("no open job")
	e.follow(brief).exits(exitInconclusive).says("job-deadline", "--resume J-1001")
	if slices.Contains(e.calledTools(), "cancel_export") {
		t.Error("the job was cancelled unasked")
	}
	e.follow(brief, "--cancel").exits(exitInconclusive).says("cancel-unconfirmed")
	e.answer("get_export", `{"status": "cancelled"}`)
	e.follow(brief, "--cancel").exits(exitHealthy).says("✓ cancelled")
	e.started(1)
}

func TestNothingIsSubmittedToAServerThatCannotRunTheContract(t *testing.T) {
	e := serveExports(t, exportOptions{})
	e.follow(contract{"submit": "{tool: export_report, task: true}", "status": "", "cancel": ""}).faults("job-rejected").says("as an MCP task")
	e.RemoveTools("get_export")
	e.follow(nil).faults("tool-missing").says("get_export", "job-rejected")
	e.url += "/v1"
	e.follow(nil).faults("mount-moved").says("mcpdoctor job")
	e.started(0)
}

func TestADraftBecomesAContractOnceItIsFilledIn(t *testing.T) {
	e := serveExports(t, exportOptions{})
	for tool, argument := range map[string]string{"export_report": "account", "get_export": "job_id", "cancel_export": "job_id"} {
		answer := map[string]string{"export_report": `{"job_id": "J-1"}`, "get_export": strings.ReplaceAll(withLink, "{store}", e.store)}[tool]
		e.AddTool(&sdk.Tool{Name: tool, InputSchema: map[string]any{"type": "object", "required": []string{argument}}}, answers(answer))
	}
	draft := mcpdoctor(t, "job", e.url, "--init").exits(exitHealthy).says("tool: cancel_export").stdout
	if called := e.calledTools(); called != nil {
		t.Errorf("--init called %v", called)
	}
	follow := func(text string) result {
		return mcpdoctor(t, "job", e.url, "--state", e.state, "--contract", tempFile(t, "draft.yaml", text))
	}
	follow(draft).exits(exitUsage).says("draft.yaml:7: submit.arguments still holds the draft's TODO")
	follow(strings.ReplaceAll(draft, "TODO", "acme")).exits(exitHealthy)
}
