package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"mcpdoctor/rules"
)

const firewallText = "(Forbidden) Request originated from IP 203.0.113.88 through public internet. This is blocked by your Cosmos DB account firewall settings."

func TestAHealthyCheckProbesEverythingAndLeavesNothing(t *testing.T) {
	server := serve(t, serverOptions{})
	run := mcpdoctor(t, "check", server.url).exits(exitHealthy)

	for _, sent := range []string{`"initialize"`, "notifications/initialized", "tools/list", "prompts/list", "resources/list", "logging/setLevel", "server/discover", "/mcp/"} {
		if !strings.Contains(server.received(), sent) {
			t.Errorf("never sent %s", sent)
		}
	}
	if warnings := run.roots(rules.Warning); len(warnings) > 0 {
		t.Errorf("warnings: %v", warnings)
	}
	if called := server.calledTools(); !slices.Equal(called, []string{"list_cases"}) {
		t.Errorf("called %v", called)
	}
	if open, sent := server.sessionsLeft(), len(server.requests()); open > 0 || sent > 24 {
		t.Errorf("%d sessions left open after %d requests", open, sent)
	}
}

func TestAURLAsPeoplePasteIt(t *testing.T) {
	server := serve(t, serverOptions{})
	origin := strings.TrimSuffix(server.url, "/mcp")
	for _, pasted := range []string{origin, origin + "/", ` "` + server.url + `" `, strings.TrimPrefix(server.url, "http://"), server.url + "#tools"} {
		if got := mcpdoctor(t, "check", pasted).exits(exitHealthy).diagnosis.Targets[0].Evidence.Target.URL; got != server.url {
			t.Errorf("%q was checked as %q", pasted, got)
		}
	}
}

func TestAServerThatRefusesTheMarkerIsBracketed(t *testing.T) {
	server := serve(t, serverOptions{hook: func(w http.ResponseWriter, r seenRequest) bool {
		if r.URL.RawQuery != "" {
			http.NotFound(w, r.Request)
		}
		return r.URL.RawQuery != ""
	}})
	mcpdoctor(t, "check", server.url).exits(exitHealthy)
	if received := server.received(); !strings.Contains(received, "mcpdoctor=begin") || !strings.Contains(received, "mcpdoctor=end") || server.sessionsLeft() > 0 {
		t.Errorf("%d sessions left open after:\n%s", server.sessionsLeft(), received)
	}
}

func TestEveryPageOfToolsIsReadInEachEra(t *testing.T) {
	refuseInitialize := on("initialize", func(w http.ResponseWriter, _ seenRequest) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprint(w, `{"jsonrpc":"2.0","id":null,"error":{"code":-32022,"message":"Unsupported protocol version"}}`)
	})
	for era, options := range map[string]serverOptions{"streamable": {}, "modern": {stateless: true, hook: refuseInitialize}, "sse": {}} {
		t.Run(era, func(t *testing.T) {
			var server *testServer
			if legacy := sdk.NewSSEHandler(func(*http.Request) *sdk.Server { return server.Server }, nil); era == "sse" {
				options.hook = func(w http.ResponseWriter, r seenRequest) bool { legacy.ServeHTTP(w, r.Request); return true }
			}
			options.pageSize = 1
			server = serve(t, options)
			run := mcpdoctor(t, "check", server.url, "--expect-tool", "list_cases", "--call", "purge_cases").exits(exitHealthy)
			if got := run.diagnosis.Targets[0].Evidence.Server.OrZero().Era; string(got) != era || !slices.Equal(server.calledTools(), []string{"purge_cases"}) {
				t.Errorf("spoke %s and called %v", got, server.calledTools())
			}
		})
	}
}

func TestArgumentsReachTheToolUnchanged(t *testing.T) {
	server := serve(t, serverOptions{})
	file := tempFile(t, "arguments.json", "\ufeff{\r\n\"team\": \"Zürich\"}\r\n")
	mcpdoctor(t, "check", server.url, "--call", `purge_cases={"id":9007199254740993}`, "--call", "list_cases=@"+file).exits(exitHealthy)
	if received := server.received(); !strings.Contains(received, `{"id":9007199254740993}`) || !strings.Contains(received, `{"team":"Zürich"}`) {
		t.Errorf("the server got:\n%s", received)
	}
}

func TestAnErrorFieldFailsANamedCallOnlyAtTheTop(t *testing.T) {
	server := serve(t, serverOptions{})
	server.offer("closed", false, answers(`{"error":"the ledger is closed"}`))
	server.offer("fine", false, answers(`{"error":null,"cases":[{"error":"disputed"}]}`))
	mcpdoctor(t, "check", server.url, "--call", "closed").faults("tool-failed").says("the ledger is closed")
	mcpdoctor(t, "check", server.url, "--call", "fine").exits(exitHealthy)
}

func TestAServersPingIsAnsweredDuringACall(t *testing.T) {
	server := serve(t, serverOptions{})
	server.offer("pings", false, func(ctx context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		return &sdk.CallToolResult{}, call.Session.Ping(ctx, nil)
	})
	mcpdoctor(t, "check", server.url, "--call", "pings", "--call-timeout", "20s").exits(exitHealthy)
}

func TestAStreamThatTheServerClosesEarlyIsResumed(t *testing.T) {
	var pending atomic.Value
	server := serve(t, serverOptions{hook: func(w http.ResponseWriter, r seenRequest) bool {
		w.Header().Set("Content-Type", "text/event-stream")
		switch {
		case r.rpc.Method == "tools/call":
			pending.Store(string(r.rpc.ID))
			fmt.Fprint(w, "id: e1\ndata:\n\n")
		case r.Header.Get("Last-Event-ID") == "e1":
			fmt.Fprintf(w, "id: e2\ndata: {\"jsonrpc\":\"2.0\",\"id\":%s,\"result\":{\"content\":[]}}\n\n", pending.Load())
		default:
			w.Header().Del("Content-Type")
			return false
		}
		return true
	}})
	mcpdoctor(t, "check", server.url, "--call", "purge_cases").exits(exitHealthy)
	if called := server.calledTools(); len(called) != 1 {
		t.Errorf("called %v", called)
	}
}

func TestRetryAfterIsHonouredOnce(t *testing.T) {
	var limited atomic.Bool
	server := serve(t, serverOptions{hook: func(w http.ResponseWriter, r seenRequest) bool {
		first := r.rpc.Method == "tools/list" && r.URL.Query().Get("mcpdoctor") != "" && !limited.Swap(true)
		if first {
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusTooManyRequests)
		}
		return first
	}, stateless: true})
	mcpdoctor(t, "check", server.url).exits(exitHealthy).omits("rate-limited")
}

func TestTheBootLineLeadsToAPathThatNoGuessFinds(t *testing.T) {
	server := serve(t, serverOptions{})
	elsewhere := serve(t, serverOptions{hook: func(w http.ResponseWriter, r seenRequest) bool {
		if r.URL.Path != "/cases/v2" {
			http.NotFound(w, r.Request)
			return true
		}
		sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return server.Server }, &sdk.StreamableHTTPOptions{Stateless: true}).ServeHTTP(w, r.Request)
		return true
	}})
	log := "Starting MCP server 'cases' with transport 'http' on " + strings.Replace(server.url, "/mcp", "/cases/v2", 1) + "\n"
	mcpdoctor(t, "check", elsewhere.url).faults("not-mcp")
	invocation{stdin: log}.mcpdoctor(t, "check", elsewhere.url, "--logs", "-").faults("mount-moved").says("/cases/v2")
	if len(server.requests()) > 0 {
		t.Error("the log steered the probes to another origin")
	}
}

func TestEachTargetHasItsOwnVerdict(t *testing.T) {
	well, ill := serve(t, serverOptions{}), serve(t, serverOptions{})
	ill.offer("list_cases", true, failsWith(firewallText))
	run := mcpdoctor(t, "check", well.url, ill.url).faults("cosmos-firewall")
	if targets := run.diagnosis.Targets; targets[0].Verdict != rules.Healthy || targets[1].Verdict != rules.Faulty {
		t.Errorf("verdicts: %s, %s", targets[0].Verdict, targets[1].Verdict)
	}
}

func TestAnUnknownAuthorityUntilItIsWaived(t *testing.T) {
	server := serve(t, serverOptions{tls: true})
	mcpdoctor(t, "check", server.url).faults("tls-failed").says("--cacert")
	mcpdoctor(t, "check", server.url, "--insecure").exits(exitHealthy)
	mcpdoctor(t, "check", server.url, "--cacert", server.caFile).exits(exitHealthy)
}
