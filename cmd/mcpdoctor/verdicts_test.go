package main

import (
	"crypto/tls"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func refuse(status int) func(http.ResponseWriter, seenRequest) {
	return func(w http.ResponseWriter, _ seenRequest) { w.WriteHeader(status) }
}

func challenge(w http.ResponseWriter, _ seenRequest) {
	w.Header().Set("WWW-Authenticate", `Bearer resource_id="api://cases"`)
	w.WriteHeader(http.StatusUnauthorized)
}

func TestOddButSoundServersAreHealthy(t *testing.T) {
	const noTools = `{"tools":[]}`
	idAs := func(before, after string) hook {
		return on("tools/list", func(w http.ResponseWriter, r seenRequest) {
			r.rpc.ID = []byte(before + string(r.rpc.ID) + after)
			writeResult(w, r, noTools)
		})
	}
	for name, hook := range map[string]hook{
		"an id as a string": idAs(`"`, `"`),
		"an id as a float":  idAs("", ".0"),
		"a 202 whose body never ends": on("notifications/initialized", func(w http.ResponseWriter, r seenRequest) {
			w.WriteHeader(http.StatusAccepted)
			endless("text/plain", " ", 10*time.Millisecond)(w, r)
		}),
	} {
		t.Run(name, func(t *testing.T) {
			mcpdoctor(t, "check", serve(t, serverOptions{hook: hook}).url).exits(exitHealthy)
		})
	}
}

func TestWhatShowedNothingIsSaidAndNotBlamed(t *testing.T) {
	const id = "someone-elses-session"
	onGivenSession := func(w http.ResponseWriter, r seenRequest) bool {
		given := r.Header.Get("Mcp-Session-Id") == id
		if given {
			w.WriteHeader(http.StatusForbidden)
		}
		return given
	}
	for name, c := range map[string]struct {
		hook  hook
		flags []string
		code  int
		says  string
	}{
		"a throttled method":        {on("prompts/list", refuse(429)), nil, exitHealthy, "prompts/list"},
		"a throttled unasked call":  {on("tools/call", refuse(429)), nil, exitHealthy, "rate limit"},
		"a call that needs a token": {on("tools/call", challenge), []string{"--call", "list_cases"}, exitInconclusive, "--audience api://cases"},
		"another caller's session":  {onGivenSession, []string{"--session-id", id}, exitInconclusive, "403 Forbidden"},
	} {
		t.Run(name, func(t *testing.T) {
			server := serve(t, serverOptions{hook: c.hook})
			mcpdoctor(t, append([]string{"check", server.url}, c.flags...)...).exits(c.code).says(c.says).omits("tool-failed")
		})
	}
}

func TestMethodsThatGotNoTimeLeaveTheVerdictOpen(t *testing.T) {
	t.Parallel()
	server := serve(t, serverOptions{hook: func(w http.ResponseWriter, r seenRequest) bool {
		if r.rpc.Method == "initialize" {
			time.Sleep(2 * time.Second)
		}
		return on("tools/list", hang)(w, r)
	}})
	mcpdoctor(t, "check", server.url, "--timeout", "3900ms").exits(exitInconclusive).says("a longer --timeout")
}

func TestAnExpectedToolDoesNotPassWithoutAList(t *testing.T) {
	server := serve(t, serverOptions{stateless: true, hook: func(w http.ResponseWriter, r seenRequest) bool {
		return on("tools/list", refuse(500))(w, r) || on("initialize", func(w http.ResponseWriter, r seenRequest) {
			writeResult(w, r, `{"protocolVersion":"2025-06-18","capabilities":{},"serverInfo":{"name":"cases","version":"1"}}`)
		})(w, r)
	}})
	mcpdoctor(t, "check", server.url, "--expect-tool", "list_cases", "--ignore", "method-failed").exits(exitInconclusive)
}

func TestAToolWithoutANameSpoilsTheList(t *testing.T) {
	server := serve(t, serverOptions{hook: on("tools/list", func(w http.ResponseWriter, r seenRequest) { writeResult(w, r, `{"tools":[{}]}`) })})
	mcpdoctor(t, "check", server.url).faults("result-invalid")
}

func TestSessionsAreEndedOnceARateLimitLetsUp(t *testing.T) {
	t.Parallel()
	var refused atomic.Bool
	server := serve(t, serverOptions{hook: func(w http.ResponseWriter, r seenRequest) bool {
		limited := r.Method == http.MethodDelete && refused.CompareAndSwap(false, true)
		if limited {
			w.WriteHeader(http.StatusTooManyRequests)
		}
		return limited
	}})
	mcpdoctor(t, "check", server.url).exits(exitHealthy)
	if open := server.sessionsLeft(); open > 0 {
		t.Errorf("%d sessions are open", open)
	}
}

func TestThePreflightAsksOnlyForHeadersThatAreSent(t *testing.T) {
	const allowed = "content-type,mcp-protocol-version,mcp-session-id"
	server := serve(t, serverOptions{hook: func(w http.ResponseWriter, r seenRequest) bool {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Access-Control-Expose-Headers", "*")
		w.Header().Set("Access-Control-Allow-Headers", allowed)
		asked := r.Header.Get("Access-Control-Request-Headers")
		if !strings.Contains(allowed, asked) {
			w.WriteHeader(http.StatusBadRequest)
		}
		return asked != ""
	}})
	const origin = "Origin: https://app.example.com"
	mcpdoctor(t, "check", server.url, "-H", origin).exits(exitHealthy)
	mcpdoctor(t, "check", server.url, "-H", origin, "-H", "Authorization: Bearer "+secretToken).faults("cors-blocked").says("lacks Authorization")
}

func TestTheOldTransportIsRecognised(t *testing.T) {
	sse := sdk.NewSSEHandler(func(*http.Request) *sdk.Server { return sdk.NewServer(&sdk.Implementation{Name: "cases"}, nil) }, nil)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /sse", func(w http.ResponseWriter, _ *http.Request) { challenge(w, seenRequest{}) })
	mux.HandleFunc("/any-method", func(w http.ResponseWriter, r *http.Request) {
		if !r.URL.Query().Has("sessionid") {
			r.Method = http.MethodGet
		}
		sse.ServeHTTP(w, r)
	})
	server := httptest.NewServer(mux)
	defer server.Close()

	mcpdoctor(t, "check", server.URL+"/sse").exits(exitInconclusive).says("--audience api://cases")
	mcpdoctor(t, "check", server.URL).exits(exitInconclusive).says("token-missing")
	mcpdoctor(t, "check", server.URL+"/any-method").exits(exitHealthy).says("legacy-sse")
}

func TestAServerThatWantsAClientCertificateIsNotCalledUnreachable(t *testing.T) {
	server := httptest.NewUnstartedServer(nil)
	server.TLS, server.Config.ErrorLog = &tls.Config{ClientAuth: tls.RequireAnyClientCert}, log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	mcpdoctor(t, "check", server.URL, "--insecure").faults("tls-failed").says("certificate required")
}

func TestWordsOfTheUserThatAreNoSecretStayReadable(t *testing.T) {
	address := serve(t, serverOptions{}).url + "?keywords=cases&author=nobody"
	mcpdoctor(t, "check", address, "-H", "X-Original-Host: 127.0.0.1", "--format", "json").exits(exitHealthy).says("//127.0.0.1", "keywords=cases", "author=nobody")
}
