# How each client presents itself to an issuer. The fields are those of evidence.SignInWay.
# Where a client takes any free port, a made-up one stands here.

# From its documentation, and from registrations that servers have logged.
- client: claude
  redirects: ["https://claude.ai/api/mcp/auth_callback"]
  auth-methods: [client_secret_post, none]
  secret-in-form: true
  adds-offline: true
  document: https://claude.ai/oauth/mcp-oauth-client-metadata

# From the code of 2.1.328. It leaves the token request to the TypeScript SDK, whose selectClientAuthMethod prefers Basic.
- client: claude-code
  redirects: ["http://localhost:53682/callback"]
  auth-methods: [none]
  prefers-basic: true
  adds-offline: true
  document: https://claude.ai/oauth/claude-code-client-metadata

# From its documentation, as others quote it. The last part of the second address is the connector's id.
- client: chatgpt
  redirects: ["https://chatgpt.com/connector_platform_oauth_redirect"]
  without-iss: ["https://chatgpt.com/connector/oauth/mcpdoctor"]
  auth-methods: [none, client_secret_post, client_secret_basic]
  document: https://chatgpt.com/oauth/client.json
  signs: true

# From users' reports. The last part of the address is the connector's name.
- client: copilot-studio
  redirects: ["https://global.consent.azure-apim.net/redirect/mcpdoctor"]
  auth-methods: [client_secret_post, client_secret_basic, none]

# From rmcp, transport/auth.rs.
- client: codex
  redirects: ["http://127.0.0.1:53682/callback"]
  auth-methods: [none]

# From its documentation, as others quote it.
- client: cursor
  redirects: ["cursor://anysphere.cursor-mcp/oauth/callback", "https://www.cursor.com/agents/mcp/oauth/callback", "http://localhost:8787/callback"]
  auth-methods: [none]

# From the code of 0.61.0.
- client: gemini
  redirects: ["http://localhost:53682/oauth/callback"]
  auth-methods: [none]
  secret-in-form: true

# From fetchDynamicRegistration in its base/common/oauth.ts.
- client: vscode
  redirects: ["http://127.0.0.1:33418/", "http://127.0.0.1/", "https://vscode.dev/redirect", "https://insiders.vscode.dev/redirect"]
  auth-methods: [none]
  only-listed-grants: true
  application: native
  state-end: "+/=="
  document: https://vscode.dev/oauth/client-metadata.json
