# The MCP server libraries, from their source. The first that fits counts, so a framework stands before its SDK,
# and a library that borrows another's words stands before that one.
libraries:
  - name: supergateway
    on: the TypeScript SDK
    code: ["[supergateway]", node_modules/supergateway/]
    upgrade: [npm, install, supergateway@latest]
    settings:
      stateless: leave out --stateful
      idle-time: --sessionTimeout
      streamable: --outputTransport streamableHttp
      path: --streamableHttpPath, or --ssePath for SSE
      cors: --cors
      silent: "The command behind --stdio does not answer on its standard output: it serves HTTP itself, waits for input or a download, or has ended. Run it by hand, and start it in its stdio mode"

  - name: FastMCP for Node.js
    on: the TypeScript SDK
    code: [node_modules/fastmcp/, running on HTTP Stream]
    upgrade: [npm, install, fastmcp@latest]
    settings:
      stateless: "stateless: true in the httpStream options of start()"
      streamable: 'start({ transportType: "httpStream" }), which serves /mcp from 3.0'
      path: endpoint in the httpStream options of start()
      bind: 'host: "0.0.0.0" in the httpStream options of start()'
      origins: cors in the httpStream options of start(), from 4.3
      tools: call addTool() before start()
      route-order: npm update mcp-proxy, since its release 6.4.5 does that and 6.4.6 does not

  - name: FastMCP
    on: the Python SDK
    code: [-packages/fastmcp/, " fastmcp.", "FastMCP "]
    upgrade: [pip, install, --upgrade, fastmcp]
    settings:
      stateless: stateless_http=True in run() or http_app()
      idle-time: session_idle_timeout of http_app(), where the version has it
      streamable: transport="streamable-http" in run(), or http_app()
      path: path= in run() or http_app()
      bind: host="0.0.0.0" in run()
      origins: allowed_origins in run() or http_app()

  - name: fastapi-mcp
    on: the Python SDK
    code: [-packages/fastapi_mcp/, " fastapi_mcp."]
    upgrade: [pip, install, --upgrade, fastapi-mcp]
    settings:
      stateless: there is no switch for it, so run one worker, or serve the app through FastMCP.from_fastapi() with stateless_http=True
      streamable: mount_http() in place of mount(), from 0.4.0
      path: mount_path of mount_http()
      flush: mount_http() collects each reply before it sends it, so answer GET with 405 in a route before it
      tools: build FastApiMCP after the routes are added, or call setup_server() again

  - name: AWS's mcp-lambda-handler
    code: [/awslabs/mcp_lambda_handler/]
    upgrade: [pip, install, --upgrade, awslabs.mcp-lambda-handler]
    settings:
      stateless: give MCPLambdaHandler no session_store
      keep-sessions: give MCPLambdaHandler a DynamoDB table as its session_store, which the function's role may read and write

  # FastMCP's replies are these too, so the settings fit both.
  - name: the Python SDK
    says: ["Bad Request: Missing session ID", Session termination not supported, "Not Found: Session has been terminated", Invalid request parameters, uvicorn]
    code: [-packages/mcp/, " mcp.server."]
    upgrade: [pip, install, --upgrade, mcp]
    settings:
      stateless: stateless_http=True, given to FastMCP() in mcp 1.x, and to run() or the method that builds the app in mcp 2 and in the fastmcp package
      keep-sessions: run one worker, and build the MCP app once, not for each request
      idle-time: session_idle_timeout
      cors: Starlette's CORSMiddleware around the MCP app
      flush: the transport sends them at once, so keep middleware that collects the reply's body, or compresses it, off this route
      streamable: transport="streamable-http" in run(), from mcp 1.8
      path: streamable_http_path, or path= in the fastmcp package
      origins: allowed_origins of TransportSecuritySettings, or of run() in the fastmcp package
      trust-proxy: for uvicorn, set FORWARDED_ALLOW_IPS to the ingress's addresses
      tools: import the module with the @mcp.tool() functions before run(), and have it use the one instance that is served

  - name: mcp-handler
    on: the TypeScript SDK
    says: [serverInfo mcp-typescript server on vercel]
    code: [node_modules/mcp-handler/, "@vercel/mcp-adapter/"]
    upgrade: [npm, install, mcp-handler@latest]
    settings:
      stateless: use its Streamable HTTP route, which keeps no sessions, and not /sse
      path: the route file's place; in 1.x, basePath must be the folder above the transport's segment

  - name: Cloudflare's agents package
    on: the TypeScript SDK
    says: [Initialization requests must not include a sessionId]
    code: [node_modules/agents/]
    upgrade: [npm, install, agents@latest]
    settings:
      stateless: createMcpHandler() with a new server for each request, in place of McpAgent
      streamable: McpAgent's serve(), not serveSSE()
      path: the first argument of serve(), or the route option of createMcpHandler()

  - name: "@hono/mcp"
    on: the TypeScript SDK
    code: ["node_modules/@hono/mcp/"]
    upgrade: [npm, install, "@hono/mcp@latest"]

  - name: MCP-Nest
    on: the TypeScript SDK
    says: [Method not allowed in stateless mode]
    code: ["@rekog/mcp-nest/"]
    upgrade: [npm, install, "@rekog/mcp-nest@latest"]

  - name: the Kotlin SDK
    on: the TypeScript SDK # whose replies it copies
    says: [Ktor/, "Invalid Request: unable to parse JSON body", "Invalid Origin host: "]
    code: [" io.modelcontextprotocol.kotlin."]
    settings:
      stateless: mcpStatelessStreamableHttp() in place of mcpStreamableHttp()
      keep-sessions: install the route once with mcpStreamableHttp(), and run one instance
      idle-time: look for a timer in the server's own code
      streamable: mcpStreamableHttp() in place of mcp()
      path: path of mcpStreamableHttp()
      origins: allowedOrigins of mcpStreamableHttp()
      trust-proxy: install Ktor's XForwardedHeaders
      tools: declare tools in ServerCapabilities, and call addTool() on the Server that the route's block returns

  - name: the C# SDK
    says: [Kestrel, can only be created by an initialize request, "' is not available."]
    code: [" ModelContextProtocol.", Now listening on]
    upgrade: [dotnet, add, package, ModelContextProtocol.AspNetCore]
    settings:
      stateless: WithHttpTransport(o => o.Stateless = true)
      keep-sessions: run one instance, and do not let it be recycled
      idle-time: IdleTimeout in the options of WithHttpTransport
      streamable: WithHttpTransport() and app.MapMcp()
      cors: AddCors() and UseCors(), with WithExposedHeaders()
      keep-sse: from 1.2, set EnableLegacySse = true and Stateless = false in the options of WithHttpTransport
      path: the argument of app.MapMcp(), which serves / without one
      origins: a CORS policy, with RequireCors() on MapMcp()
      trust-proxy: set ASPNETCORE_FORWARDEDHEADERS_ENABLED=true
      tools: call WithTools<T>() or WithToolsFromAssembly(), which needs [McpServerToolType] on each class and looks only in the calling assembly

  - name: the TypeScript SDK
    says: ["Bad Request: Server not initialized", "Bad Request: Mcp-Session-Id header is required", "Parse error: Invalid JSON", Express]
    code: ["@modelcontextprotocol/sdk/", "@modelcontextprotocol/server/", "@modelcontextprotocol/node/"]
    upgrade: [npm, update, "@modelcontextprotocol/sdk", "@modelcontextprotocol/server"]
    settings:
      stateless: "sessionIdGenerator: undefined, with a new server and transport for each request"
      keep-sessions: store each transport in onsessioninitialized, since its id is unset before that, and leave it open
      idle-time: it has none, so look for a timer in the server's own code
      streamable: StreamableHTTPServerTransport on a POST route, in place of SSEServerTransport
      path: the path of the route that calls handleRequest
      cors: the cors package before the route, with exposedHeaders
      flush: hand GET to handleRequest, and keep compression() off this route. With the web-standard transport, write a comment first
      origins: allowedOrigins
      trust-proxy: with Express, app.set("trust proxy", 1)
      tools: call registerTool() before connect(), on each server that is built for a session

  - name: Quarkus MCP
    says: [The first message from the client must be]
    code: [" io.quarkiverse.mcp."]
    settings:
      stateless: quarkus.mcp.server.http.streamable.auto-init=true, which was dummy-init in older versions
      idle-time: quarkus.mcp.server.connection-idle-timeout
      path: quarkus.mcp.server.http.root-path
      bind: quarkus.http.host=0.0.0.0
      origins: quarkus.http.cors.origins
      trust-proxy: quarkus.http.proxy.proxy-address-forwarding=true

  # Spring AI's transports began in the Java SDK, and have its words.
  - name: Spring AI and the Java SDK
    says: [io.modelcontextprotocol., org.springframework., Session ID required in mcp-session-id header, Session ID missing, Missing handler for request type, Invalid Accept header]
    code: [" io.modelcontextprotocol.", " org.springframework.ai.mcp.", " org.springaicommunity.mcp.", " i.m.s.", Tomcat started, Netty started]
    settings:
      stateless: spring.ai.mcp.server.protocol=STATELESS, or without Spring, HttpServletStatelessServerTransport
      keep-sessions: build the transport provider once, and run one instance
      streamable: spring.ai.mcp.server.protocol=STREAMABLE, from Spring AI 1.1, whose default is SSE
      keep-sse: spring.ai.mcp.server.protocol=SSE, since STREAMABLE and STATELESS have no /sse
      path: spring.ai.mcp.server.streamable-http.mcp-endpoint, which comes after the context path
      bind: server.address=0.0.0.0
      trust-proxy: server.forward-headers-strategy=framework
      tools: >-
        @Tool methods need a ToolCallbackProvider bean. @McpTool methods must fit spring.ai.mcp.server.type:
        SYNC skips those that return Mono or Flux, and ASYNC skips the others.
        STATELESS skips those that take an exchange or a request context: take McpTransportContext

  - name: mcp-go
    says: [prompts not supported, logging not supported, request body is not valid json, "Invalid content type: must be"]
    code: [github.com/mark3labs/mcp-go]
    upgrade: [go, get, github.com/mark3labs/mcp-go@latest]
    settings:
      stateless: server.WithStateLess(true)
      keep-sessions: call NewStreamableHTTPServer once, outside the handler
      idle-time: server.WithSessionIdleTTL
      streamable: server.NewStreamableHTTPServer in place of NewSSEServer
      path: server.WithEndpointPath, or the pattern that it is mounted at
      flush: &flusher give each wrapper of http.ResponseWriter in your middleware a Flush() and an Unwrap(), and upgrade the library
      origins: server.WithStreamableHTTPCORS
      tools: call AddTool on the MCPServer that is served

  - name: the Go SDK
    says: [is invalid during session initialization, Accept must contain, GET requires an, "JSON RPC not handled"]
    code: [github.com/modelcontextprotocol/go-sdk]
    upgrade: [go, get, github.com/modelcontextprotocol/go-sdk@latest]
    settings:
      stateless: "Stateless: true in StreamableHTTPOptions"
      keep-sessions: call NewStreamableHTTPHandler once, outside the handler of a request
      idle-time: SessionTimeout in StreamableHTTPOptions
      streamable: mcp.NewStreamableHTTPHandler in place of NewSSEHandler
      path: the pattern that the handler is mounted at
      flush: *flusher
      origins: AddTrustedOrigin on the handler's CrossOriginProtection
      tools: call mcp.AddTool on the server that the handler's function returns

  - name: the Rust SDK
    says: ["Unexpected message, expect", "Not Found: Session not found", "Unauthorized: Session not found", Session ID is required, fail to deserialize request body, serverInfo rmcp]
    code: [/rmcp-, " rmcp::"]
    upgrade: [cargo, update, rmcp]
    settings:
      stateless: "stateful_mode: false in StreamableHttpServerConfig, which is legacy_session_mode from rmcp 3"
      keep-sessions: share one LocalSessionManager among all requests and workers
      idle-time: keep_alive in the session_config of LocalSessionManager
      streamable: StreamableHttpService in place of SseServer
      path: the path given to nest_service
      origins: with_allowed_origins of StreamableHttpServerConfig
      tools: "put #[tool_handler] on the ServerHandler, and call enable_tools() in get_info"

  - name: the PHP SDK
    says: [A valid session id is REQUIRED, Session not found or has expired, No handler found for method]
    code: [vendor/mcp/sdk/]
    upgrade: [composer, update, mcp/sdk]
    settings:
      stateless: sessions cannot be turned off, so give setSession() a Psr16SessionStore that all replicas share
      keep-sessions: give setSession() a FileSessionStore or a Psr16SessionStore, since the default store ends with each request
      tools: have setDiscovery() name the folders that hold the tools, and clear its cache

  - name: the Ruby SDK
    says: [Accept header must include, must be a single request object, not accepted in the modern lifecycle]
    code: [/gems/mcp-]
    upgrade: [bundle, update, mcp]
    settings:
      stateless: "stateless: true in StreamableHTTPTransport.new"
      keep-sessions: build the transport once, not in each controller action, and run one Puma worker
      idle-time: session_idle_timeout of StreamableHTTPTransport.new
      origins: allowed_origins of StreamableHTTPTransport.new

  - name: Laravel MCP
    says: ["] was not found."]
    code: [vendor/laravel/mcp/]
    upgrade: [composer, update, laravel/mcp]
    settings:
      path: the first argument of Mcp::web() in routes/ai.php
      trust-proxy: trustProxies() in bootstrap/app.php
      tools: list each class in the server's $tools

otherwise:
  stateless: a switch of most MCP libraries, such as stateless_http=True in Python or no sessionIdGenerator in TypeScript
  keep-sessions: build the store of sessions once, outside the handler of a request; in the TypeScript SDK, store each transport in onsessioninitialized, since its id is unset before that, and leave it open
  idle-time: the library's idle time-out for sessions, or a timer in the server's own code
  streamable: often the server's transport flag or variable, or a newer release; in code, the library's Streamable HTTP transport in place of its SSE one
  path: where its code or its settings mount the MCP handler
  cors: the web framework's own, or the gateway's
  flush: flush them at once, and write a comment line, without which some proxies pass no headers on
  route-order: register the MCP route before any catch-all route or middleware
  bind: in the code, or with the server's host flag or variable
  origins: the server's list of allowed origins, such as allowed_origins in Python or allowedOrigins in TypeScript
  trust-proxy: the web framework's setting for trusted proxies; for uvicorn, set FORWARDED_ALLOW_IPS to the ingress's addresses
  tools: import the module that registers them, and check any setting that filters them
