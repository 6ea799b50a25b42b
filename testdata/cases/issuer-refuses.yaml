- name: Entra's refusal outranks what its metadata suggests
  from: [down, oauth]
  evidence:
    asked: {clients: [claude]}
    oauth: {value: {issuer: {registration_endpoint: null}}}
  log: |
    ERROR invalid_target: AADSTS9010010: The resource parameter provided in the request doesn't match with the requested scopes.
  want: {issuer-refuses: fault}
  symptoms: [token-missing]
  says: ["Add https://cases.example.com/mcp to the API"]

- name: a callback in the access log
  from: [down, oauth]
  log: |
    INFO:     10.0.0.4:5110 - "GET /auth/callback?error=invalid_request&error_description=The+userinfo+audience+is+not+allowed+for+third+party+clients HTTP/1.1" 400 Bad Request
  want: {issuer-refuses: fault}
  says: [Resource Parameter Compatibility Profile]

- name: a proxy's secret is no back end's
  from: [down, oauth]
  log: |
    ERROR IdP token exchange failed: invalid_client: AADSTS7000215: Invalid client secret provided.
  want: {issuer-refuses: fault}
  says: [new secret]

- name: a redirect URI that the line names
  from: [down, oauth]
  log: |
    WARNING Redirect URI 'https://claude.ai/api/mcp/auth_callback' not registered for client
  want: {issuer-refuses: fault}
  says: ["Allow the redirect URI https://claude.ai/api/mcp/auth_callback"]

- name: this check got in
  from: [healthy, oauth-token]
  log: |
    WARN Policy 'Trusted Hosts' rejected request to client-registration service. Details: Host not trusted.
  want: {issuer-refuses: warning}

- name: a user declines
  from: [down, oauth]
  log: |
    INFO:     10.0.0.4:5110 - "GET /auth/callback?error=access_denied HTTP/1.1" 302 Found
  want: {}

- name: the server's own sign-in to a back end
  from: [healthy]
  log: |
    ERROR ClientSecretCredential token exchange: AADSTS7000215: Invalid client secret provided.
  want: {backend-auth: warning}

- name: parameters that the line only repeats
  from: [down, oauth]
  log: |
    WARN type="LOGIN_ERROR", error="invalid_request", reason="Invalid scopes: cases", response_type="code", redirect_uri="https://claude.ai/api/mcp/auth_callback"
  want: {issuer-refuses: fault}
  says: [refuses the scope]

- name: the callback loses its state
  from: [down, oauth]
  log: |
    ERROR OAuth callback failed: Invalid or expired OAuth state
  want: {issuer-refuses: warning}
  says: [one public host name]

- name: an old code at Entra
  from: [down, oauth]
  log: |
    INFO token exchange ended: AADSTS70008: The provided authorization code has expired
  want: {}

- name: a document that asks for signed assertions
  from: [down, oauth]
  log: 'WARN CIMD document rejected: private_key_jwt is not one of the methods'
  want: {issuer-refuses: fault}
  says: [Support private_key_jwt]

- name: a tool that cannot be registered
  from: [down, oauth]
  log: 'INFO tool registration failed: unknown resource'
  want: {}

- name: a client's error holds the issuer's words
  from: [down, oauth]
  log_name: client.log
  log: "SDK auth failed: the resource is invalid"
  want: {issuer-refuses: fault}
  says: [does not know the resource https://cases.example.com/mcp]

- name: a client's error holds none
  from: [down, oauth]
  log_name: client.log
  log: "SDK auth failed: try again"
  want: {client-failed: warning}

- name: a client's PKCE pair is refused, and ours was taken
  from: [healthy, oauth, signed-in]
  evidence:
    exchanges: {initialize: [{status: 200, answered: true}]}
    sign_in: {value: {at: "2026-11-03T10:30:00Z"}}
  log: |
    WARN token request: PKCE check failed
  want: {issuer-refuses: warning}
  says: [two sign-ins at once]

- name: no sign-in of ours shows that the issuer is sound
  from: [down, oauth]
  log: |
    WARN token request: PKCE check failed
  want: {issuer-refuses: fault}
  omits: [two sign-ins at once]

- name: a bare refusal misses the client id, and our client got a token
  from: [healthy, oauth, signed-in]
  evidence: &gotToken
    exchanges: {initialize: [{status: 200, answered: true}]}
    sign_in: {value: {at: "2026-11-03T10:30:00Z", registered: true, auth_method: client_secret_post}}
  log_name: client.log
  log: "HTTP 400: missing client_id"
  want: {issuer-refuses: fault}
  says: [Basic header, auth method client_secret_post]

- name: a tool misses a client id
  from: [healthy, oauth, signed-in]
  evidence: *gotToken
  log_name: client.log
  log: "HTTP 400: the tool is missing client_id"
  want: {client-failed: warning}
