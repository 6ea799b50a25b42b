package demo

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	defaultPath = "/mcp"
	mainTool    = "list_databases"
)

// app is how the MCP server is built. The zero value is sound, stateless and serves one read-only tool.
type app struct {
	path      string
	stateful  bool
	legacySSE bool
	replicas  int
	// failure is the error with which the main tool fails.
	failure string
	// capabilities are declared in place of the SDK's defaults.
	capabilities *mcp.ServerCapabilities
	// alter changes each server before it serves.
	alter func(*mcp.Server)
}

func (a app) mount() string { return cmp.Or(a.path, defaultPath) }

// process is one boot of the app. Its replicas take requests in turn.
type process struct {
	servers  []*mcp.Server
	replicas []http.Handler
	turn     atomic.Int64
}

func (a app) start(log *serverLog) *process {
	p := new(process)
	for range max(a.replicas, 1) {
		server := a.newServer(log)
		p.servers = append(p.servers, server)
		p.replicas = append(p.replicas, a.routes(server))
	}
	return p
}

func (p *process) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.replicas[int(p.turn.Add(1))%len(p.replicas)].ServeHTTP(w, r)
}

func (p *process) stop() {
	for _, server := range p.servers {
		for session := range server.Sessions() {
			_ = session.Close()
		}
	}
}

func (a app) routes(server *mcp.Server) http.Handler {
	serving := func(*http.Request) *mcp.Server { return server }
	routes := http.NewServeMux()
	if a.legacySSE {
		routes.Handle(a.mount(), mcp.NewSSEHandler(serving, nil))
	} else {
		routes.Handle(a.mount(), mcp.NewStreamableHTTPHandler(serving, &mcp.StreamableHTTPOptions{Stateless: !a.stateful}))
	}
	routes.Handle("GET /health", reply(http.StatusOK, "ok"))
	return routes
}

func (a app) newServer(log *serverLog) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "case-tools", Version: "1.4.0"}, &mcp.ServerOptions{Capabilities: a.capabilities})
	list := &mcp.Tool{Name: mainTool, Description: "List the databases", InputSchema: anyObject(), Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true}}
	server.AddTool(list, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		if a.failure == "" {
			return textResult(`["cases", "customers"]`), nil
		}
		log.printf("Error calling tool '%s'", mainTool)
		log.printf("%s", a.failure)
		result := textResult(a.failure)
		result.IsError = true
		return result, nil
	})
	if a.alter != nil {
		a.alter(server)
	}
	return server
}

func anyObject() json.RawMessage { return json.RawMessage(`{"type": "object"}`) }

func textResult(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}
}

// offering is an app with one more tool.
func offering(tool mcp.Tool, handler mcp.ToolHandler) app {
	if tool.InputSchema == nil {
		tool.InputSchema = anyObject()
	}
	return app{alter: func(server *mcp.Server) { server.AddTool(&tool, handler) }}
}

func returning(result *mcp.CallToolResult) mcp.ToolHandler {
	return func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		own := *result // The SDK writes into what it is given.
		return &own, nil
	}
}
