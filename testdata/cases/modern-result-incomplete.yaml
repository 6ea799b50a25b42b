- name: two fields are absent
  from: [healthy]
  evidence: {modern_lacks: [resultType, ttlMs]}
  want: {modern-result-incomplete: fault}
  says: [resultType and ttlMs]

- name: the version is not claimed
  from: [healthy]
  evidence: {exchanges: {server/discover: [{status: 400, error: {code: -32600, message: "Bad Request: Missing session ID"}}]}}
  want: {}
