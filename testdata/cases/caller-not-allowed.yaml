- name: a 403 for a sound token
  from: [down, refused]
  evidence: {exchanges: &forbidden {initialize: [{status: 403}]}}
  want: {caller-not-allowed: fault}
  says: [44444444-4444-4444-8444-444444444444, likely]

- name: the audience's other form stays a suspect
  from: [down, refused]
  evidence: {exchanges: *forbidden, token: {value: {audiences: ["api://33333333-3333-4333-8333-333333333333"]}}}
  want: {caller-not-allowed: fault}
  says: [Accept both forms]

- name: Azure's settings leave it out, and the fix keeps the others
  from: [down, refused, azure, easy-auth]
  evidence: {exchanges: *forbidden, token: {value: {caller: 55555555-5555-4555-8555-555555555555}}}
  want: {caller-not-allowed: fault}
  says: [confirmed, "[44444444-4444-4444-8444-444444444444,55555555-5555-4555-8555-555555555555]"]

- name: the Azure CLI is never to be added
  from: [down, refused, azure, easy-auth]
  evidence: {exchanges: *forbidden, token: {value: {caller: 04b07795-8ddb-461a-bbee-02f9e1bf7b46}}}
  want: {caller-not-allowed: fault}
  says: [This machine's sign-in tool]
  omits: [auth update]

- name: the sidecar logs an agent's refusal
  from: [healthy, azure, easy-auth]
  rows:
    - ago: 2m
      container: http-auth
      text: Access was denied for appid 55555555-5555-4555-8555-555555555555 because this principal does not match any of the allowed applications.
  want: {caller-not-allowed: fault}
  says: [",55555555-5555-4555-8555-555555555555]"]

- name: the logged caller has been added since
  from: [healthy, azure, easy-auth]
  rows:
    - ago: 2m
      container: http-auth
      text: Access was denied for appid 44444444-4444-4444-8444-444444444444 because this principal does not match any of the allowed applications.
  want: {}

- name: the 403 gives a reason of its own
  from: [down, refused]
  evidence: {exchanges: {initialize: [{status: 403, body: The role Cases.Read is required}]}}
  want: {token-rejected: fault}

- name: an empty list does not account for a 401
  from: [down, refused, azure, easy-auth]
  evidence: {azure: {auth: {value: {limits_callers: true, callers: []}}}}
  want: {auth-config-stale: fault}
