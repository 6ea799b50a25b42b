- name: a Graph token, on a server that names no audience
  from: [down, refused]
  evidence: {oauth: null, token: {value: {audiences: [00000003-0000-0000-c000-000000000000]}}}
  want: {audience-mismatch: fault}
  symptoms: [token-rejected]
  says: [Microsoft Graph, confirmed]

- name: against the challenge, with 403
  from: [down, refused]
  evidence: {exchanges: {initialize: [{status: 403}]}, token: {value: {audiences: ["api://other"]}}}
  want: {audience-mismatch: fault}
  says: ["api://other", "--resource api://33333333-3333-4333-8333-333333333333", likely]

- name: against the metadata's scopes
  from: [down, oauth]
  evidence:
    asked: {credentials: [Authorization], invocation: {options: [{flag: --token-env, value: OLD}]}}
    token: {value: {audiences: ["api://other"]}}
    oauth: {value: {resource: {scopes_supported: ["api://cases/use"]}}}
  want: {audience-mismatch: fault}
  says: ["api://cases/.default"]
  omits: [OLD]

- name: the other form, proven by Azure's settings
  from: [down, refused, azure, easy-auth]
  evidence: {token: &other-form {value: {audiences: ["api://33333333-3333-4333-8333-333333333333"]}}}
  want: {audience-mismatch: fault}
  says: [confirmed, "audiences 33333333-3333-4333-8333-333333333333,api://33333333-3333-4333-8333-333333333333"]

- name: the other form, proven by IDX10214
  from: [down, refused]
  evidence: {token: *other-form, exchanges: {initialize: [{status: 401, body: "IDX10214: Audience validation failed."}]}}
  want: {audience-mismatch: fault}
  says: [Accept both]

- name: for another application, and expired too
  from: [down, refused]
  evidence: {token: {value: {audiences: [99999999-9999-4999-8999-999999999999], expires: "2026-11-03T09:00:00Z"}}}
  want: {audience-mismatch: fault, token-expired: fault}

- name: an agent's token, in the log
  from: [down, refused, no-token]
  log: &line "IDX10214: Audience validation failed. Audiences: 'api://other'. Did not match: validationParameters.ValidAudience: 'api://cases'\n"
  want: {audience-mismatch: fault}
  says: ["api://other"]

- name: in the log, while this check is admitted
  from: [healthy]
  log: *line
  want: {audience-mismatch: warning}

- name: the other form, with only the challenge to go by
  from: [down, refused]
  evidence: {token: *other-form}
  want: {token-rejected: fault}

- name: an expired token under a name that may be the same API's
  from: [down, refused]
  evidence: {token: {value: {audiences: ["api://cases"], expires: "2026-11-03T09:00:00Z"}}}
  want: {token-expired: fault}

- name: the server has accepted the token and wants a scope
  from: [down, refused]
  evidence: {token: {value: {audiences: ["api://cases"]}}, oauth: {value: {challenge: {error: insufficient_scope}}}}
  want: {scope-missing: fault}

- name: a Graph token that is accepted
  from: [healthy]
  evidence: {token: {value: {audiences: ["https://graph.microsoft.com"]}}}
  want: {}

- name: IDX10214 lists what is accepted
  from: [down, refused]
  evidence:
    exchanges: {initialize: [{status: 401, body: "IDX10214: Did not match: ValidAudience: 'null' or ValidAudiences: 'api://cases, api://old'."}]}
  want: {audience-mismatch: fault}
  says: ["accepts api://cases and api://old"]

- name: the issuer ignores the resource
  from: [down, oauth, oauth-token, signed-in]
  evidence:
    token: {value: {audiences: [account]}}
  want: {audience-mismatch: fault}
  says: [RFC 8707]

- name: the server calls itself by its inner address
  from: [down, oauth, oauth-token]
  evidence:
    exchanges: {initialize: [{status: 401}]}
    oauth: {value: {challenge: {resource_metadata: "http://mcp:8080/meta"}, resource: null, issuer: null}}
  want: {audience-mismatch: fault}
  says: ["http://mcp:8080", "public URL"]

- name: the challenge says so of a token for this URL
  from: [down, oauth, oauth-token]
  evidence:
    exchanges: {initialize: [{status: 401, header: {www-authenticate: 'Bearer error="invalid_token", error_description="The aud claim is not valid"'}}]}
  want: {audience-mismatch: fault}
  says: ["The token's audience fits this URL"]

- name: the log names the expected audience
  from: [down, oauth, oauth-token]
  log: |
    WARNING Bearer token rejected for client a: audience mismatch (got 'https://cases.example.com/mcp', expected 'https://cases.example.com/')
  want: {audience-mismatch: fault}
  says: ["it expects https://cases.example.com/"]

- name: a caller's token in the log, and none here
  from: [down, oauth]
  log: |
    WARNING token refused: missing required "aud" claim
  want: {audience-mismatch: warning}

- name: the log only states the setting
  from: [down, oauth, oauth-token]
  log: |
    INFO Expected audience: https://cases.example.com/mcp
  want: {token-rejected: fault}

- name: one message for several reasons
  from: [down, oauth, oauth-token]
  evidence:
    exchanges: {initialize: [{status: 401, body: 'Invalid audience or signature'}]}
  want: {token-rejected: fault}

- name: the verifier's exception ends in a 500
  from: [down, mcp-host]
  evidence: {asked: {credentials: [Authorization]}, exchanges: {initialize: [{status: 500, body: Internal Server Error}]}}
  log: |
    jwt.exceptions.InvalidAudienceError: Audience doesn't match
  want: {audience-mismatch: fault}

- name: an ID token in the access token's place
  from: [down, oauth, oauth-token]
  evidence: {token: {value: {kind: ID token, audiences: [desk]}}}
  want: {audience-mismatch: fault}
  says: [ID token and not an access token]

- name: a general message goes on to the claim
  from: [down, oauth, oauth-token]
  evidence: {exchanges: {initialize: [{status: 401, body: "refused: the token is invalid or malformed: InvalidAudience"}]}}
  want: {audience-mismatch: fault}

- name: the reply calls the audience a resource
  from: [down, oauth, oauth-token]
  evidence: {exchanges: {initialize: [{status: 401, body: "The token was not issued for this resource"}]}}
  want: {audience-mismatch: fault}
