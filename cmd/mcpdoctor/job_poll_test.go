package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestWhereAStatusURLLeadsIsNotAlwaysTheArtifact(t *testing.T) {
	const json = "application/json"
	file, waiting := sends(http.StatusOK, "text/csv", exportRows), sends(http.StatusAccepted, "text/plain", "")
	for name, c := range map[string]struct {
		redirect int
		landing  http.HandlerFunc
		exit     int
		says     string
	}{
		"the file":            {http.StatusTemporaryRedirect, file, exitHealthy, "40 bytes"},
		"no file":             {http.StatusSeeOther, http.NotFound, exitFaulty, "artifact-missing"},
		"a job still running": {http.StatusFound, waiting, exitInconclusive, "job-deadline"},
		"a failing status":    {http.StatusFound, inTurn(sends(http.StatusBadGateway, json, ""), sends(http.StatusOK, json, stillRunning)), exitInconclusive, "still rendering"},
		"another shape":       {http.StatusMovedPermanently, sends(http.StatusOK, json, `{"phase": "running"}`), exitInconclusive, "$.phase"},
		"a refusal":           {http.StatusMovedPermanently, sends(http.StatusUnauthorized, json, ""), exitInconclusive, "job-status-unreadable"},
		"a loop":              {http.StatusFound, http.RedirectHandler("/operation", http.StatusFound).ServeHTTP, exitInconclusive, "job-status-unreadable"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			store := http.NewServeMux()
			store.Handle("/operation", http.RedirectHandler("/landing", c.redirect))
			store.Handle("/landing", c.landing)
			e := serveExports(t, exportOptions{file: store.ServeHTTP})
			e.follow(contract{"status": byStatusURL, "artifact": "{url: $.download_url, grace: 0s}", "max_checks": "4"}).exits(c.exit).says(c.says)
		})
	}
}

func TestAGatewaysErrorIsNotTheJobsState(t *testing.T) {
	for _, status := range []int{http.StatusServiceUnavailable, http.StatusTooManyRequests, http.StatusUnauthorized} {
		e := serveExports(t, exportOptions{file: sends(status, "application/json", `{"status": "failed"}`)})
		for range 2 {
			e.follow(contract{"status": byStatusURL, "max_checks": "1"}).exits(exitInconclusive)
		}
		e.started(1)
	}
}

func TestAJobIsNotLostBecauseSomethingElseIsNotFound(t *testing.T) {
	for _, options := range []exportOptions{
		{outcome: `{"status": "retrying", "error": "input blob not found"}`},
		{hook: onFirstCall("get_export", withRPCError(http.StatusServiceUnavailable, "upstream not found"))},
	} {
		serveExports(t, options).follow(contract{"max_checks": "1"}).exits(exitInconclusive).says("job-deadline")
	}
}

func TestAJobIsFoundAgainWhateverItsID(t *testing.T) {
	for name, c := range map[string]struct{ id, resumes string }{
		"a number":          {`12345678901234567890`, "--resume 12345678901234567890"},
		"digits":            {`"42"`, "--resume 42"},
		"control character": {`"J\u0007-1"`, ""},
		"very long":         {`"` + strings.Repeat("a", 20000) + `"`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			e := serveExports(t, exportOptions{})
			e.answer("export_report", fmt.Sprintf(`{"job_id": %s}`, c.id))
			e.offer("get_export", false, runningIfAskedWith(fmt.Sprintf(`{"job_id":%s}`, c.id)))
			for range 2 {
				got := e.follow(contract{"max_checks": "1"}, "--logs", tempFile(t, "app.log", "ready\n")).exits(exitInconclusive).says("job-deadline", c.resumes)
				if c.resumes == "" {
					got.omits("--resume")
				}
			}
		})
	}
}
