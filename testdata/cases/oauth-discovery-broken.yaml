- name: a web app answers for the metadata
  from: [down, oauth]
  evidence: {oauth: {value: {resource: null, issuer: null}}, exchanges: {resource metadata: [{method: GET, status: 200, body: <!doctype html>}]}}
  want: {oauth-discovery-broken: warning}
  says: [something other than resource metadata]

- name: the promised metadata is behind sign-in
  from: [down, oauth]
  evidence: {oauth: {value: {resource: null, issuer: null}}, exchanges: {resource metadata: [{method: GET, status: 401}]}}
  want: {oauth-discovery-broken: warning}
  says: [cannot be read]

- name: no challenge
  from: [down, oauth]
  evidence: {oauth: {value: {challenge: null}}, exchanges: {initialize: [{status: 401}]}}
  want: {oauth-discovery-broken: warning}
  says: [no WWW-Authenticate]

- name: neither challenge nor metadata
  from: [down]
  evidence: {oauth: {value: {}}, exchanges: {initialize: [{status: 401}]}}
  want: {oauth-discovery-broken: warning}
  says: [possible, API key]

- name: a gateway renames the challenge
  from: [down]
  evidence: {oauth: {value: {}}, exchanges: {initialize: [{status: 401, header: {x-amzn-remapped-www-authenticate: Bearer}}]}}
  want: {oauth-discovery-broken: warning}
  says: [renames]

- name: no issuer is named
  from: [down, oauth]
  evidence: {oauth: {value: {resource: {authorization_servers: null}, issuer: null}}}
  want: {oauth-discovery-broken: warning}
  says: [no authorization server]

- name: the issuer has no metadata
  from: [down, oauth]
  evidence: {oauth: {value: {issuer: null}}, exchanges: {issuer metadata: [{method: GET, status: 404}]}}
  want: {oauth-discovery-broken: warning}
  says: [publishes no metadata]

- name: no S256
  from: [down, oauth]
  evidence: {oauth: {value: {issuer: {code_challenge_methods_supported: [plain]}}}}
  want: {oauth-discovery-broken: warning}
  says: [S256]

- name: Entra does not advertise S256
  from: [down, oauth]
  evidence:
    oauth: {value: {resource: {authorization_servers: ["https://login.microsoftonline.com/common/v2.0"]}, issuer: {code_challenge_methods_supported: null}}}
  want: {}

- name: this machine's proxy blocks the issuer
  from: [down, oauth]
  evidence: {oauth: {value: {issuer: null}}, exchanges: {issuer metadata: [{method: GET, failure: {phase: connect to the proxy, kind: failed}}]}}
  want: {}

- name: only a bad token goes without the challenge
  from: [down, oauth]
  evidence: {asked: {credentials: [Authorization]}, exchanges: {initialize: [{status: 401}]}}
  want: {token-rejected: fault}

- name: built-in authentication has no chain
  from: [down, refused, no-token]
  want: {}
