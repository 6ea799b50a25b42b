- name: a 404 from the router
  from: [healthy]
  evidence: {exchanges: {GET stream: [{method: GET, status: 404, body: Cannot GET /mcp}]}}
  want: {get-stream-broken: warning}

- name: JSON in place of a stream
  from: [healthy]
  evidence: {exchanges: {GET stream: [{method: GET, status: 200, header: {content-type: application/json}}]}}
  want: {get-stream-broken: warning}

- name: a stream
  from: [healthy]
  evidence: {exchanges: {GET stream: [{method: GET, status: 200, header: {content-type: text/event-stream; charset=utf-8}}]}}
  want: {}

- name: "405"
  from: [healthy]
  evidence: {exchanges: {GET stream: [{method: GET, status: 405}]}}
  want: {}
