# Over down: built-in authentication refuses a token whose claims are all in order.
asked: {credentials: [Authorization]}
exchanges:
  initialize: [{status: 401, header: {www-authenticate: 'Bearer realm="ca-mcp"'}}]
oauth:
  value:
    challenge:
      authorization_uri: https://login.microsoftonline.com/22222222-2222-4222-8222-222222222222/oauth2/v2.0/authorize
      resource_id: 33333333-3333-4333-8333-333333333333
token:
  value:
    audiences: [33333333-3333-4333-8333-333333333333]
    issuer: https://login.microsoftonline.com/22222222-2222-4222-8222-222222222222/v2.0
    caller: 44444444-4444-4444-8444-444444444444
    expires: "2026-11-03T11:00:00Z"
