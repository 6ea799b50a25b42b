package main

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// seenRequest is what a test server was sent.
type seenRequest struct {
	*http.Request
	body string
	rpc  struct {
		ID     json.RawMessage
		Method string
		Params struct{ Name, Cursor string }
	}
}

// testServer is a real go-sdk server at /mcp, behind a hook that may answer in its place.
type testServer struct {
	*sdk.Server
	url, caFile string

	mu   sync.Mutex
	seen []seenRequest
}

// hook reports whether it has answered.
type hook func(w http.ResponseWriter, r seenRequest) bool

type serverOptions struct {
	hook      hook
	stateless bool
	pageSize  int
	tls       bool
}

func serve(t testing.TB, options serverOptions) *testServer {
	t.Helper()
	s := &testServer{Server: sdk.NewServer(&sdk.Implementation{Name: "cases", Version: "1.0"}, &sdk.ServerOptions{PageSize: options.pageSize})}
	s.offer("list_cases", true, answers("[]"))
	s.offer("purge_cases", false, answers("gone"))
	mux := http.NewServeMux()
	mux.Handle("/mcp", sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return s.Server }, &sdk.StreamableHTTPOptions{Stateless: options.stateless}))

	listener := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if request := s.note(r); options.hook == nil || !options.hook(w, request) {
			mux.ServeHTTP(w, r)
		}
	}))
	if options.tls {
		listener.Config.ErrorLog = log.New(io.Discard, "", 0) // refused handshakes are the point
		listener.StartTLS()
		s.caFile = tempFile(t, "ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: listener.Certificate().Raw})))
	} else {
		listener.Start()
	}
	t.Cleanup(func() { listener.CloseClientConnections(); listener.Close() })
	s.url = listener.URL + "/mcp"
	return s
}

func (s *testServer) note(r *http.Request) seenRequest {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	request := seenRequest{Request: r.Clone(r.Context()), body: string(body)}
	request.Body = io.NopCloser(bytes.NewReader(body))
	_ = json.Unmarshal(body, &request.rpc) // GET and DELETE have no body
	s.mu.Lock()
	defer s.mu.Unlock()
	s.seen = append(s.seen, request)
	return request
}

func (s *testServer) offer(name string, readOnly bool, handler sdk.ToolHandler) {
	s.AddTool(&sdk.Tool{Name: name, InputSchema: map[string]any{"type": "object"}, Annotations: &sdk.ToolAnnotations{ReadOnlyHint: readOnly}}, handler)
}

func answers(text string) sdk.ToolHandler {
	return func(context.Context, *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text}}}, nil
	}
}

func failsWith(text string) sdk.ToolHandler {
	return func(context.Context, *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		return &sdk.CallToolResult{IsError: true, Content: []sdk.Content{&sdk.TextContent{Text: text}}}, nil
	}
}

func (s *testServer) requests() []seenRequest {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.seen)
}

func (s *testServer) calledTools() (names []string) {
	for _, request := range s.requests() {
		if request.rpc.Method == "tools/call" {
			names = append(names, request.rpc.Params.Name)
		}
	}
	return names
}

// received is everything that the server was sent, as text.
func (s *testServer) received() string {
	var all bytes.Buffer
	for _, request := range s.requests() {
		fmt.Fprintln(&all, request.URL, request.Header, request.body)
	}
	return all.String()
}

func (s *testServer) openSessions() int { return len(slices.Collect(s.Sessions())) }

// sessionsLeft waits for the server to tidy up: the SDK may list a session for a moment after its last reply.
func (s *testServer) sessionsLeft() int {
	for start := time.Now(); s.openSessions() > 0 && time.Since(start) < 10*time.Second; {
		time.Sleep(time.Millisecond)
	}
	return s.openSessions()
}

// on answers one method with a handler.
func on(method string, answer func(w http.ResponseWriter, r seenRequest)) hook {
	return func(w http.ResponseWriter, r seenRequest) bool {
		if r.rpc.Method == method {
			answer(w, r)
		}
		return r.rpc.Method == method
	}
}

func writeResult(w http.ResponseWriter, r seenRequest, result string) {
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"result":%s}`, r.rpc.ID, result)
}

func hang(_ http.ResponseWriter, r seenRequest) { <-r.Context().Done() }
