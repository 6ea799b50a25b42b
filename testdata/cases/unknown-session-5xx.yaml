- name: the reply says that the session is gone, with 503
  from: [healthy]
  evidence: &gone {exchanges: {made-up session: [{status: 503, error: {code: -32001, message: This session has expired or is of another instance}}]}}
  want: {unknown-session-5xx: fault}
  says: ["with 503, not 404"]

- name: a client quotes that reply
  from: [healthy]
  evidence: *gone
  log: "Error POSTing to endpoint (HTTP 503): Session not found"
  want: {unknown-session-5xx: fault}

- name: a gateway finds no back end for the id
  from: [healthy]
  evidence: &bare {exchanges: {made-up session: [{status: 502, body: Bad Gateway}]}}
  want: {unknown-session-5xx: warning}
  verdict: healthy

- name: and a client got that status
  from: [healthy]
  evidence: *bare
  log: "Error POSTing to endpoint (HTTP 502):"
  want: {unknown-session-5xx: fault}
  symptoms: [client-failed]

- name: ASP.NET cannot read the id
  from: [healthy]
  evidence: {exchanges: {made-up session: [{status: 500}], tools/list: [{status: 200, answered: true, header: {server: Kestrel}}]}}
  want: {}

- name: the id holds its own state
  from: [healthy]
  evidence: {exchanges: {made-up session: [{status: 500, body: could not decrypt the session id}]}}
  want: {}

- name: it gets 404
  from: [healthy]
  want: {}

- name: a client's error has no such status
  from: [healthy]
  evidence: *bare
  log_name: client.log
  log: "Failed to initialize: connection closed"
  want: {unknown-session-5xx: warning, client-failed: warning}

- name: nor does the fault take such an error
  from: [healthy]
  evidence: *gone
  log_name: client.log
  log: "Failed to initialize: connection closed"
  want: {unknown-session-5xx: fault, client-failed: warning}
