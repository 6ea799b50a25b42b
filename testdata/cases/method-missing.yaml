- name: undeclared, and -32601
  from: [healthy]
  evidence: {exchanges: &polite {prompts/list: [{status: 200, error: {code: -32601}}], logging/setLevel: [{status: 200, error: {code: -32601}}]}}
  want: {method-missing: note}
  says: [prompts/list and logging/setLevel]

- name: the same under foundry
  from: [healthy]
  evidence: {asked: {clients: [foundry]}, exchanges: *polite}
  want: {method-missing: warning}

- name: 404 is the right status under 2026-07-28
  from: [healthy, modern]
  evidence: {exchanges: {prompts/list: [{status: 404, error: {code: -32601}}]}}
  want: {method-missing: note, modern-only: warning}

- name: undeclared, and answered all the same
  from: [healthy]
  want: {}

- name: a ping that is turned down properly
  from: [healthy]
  evidence: {asked: {clients: [foundry]}, exchanges: {ping: [{status: 200, error: {code: -32601}}]}}
  want: {}

- name: -32601 with an HTTP error
  from: [healthy]
  evidence: {exchanges: {logging/setLevel: [{status: 404, error: {code: -32601, message: invalid method}}]}}
  want: {method-missing: warning}

- name: a client quotes the words with which ping is turned down from here too
  from: [healthy]
  evidence: {exchanges: {ping: [{status: 200, error: {code: -32600, message: Invalid Request}}]}}
  log_name: client.log
  log: "McpError: Invalid Request (ping)"
  want: {method-missing: fault}
  says: [answer ping with an empty result]

- name: the same words, while ping is answered from here
  from: [healthy]
  log_name: client.log
  log: "McpError: Invalid Request (ping)"
  want: {client-failed: warning}
