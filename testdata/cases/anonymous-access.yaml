- name: no credential was needed
  from: [healthy]
  evidence: {asked: {credentials: null}}
  want: {anonymous-access: warning}

- name: a token was given, and is not needed
  from: [healthy, azure, easy-auth]
  evidence: {exchanges: {anonymous listing: [{status: 200, answered: true}]}}
  want: {anonymous-access: warning}
  says: [Return401]

- name: only the handshake is open
  from: [healthy]
  evidence: {exchanges: {anonymous: [{status: 200, answered: true}], anonymous listing: [{status: 401}]}}
  want: {}

- name: loopback
  from: [healthy]
  evidence: {asked: {credentials: null}, server: {value: {url: "http://127.0.0.1:8080/mcp"}}}
  want: {}
