- name: FastMCP's boot line
  from: [down, azure]
  log_file: stdio-fastmcp-3.1.0.log
  want: {stdio-transport: fault}
  says: ['mcp.run(transport="streamable-http", host="0.0.0.0", port=8080)']

- name: a Node server in a restart loop
  log: |
    Cases MCP Server running on stdio
    Container mcp failed startup probe, will be restarted
  want: {stdio-transport: fault}
  symptoms: [health-probe-failing]

- name: a later boot listens
  log_file: stdio-fastmcp-3.1.0.log
  log: "INFO:     Uvicorn running on http://0.0.0.0:8080 (Press CTRL+C to quit)"
  want: {}

- name: a bridge in front of a stdio child
  log: |
    [supergateway] Listening on port 8000
    Cases MCP Server running on stdio
  want: {}
