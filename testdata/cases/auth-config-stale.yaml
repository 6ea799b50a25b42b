- name: the settings admit the token
  from: [down, refused, azure, easy-auth]
  want: {auth-config-stale: fault}
  says: [revision restart, ca-mcp--0000007]

- name: the server behind the sidecar refuses it
  from: [down, refused, azure, easy-auth]
  evidence: {oauth: {value: {challenge: {error: invalid_token}}}}
  want: {token-rejected: fault}

- name: further checks on the principal apply
  from: [down, refused, azure, easy-auth]
  evidence: {azure: {auth: {value: {limits_principals: true}}}}
  want: {token-rejected: fault}
