# Over down or healthy: a host that is not on Container Apps.
target: {url: "https://cases.example.com/mcp"}
