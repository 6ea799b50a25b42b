# Over healthy: only 2026-07-28 is served.
exchanges:
  initialize: [{status: 400, error: {code: -32022, message: "Unsupported protocol version: 2025-11-25"}}]
  server/discover: [{status: 200, answered: true}]
  second client: null
  notifications/initialized: null
  made-up session: null
  new connection: null
  logging/setLevel: null
server: {value: {era: modern, protocol: "2026-07-28", issued_session: false}}
