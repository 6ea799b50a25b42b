- name: a parse error
  from: [down]
  evidence: {exchanges: {initialize: [{status: 400, error: {code: -32700, message: "Parse error: stream is not readable"}}]}}
  want: {body-consumed: fault}
  symptoms: [server-error]

- name: any other error
  from: [down]
  evidence: {exchanges: {initialize: [{status: 400, error: {code: -32602, message: Invalid params}}]}}
  want: {server-error: fault}

- name: the Go SDK's wording
  from: [down]
  evidence: {exchanges: {initialize: [{status: 400, body: POST requires a non-empty body}]}}
  want: {body-consumed: fault}
