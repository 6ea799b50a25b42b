# Over healthy: /mcp gives 404, and /mcp/ answers.
target: {url: "https://cases.example.com/mcp"}
exchanges:
  initialize: [{status: 404, body: Not Found}]
  second client: [{status: 404, body: Not Found}]
  other path: [{url: "https://cases.example.com/mcp/", status: 200, answered: true}]
server: {value: {url: "https://cases.example.com/mcp/"}}
