- name: a made-up id gets 404
  from: [healthy]
  want: {sessions-in-memory: note}
  verdict: healthy
  omits: ["400"]

- name: a made-up id gets 400
  from: [healthy]
  evidence: {exchanges: {made-up session: [{status: 400, body: "Bad Request: No valid session ID provided"}]}}
  want: {sessions-in-memory: note}
  says: [do not recover]

- name: Functions keeps the state in the id
  from: [healthy]
  evidence: {exchanges: {made-up session: [{status: 400, body: Invalid client state.}]}}
  want: {}

- name: any id of the right shape will do
  from: [healthy]
  evidence: {exchanges: {made-up session: [{status: 200, answered: true}]}}
  want: {}
