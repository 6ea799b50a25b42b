package main

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"mcpdoctor/rules"
)

// settled is a number of requests that lies well past the check and the first handshakes.
const settled = 45

// watched is a server whose story goes by the number of requests, so that a slow machine tells the same one.
type watched struct {
	*testServer
	ctx      context.Context
	count    atomic.Int64
	mostOpen atomic.Int64
}

// serveWatched interrupts the watch after so many requests. The story may answer in the server's place.
func serveWatched(t *testing.T, requests int64, stateless bool, story func(s *watched, n int64, w http.ResponseWriter, r seenRequest) bool) *watched {
	ctx, interrupt := context.WithCancel(t.Context())
	t.Cleanup(interrupt)
	s := &watched{ctx: ctx}
	s.testServer = serve(t, serverOptions{stateless: stateless, hook: func(w http.ResponseWriter, r seenRequest) bool {
		n := s.count.Add(1)
		if n == requests {
			interrupt()
		}
		s.mostOpen.Store(max(s.mostOpen.Load(), int64(s.openSessions())))
		return story != nil && story(s, n, w, r)
	}})
	return s
}

func (s *watched) watch(t *testing.T, flags ...string) result {
	t.Helper()
	return invocation{ctx: s.ctx}.mcpdoctor(t, slices.Concat([]string{"watch", s.url, "--for", "5m", "--every", "10ms"}, flags)...)
}

func turnAway(w http.ResponseWriter, status int, text string) bool {
	http.Error(w, text, status)
	return true
}

func TestAWatchOfASoundServerIsALightGuest(t *testing.T) {
	server := serveWatched(t, 150, false, nil)
	run := server.watch(t, "--call", "list_cases", "--call", "purge_cases").exits(exitHealthy).says("none failed", "until stopped")
	if lines := strings.Count(run.stdout, "\n"); lines > 10 || len(run.roots(rules.Warning)) > 0 {
		t.Errorf("the report has a warning, or %d lines:\n%s", lines, run.stdout)
	}
	if server.mostOpen.Load() > 3 || server.sessionsLeft() > 0 {
		t.Errorf("it held %d sessions, and left %d", server.mostOpen.Load(), server.sessionsLeft())
	}
	calls := strings.Join(server.calledTools(), " ")
	if strings.Count(calls, "purge_cases") != 1 || strings.Count(calls, "list_cases") < 5 {
		t.Errorf("it called %s", calls)
	}
}

func TestAWatchRepeatsAnUnsafeCallOnlyWhenTold(t *testing.T) {
	server := serveWatched(t, 80, true, nil)
	server.watch(t, "--call", "purge_cases", "--repeat-calls").exits(exitHealthy)
	if calls := server.calledTools(); len(calls) < 5 {
		t.Errorf("it called %v", calls)
	}
}

func TestAWatchEndsByItself(t *testing.T) {
	mcpdoctor(t, "watch", serve(t, serverOptions{}).url, "--for", "50ms", "--every", "10ms").exits(exitHealthy).says("Watched").omits("until stopped")
	mcpdoctor(t, "watch").exits(exitUsage).says("give a URL")
	mcpdoctor(t, "watch", "http://127.0.0.1:1/mcp", "--every", "0s").exits(exitUsage).says("--every")
}

func TestAWatchGivesTheRateAndReplaysAlike(t *testing.T) {
	server := serveWatched(t, 150, false, func(_ *watched, n int64, w http.ResponseWriter, r seenRequest) bool {
		return n > settled && n%7 == 0 && r.Method == http.MethodPost && turnAway(w, http.StatusBadGateway, "no upstream for "+secretToken)
	})
	recording := tempFile(t, "watch.json", "")
	live := server.watch(t, "--record", recording, "-H", "X-Key: "+secretToken).faults("intermittent").says("requests failed", "Events", "✗").omits(secretToken)
	if again := mcpdoctor(t, "replay", recording); again.stdout != live.stdout {
		t.Errorf("the replay differs:\n%s\n%s", live.stdout, again.stdout)
	}
}

func TestAWatchNamesTheCauseOfAToolThatFailsSometimes(t *testing.T) {
	server := serveWatched(t, 120, true, nil)
	server.offer("find", true, func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		if len(server.calledTools())%3 == 0 {
			return failsWith("QueuePool limit of size 5 overflow 10 reached, connection timed out, timeout 30.00")(ctx, request)
		}
		return answers("[]")(ctx, request)
	})
	server.watch(t, "--call", "find").faults("backend-exhausted", "intermittent").says("an error from find")
}

func TestAWatchTellsARestartFromAGatewayWithoutARoute(t *testing.T) {
	away := func(n int64) bool { return settled < n && n < settled+12 }
	restarting := serveWatched(t, 120, false, func(s *watched, n int64, w http.ResponseWriter, _ seenRequest) bool {
		if away(n) {
			for session := range s.Sessions() {
				session.Close()
			}
		}
		return away(n) && turnAway(w, http.StatusBadGateway, "")
	})
	restarting.watch(t).faults("server-restarted").says("every session was lost")

	unrouted := serveWatched(t, 120, false, func(_ *watched, n int64, w http.ResponseWriter, _ seenRequest) bool {
		return away(n) && turnAway(w, http.StatusNotFound, "404 page not found")
	})
	unrouted.watch(t).faults("intermittent").omits("was lost")
}

func TestAServerThatGoesAwayGetsItsOrdinaryCause(t *testing.T) {
	server := serveWatched(t, 70, false, func(_ *watched, n int64, w http.ResponseWriter, _ seenRequest) bool {
		return n > settled && turnAway(w, http.StatusBadGateway, "Bad Gateway")
	})
	server.watch(t).faults("upstream-down").says("no good one since")
}

func TestAServerThatComesUpIsCheckedThen(t *testing.T) {
	server := serveWatched(t, 100, false, func(_ *watched, n int64, w http.ResponseWriter, _ seenRequest) bool {
		return n < 20 && turnAway(w, http.StatusBadGateway, "Bad Gateway")
	})
	server.watch(t, "--call", "purge_cases").faults("intermittent").says("cases 1.0")
	if calls := server.calledTools(); !slices.Equal(calls, []string{"purge_cases"}) {
		t.Errorf("it called %v", calls)
	}
}

func TestTheDoctorsOwnLoadIsNoFaultInAWatch(t *testing.T) {
	for _, room := range []int{1, 2} {
		full := serveWatched(t, 100, false, func(s *watched, _ int64, w http.ResponseWriter, r seenRequest) bool {
			return r.rpc.Method == "initialize" && s.openSessions() >= room && turnAway(w, http.StatusServiceUnavailable, "busy")
		})
		full.watch(t, "-v").exits(exitHealthy).says("none failed", "session")
	}
	limited := serveWatched(t, 100, true, func(_ *watched, n int64, w http.ResponseWriter, _ seenRequest) bool {
		return n > settled && n%3 == 0 && turnAway(w, http.StatusTooManyRequests, "slow down")
	})
	limited.watch(t, "-v").exits(exitHealthy).says("none failed", "a rate limit turned")
}

func TestAWatchThatARateLimitShutsOutIsNotHealthy(t *testing.T) {
	shut := serveWatched(t, 100, true, func(_ *watched, n int64, w http.ResponseWriter, _ seenRequest) bool {
		return n > settled && turnAway(w, http.StatusTooManyRequests, "slow down")
	})
	shut.watch(t).exits(exitInconclusive).says("a rate limit turned")
}

func TestASessionThatTheWatchPushedOutItselfIsNoRestart(t *testing.T) {
	for _, room := range []int{1, 2} {
		evicting := serveWatched(t, 100, false, func(s *watched, _ int64, _ http.ResponseWriter, r seenRequest) bool {
			if open := slices.Collect(s.Sessions()); r.rpc.Method == "initialize" && len(open) >= room {
				open[0].Close()
			}
			return false
		})
		evicting.watch(t, "-v").exits(exitHealthy).says("none failed", "no room").omits("session-expires")
	}
}

func TestAWatchOpensNoMoreSessionsWhereNoneCanBeEnded(t *testing.T) {
	server := serveWatched(t, 120, false, func(_ *watched, _ int64, w http.ResponseWriter, r seenRequest) bool {
		return r.Method == http.MethodDelete && turnAway(w, http.StatusForbidden, "")
	})
	server.watch(t, "-v").exits(exitHealthy).says("may stay open")
	if open := server.openSessions(); open > 3 {
		t.Errorf("it left %d sessions", open)
	}
}

func TestAWatchDoesNotKeepKnockingWithoutAToken(t *testing.T) {
	server := serveWatched(t, 100, false, func(_ *watched, _ int64, w http.ResponseWriter, _ seenRequest) bool {
		return turnAway(w, http.StatusUnauthorized, "")
	})
	server.watch(t).exits(exitInconclusive).says("token-missing").omits("Watched")
}

func TestAWatchNamesAStreamThatIsCut(t *testing.T) {
	server := serveWatched(t, 120, false, func(_ *watched, _ int64, w http.ResponseWriter, r seenRequest) bool {
		if r.Method != http.MethodGet || r.Header.Get("Mcp-Session-Id") == "" {
			return false
		}
		w.Header().Set("Content-Type", "text/event-stream")
		w.Header().Set("Content-Length", "100") // it ends short of that, as a cut stream does
		w.WriteHeader(http.StatusOK)
		return true
	})
	server.watch(t).exits(exitHealthy).says("stream was cut", "time-out")
}

func TestAWatchAsksForANewStreamAtItsEnd(t *testing.T) {
	var streams sync.Map
	server := serve(t, serverOptions{hook: func(w http.ResponseWriter, r seenRequest) bool {
		if id := r.Header.Get("Mcp-Session-Id"); r.Method == http.MethodGet && id != "" {
			if _, had := streams.LoadOrStore(id, true); had {
				return turnAway(w, http.StatusConflict, "Conflict: Only one SSE stream is allowed per session")
			}
		}
		return false
	}})
	invocation{}.mcpdoctor(t, "watch", server.url, "--for", "1s", "--every", "100ms").exits(exitHealthy).says("refuses a new GET stream")
}
