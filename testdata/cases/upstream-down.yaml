- name: the ingress finds nothing behind it
  from: [down]
  want: {upstream-down: fault}
  says: [503 Service Unavailable, --logs]

- name: Cloudflare's own status, and a log that names no cause
  from: [down]
  evidence: {exchanges: {initialize: [{status: 521}]}}
  log: "loading settings\n"
  want: {upstream-down: fault}
  says: [names no known cause]

- name: a JSON-RPC error is the server's own
  from: [down]
  evidence: {exchanges: {initialize: [{status: 503, error: {code: -32603, message: warming up}}]}}
  want: {server-error: fault}
