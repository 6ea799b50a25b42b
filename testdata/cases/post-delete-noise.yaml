- name: a real server's log
  log_file: post-delete-fastmcp-2.12.5.log
  want: {post-delete-noise: note}
  says: [3 refusals]

- name: a server that gives 400 for an unknown id and 404 for an ended one
  from: [healthy]
  evidence: {exchanges: {made-up session: [{status: 400, body: "Bad Request: No valid session ID provided"}]}}
  log_file: post-delete-fastmcp-2.12.5.log
  want: {post-delete-noise: note}

- name: too many
  from: [healthy]
  rows: [{ago: 70s, text: DELETE /mcp 200}, {ago: 60s, text: POST /mcp 404, count: 40}]
  want: {stale-session: fault}

- name: too late
  from: [healthy]
  rows: [{ago: 9m, text: DELETE /mcp 200}, {ago: 1m, text: POST /mcp 404, count: 3}]
  want: {stale-session: fault}

- name: a restart lies between
  from: [healthy]
  log: "DELETE /mcp 200\nINFO:     Started server process [1]\nPOST /mcp 404\nPOST /mcp 404\n"
  want: {stale-session: fault}
