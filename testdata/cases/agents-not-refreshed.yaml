- name: only the doctor has come since the restart
  from: [healthy]
  log: |
    POST /mcp 200
    POST /mcp 202
    INFO:     Started server process [1]
    POST /mcp 200
    POST /mcp?mcpdoctor=begin 200
    POST /mcp?mcpdoctor=probe 202
  want: {agents-not-refreshed: warning}
  verdict: healthy

- name: the baseline saw another version
  from: [healthy]
  evidence:
    baseline:
      server: {value: {name: case-tools, version: 3.2.3, issued_session: true}}
      exchanges: {made-up session: [{status: 404}]}
  want: {agents-not-refreshed: warning}
  says: [likely]

- name: a client has come back
  from: [healthy]
  log: "POST /mcp 200\nPOST /mcp 202\nINFO:     Started server process [1]\nPOST /mcp 200\nPOST /mcp 202\n"
  want: {}

- name: the client had ended its session
  from: [healthy]
  log: "POST /mcp 200\nPOST /mcp 202\nDELETE /mcp 200\nINFO:     Started server process [1]\n"
  want: {}

- name: only the doctor came before the restart
  from: [healthy]
  log: "POST /mcp?mcpdoctor=begin 200\nPOST /mcp 200\nPOST /mcp?mcpdoctor=probe 202\nINFO:     Started server process [1]\n"
  want: {}

- name: a stateless server
  from: [healthy, stateless]
  log: "POST /mcp 200\nPOST /mcp 202\nINFO:     Started server process [1]\n"
  want: {}
