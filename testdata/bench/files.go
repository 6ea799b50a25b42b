//go:build unix

package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func (b bench) write(name, content string) string {
	path := filepath.Join(b.folder, name)
	must(os.MkdirAll(filepath.Dir(path), 0o700))
	must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (b bench) project() {
	s := serve("/mcp", 0, 1)
	defer s.Close()
	for _, parts := range []int{2, 200} {
		folder := filepath.Dir(b.write(fmt.Sprint(parts, "/azure.yaml"), "name: cases\n"))
		b.write(fmt.Sprint(parts, "/mcp-config.json"), fmt.Sprintf(`{"servers": {"cases": {"url": %q}}}`, s.URL))
		for part := range parts {
			b.write(fmt.Sprint(parts, "/src/", part, "/requirements.txt"), "fastmcp>=3\nazure-cosmos\n")
			for file := range 20 {
				b.write(fmt.Sprint(parts, "/src/", part, "/tool", file, ".py"), strings.Repeat("from azure.cosmos import CosmosClient\n", 100))
			}
		}
		row(fmt.Sprintf("`--project` with %d Python parts of 20 files", parts), "%s", medians(b.doctor(0, "unbounded-pin", "check", "--project", folder))[0])
	}
}

const contract = `submit: {tool: export, id: $.id}
status: {tool: export, arguments: {id: "${id}"}, state: $.state, succeeded: [done], failed: [failed]}
artifact: {url: $.url, content_type: text/csv, contains: [acme]}
`

func (b bench) job() {
	megabyte := strings.Repeat("globex,2026-10,4711\n", 50_000)
	for _, size := range []int{1, 1000} {
		store := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/csv")
			for range size {
				_, _ = io.WriteString(w, megabyte) // a failed write shows as a wrong verdict
			}
			fmt.Fprintln(w, "acme,2026-11,412")
		}))
		s := serve("/mcp", 0, 0)
		mcp.AddTool(s.tools, &mcp.Tool{Name: "export"}, func(context.Context, *mcp.CallToolRequest, any) (*mcp.CallToolResult, any, error) {
			return nil, map[string]string{"id": "export-1", "state": "done", "url": store.URL}, nil
		})
		follow := b.doctor(0, "validated", "job", s.URL, "--contract", b.write("export.yaml", contract), "--state", filepath.Join(b.folder, "job.json"))
		row(fmt.Sprintf("`job` with a %d MB artifact", size), "%s", medians(follow)[0])
		s.Close()
		store.Close()
	}
}
