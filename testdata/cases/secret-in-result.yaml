- name: a connection string
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: named, result: "text, 90 bytes", secret_kind: a connection string, exchange: {status: 200, answered: true}}]}}
  want: {secret-in-result: warning}
  says: [get_item, a connection string]

- name: a plain result
  from: [healthy]
  want: {}
