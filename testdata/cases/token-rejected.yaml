- name: a token whose claims are in order
  from: [down, refused]
  want: {token-rejected: fault}
  says: ["ruled out: its lifetime, issuer's tenant and audience"]

- name: a v1 token in the audience's other form
  from: [down, refused]
  evidence: {token: {value: {issuer: "https://sts.windows.net/22222222-2222-4222-8222-222222222222/", audiences: ["api://33333333-3333-4333-8333-333333333333"]}}}
  want: {token-rejected: fault}
  says: [requestedAccessTokenVersion, Accept both forms]

- name: a scope is lacking
  from: [down, refused]
  evidence: {exchanges: {initialize: [{status: 403}]}, oauth: {value: {challenge: {error: insufficient_scope, scope: cases.read}}}}
  want: {token-rejected: fault}
  says: [the scope cases.read]

- name: an API key
  from: [down]
  evidence: {asked: {credentials: [X-Api-Key]}, exchanges: {initialize: [{status: 401}]}, oauth: {value: {}}}
  want: {token-rejected: fault}
  says: [X-Api-Key]

- name: only the anonymous probe is refused
  from: [healthy]
  want: {}
