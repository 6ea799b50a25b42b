package demo

import (
	"net/http"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

func sessionScenarios() []Scenario {
	return []Scenario{{
		Name:  "session-not-shared",
		Story: "Two replicas take requests in turn, and each keeps its sessions to itself.",
		app:   app{stateful: true, replicas: 2},
	}, {
		Name:  "transport-reused",
		Story: "One client has connected, and a stand-in for a shared TypeScript transport refuses all others.",
		app:   app{stateful: true},
		front: oneClientOnly,
		steps: []step{connectAgent},
	}, {
		Name:  "agents-not-refreshed",
		Story: "Three real clients connected and the server restarted; none of them has called since.",
		app:   app{stateful: true},
		steps: []step{connectAgents, restart, passLog},
	}, {
		Name:  "sessions-in-memory",
		Story: "The server works, and keeps sessions that its next restart will lose.",
		app:   app{stateful: true},
	}, {
		Name:  "post-delete-noise",
		Story: "A real client ended its session while one of its requests was still on the way.",
		app:   app{stateful: true},
		steps: []step{connectAgent, straggle, passLog},
	}}
}

func oneClientOnly(app http.Handler) http.Handler {
	var taken atomic.Bool
	isLatecomer := func(r *http.Request) bool {
		return r.URL.Path == defaultPath && calls("initialize")(r) && taken.Swap(true)
	}
	return when(isLatecomer, rpcError(http.StatusBadRequest, jsonrpc.CodeInvalidRequest, "Invalid Request: Server already initialized"))(app)
}
