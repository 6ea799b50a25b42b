# Over healthy: a browser client's Origin, and CORS headers that admit it.
asked: {origin: "https://app.example.com"}
exchanges:
  CORS preflight:
    - method: OPTIONS
      status: 204
      header:
        access-control-allow-origin: https://app.example.com
        access-control-allow-headers: authorization, content-type, mcp-protocol-version, mcp-session-id
  initialize:
    - status: 200
      answered: true
      header: {access-control-allow-origin: "https://app.example.com", access-control-expose-headers: Mcp-Session-Id}
