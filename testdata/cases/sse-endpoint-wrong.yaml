- name: the endpoint lacks the proxy's prefix
  from: [down]
  evidence:
    target: {url: "https://cases.example.com/tools/sse"}
    exchanges:
      initialize: [{status: 405}]
      SSE stream: [{method: GET, status: 200, endpoint: "https://cases.example.com/messages/?session_id=1"}]
      SSE initialize: [{url: "https://cases.example.com/messages/", status: 404}]
  want: {sse-endpoint-wrong: fault}
  says: ["sends clients to https://cases.example.com/messages/,"]

- name: a stream that names no endpoint
  from: [down]
  evidence: {exchanges: {initialize: [{status: 405}], SSE stream: [{method: GET, status: 200}]}}
  want: {not-mcp: fault}

- name: the message reaches another replica
  from: [down]
  evidence:
    exchanges:
      initialize: [{status: 405}]
      SSE stream: [{method: GET, status: 200, endpoint: "https://cases.example.com/messages/?session_id=1"}]
      SSE initialize: [{url: "https://cases.example.com/messages/", status: 404, body: Could not find session}]
  want: {sse-endpoint-wrong: fault}
  says: [another replica]
  omits: [prefix]

- name: the body is read twice, and Streamable HTTP works beside the stream
  from: [down]
  evidence:
    target: {url: "https://cases.example.com/sse"}
    exchanges: &both
      initialize: [{status: 404}]
      SSE stream: [{method: GET, status: 200, endpoint: "https://cases.example.com/messages?sessionId=1"}]
      SSE initialize: [{url: "https://cases.example.com/messages", status: 400, body: stream is not readable}]
      other path: [{url: "https://cases.example.com/mcp", status: 200, answered: true}]
  want: {sse-endpoint-wrong: fault}
  says: [req.body, "Or give clients https://cases.example.com/mcp"]

- name: an older recording, in which the check went on at the other path
  from: [healthy]
  evidence: {target: {url: "https://cases.example.com/sse"}, server: {value: {url: "https://cases.example.com/mcp"}}, exchanges: *both}
  want: {sse-endpoint-wrong: fault}

- name: a 404 that only echoes the session parameter
  from: [down]
  evidence:
    target: {url: "https://cases.example.com/sse"}
    exchanges:
      <<: *both
      SSE initialize: [{url: "https://cases.example.com/messages", status: 404, body: "Cannot POST /messages?sessionId=[session 1a2b]"}]
      other path: [{url: "https://cases.example.com/mcp", status: 401}]
  want: {sse-endpoint-wrong: fault}
  says: [a global prefix]
  omits: [replica]

- name: only the proxy's part of the prefix is missing
  from: [down]
  evidence:
    target: {url: "https://cases.example.com/team/tools/sse"}
    exchanges:
      initialize: [{status: 405}]
      SSE stream: [{method: GET, status: 200, endpoint: "https://cases.example.com/tools/messages"}]
      SSE initialize: [{url: "https://cases.example.com/tools/messages", status: 404}]
  want: {sse-endpoint-wrong: fault}
  says: [put /team before]

- name: the address is in quotes
  from: [down]
  evidence:
    exchanges:
      initialize: [{status: 405}]
      SSE stream: [{method: GET, status: 200, endpoint: "https://cases.example.com/%22/m%22", breaches: [{kind: enveloped, text: it is JSON}]}]
  want: {sse-endpoint-wrong: fault}
  says: [as plain text]

- name: the message route fails
  from: [down]
  evidence:
    exchanges:
      initialize: [{status: 405}]
      SSE stream: &opened [{method: GET, status: 200, endpoint: "https://cases.example.com/messages"}]
      SSE initialize: [{url: "https://cases.example.com/messages", status: 500}]
  want: {sse-endpoint-wrong: fault}
  omits: [prefix]

- name: the answer comes in the POST
  from: [down]
  evidence:
    exchanges:
      initialize: [{status: 405}]
      SSE stream: *opened
      SSE initialize: [{url: "https://cases.example.com/messages", status: 200, header: {content-type: application/json}}]
  want: {sse-endpoint-wrong: fault}
  says: [own response]

- name: the code and the mount both add the prefix
  from: [down]
  evidence:
    target: {url: "https://cases.example.com/tools/sse"}
    exchanges:
      initialize: [{status: 405}]
      SSE stream: [{method: GET, status: 200, endpoint: "https://cases.example.com/tools/tools/messages/"}]
      SSE initialize: [{url: "https://cases.example.com/tools/tools/messages/", status: 404}]
  want: {sse-endpoint-wrong: fault}
  says: [the prefix /tools twice]

- name: the proxy routes only the stream
  from: [down]
  evidence:
    exchanges:
      initialize: [{status: 405}]
      SSE stream: [&opened {method: GET, status: 200, endpoint: "https://cases.example.com/messages/?session_id=1"}]
      SSE initialize: [{url: "https://cases.example.com/messages/", status: 404, header: {server: nginx}, body: "<center><h1>404 Not Found</h1></center><hr><center>nginx</center>"}]
  want: {sse-endpoint-wrong: fault}
  says: [Have nginx send /messages/]

- name: the proxy drops the query
  from: [down]
  evidence:
    exchanges:
      initialize: [{status: 405}]
      SSE stream: [*opened]
      SSE initialize: [{url: "https://cases.example.com/messages/", status: 400, header: {server: nginx}, body: session_id is required}]
  want: {sse-endpoint-wrong: fault}
  says: [pass the query on]
  omits: [another replica]

- name: the 404 has a sentence of the application's
  from: [down]
  evidence:
    exchanges:
      initialize: [{status: 405}]
      SSE stream: &stream [{method: GET, status: 200, endpoint: "https://cases.example.com/messages/?session_id=1"}]
      SSE initialize: &own [{url: "https://cases.example.com/messages/", status: 404, body: Workspace has no published flow}]
  want: {sse-endpoint-wrong: fault}
  says: [likely, 'the reason that it gives, "Workspace has no published flow"']
  omits: [prefix]

- name: every path gets that sentence
  from: [down]
  evidence:
    exchanges:
      initialize: [{status: 405}]
      SSE stream: *stream
      SSE initialize: *own
      other path: [{url: "https://cases.example.com/api/mcp", status: 404, body: Workspace has no published flow}]
  want: {sse-endpoint-wrong: fault}
  says: [prefix]
