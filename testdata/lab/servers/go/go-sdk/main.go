// Command go-sdk is a lab server built on the official Go SDK.
package main

import (
	"context"
	"log"
	"net/http"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type databases struct {
	Names []string `json:"names"`
}

func main() {
	server := mcp.NewServer(&mcp.Implementation{Name: "case-tools", Version: "1.0.0"}, nil)
	tool := &mcp.Tool{Name: "list_databases", Description: "List the databases", Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true}}
	mcp.AddTool(server, tool, func(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, databases, error) {
		return nil, databases{Names: []string{"cases"}}, nil
	})

	options := &mcp.StreamableHTTPOptions{Stateless: os.Getenv("STATELESS") != ""}
	http.Handle("/mcp", mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, options))
	address := "127.0.0.1:" + os.Getenv("PORT")
	log.Printf("Listening on http://%s/mcp", address)
	log.Fatal(http.ListenAndServe(address, nil))
}
