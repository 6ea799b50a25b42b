// Command mcp-go is a lab server built on mark3labs/mcp-go.
package main

import (
	"context"
	"log"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func main() {
	tools := server.NewMCPServer("case-tools", "1.0.0")
	tool := mcp.NewTool("list_databases", mcp.WithDescription("List the databases"), mcp.WithReadOnlyHintAnnotation(true))
	tools.AddTool(tool, func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return mcp.NewToolResultText(`["cases"]`), nil
	})

	address := "127.0.0.1:" + os.Getenv("PORT")
	log.Printf("Listening on http://%s/mcp", address)
	log.Fatal(server.NewStreamableHTTPServer(tools, server.WithStateful(os.Getenv("STATEFUL") != "")).Start(address))
}
