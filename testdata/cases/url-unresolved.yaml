- name: a variable that this shell lacks
  evidence:
    target: {name: cosmos-tools}
    entry: {value: {file: mcp-config.json, line: 5, written: "${MCP_SERVER_URL}/mcp", unset: [{name: MCP_SERVER_URL}]}}
  want: {url-unresolved: fault}
  verdict: faulty
  says: [MCP_SERVER_URL is not set, "mcp-config.json:5", "${MCP_SERVER_URL}/mcp", export MCP_SERVER_URL=]

- name: two variables, for PowerShell
  shell: powershell
  evidence:
    target: {name: cosmos-tools}
    entry: {value: {file: mcp.json, line: 3, written: "https://${HOST}/${ROUTE}", unset: [{name: HOST}, {name: ROUTE, empty: true}]}}
  want: {url-unresolved: fault}
  says: [HOST and ROUTE have no value, "$env:HOST = ", "$env:ROUTE = "]

- name: left empty in the azd environment
  evidence:
    target: {name: cosmos-tools}
    entry:
      value: {file: app/mcp-config.json, line: 5, written: "${MCP_URL}/mcp", in_project: true, azd_environment: demo,
              unset: [{name: MCP_URL, empty: true, at: "app/.azure/demo/.env:8"}]}
  want: {url-unresolved: fault}
  says: [MCP_URL is empty, "app/.azure/demo/.env:8", azd env set MCP_URL VALUE -e demo, confirmed]

- name: a clone that has no azd environment
  evidence:
    target: {name: cosmos-tools}
    entry: {value: {file: app/mcp-config.json, line: 5, written: "${MCP_URL}/mcp", in_project: true, unset: [{name: MCP_URL}]}}
  want: {url-unresolved: fault}
  says: [azd env refresh, likely]

- name: a name that is shell syntax stays out of the command
  evidence:
    target: {name: cosmos-tools}
    entry: {value: {file: mcp.json, line: 3, written: "${A}", unset: [{name: "A;reboot"}]}}
  want: {url-unresolved: fault}
  says: [export NAME=VALUE]

- name: a URL that resolved
  from: [healthy]
  evidence:
    entry: {value: {file: mcp-config.json, line: 5}}
  verdict: healthy
