- name: refused
  from: [down, mcp-host]
  evidence: {exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  want: {unreachable: fault}
  says: [Nothing listens at cases.example.com]

- name: silence
  from: [down]
  evidence: {exchanges: {initialize: [{failure: {phase: wait for the reply, kind: timed out}}]}}
  want: {unreachable: fault}
  says: [within 30 s, wait for the reply]

- name: a reset during the TLS handshake is no certificate's fault
  from: [down]
  evidence: {exchanges: {initialize: [{failure: {phase: TLS handshake, kind: connection closed}}]}}
  want: {unreachable: fault}
  says: [during the TLS handshake]

- name: the port answers, though not with HTTP
  from: [down]
  evidence: {exchanges: {initialize: [{failure: {phase: wait for the reply, kind: malformed}}]}}
  want: {not-mcp: fault}

- name: the URL has another port than the server
  from: [down]
  evidence: {target: {url: "http://localhost:8080/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Server listening on http://0.0.0.0:3000
  want: {unreachable: fault}
  says: ["port 3000, not 8080"]

- name: it has served, and now hangs
  from: [down, mcp-host]
  evidence: {exchanges: {initialize: [{failure: {phase: wait for the reply, kind: timed out}}]}}
  log: |
    Server listening on http://0.0.0.0:3000
    INFO:     10.0.0.5:4100 - "POST /mcp HTTP/1.1" 200 OK
  want: {unreachable: fault}
  says: ["blocks the event loop"]

- name: work after the start blocks it
  from: [down, mcp-host]
  evidence: {exchanges: {initialize: [{failure: {phase: wait for the reply, kind: timed out}}]}}
  log: "Server listening on port 3000\nLoading the index"
  want: {unreachable: fault}
  says: ["work that has not ended"]

- name: a pool that has run dry explains the wait
  from: [down, mcp-host]
  evidence: {exchanges: {initialize: [{failure: {phase: wait for the reply, kind: timed out}}]}}
  log: "Server listening on port 3000\nERROR: QueuePool limit of size 5 overflow 10 reached, connection timed out, timeout 30.00"
  want: {backend-exhausted: fault}

- name: the server's own port in a platform's URL
  from: [down]
  evidence: {target: {url: "http://tools.up.railway.app:4000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: timed out}}]}}
  want: {unreachable: fault}
  says: ["take the port out"]

- name: the transport refuses a wrong Accept, and waits for every body
  from: [down]
  evidence: {exchanges: {initialize: [&silent {failure: {phase: wait for the reply, kind: timed out}}], ping without a session: [*silent], wrong Accept: [{status: 406}]}}
  want: {unreachable: fault}
  says: ["Most likely, middleware has read"]

- name: a ping's body arrives
  from: [down]
  evidence: {exchanges: {initialize: [*silent], ping without a session: [{status: 200, answered: true}], wrong Accept: [{status: 406}]}}
  want: {unreachable: fault}
  says: [only the handshake waits]
  omits: [iddleware has read]

- name: only a request with the credential hangs
  from: [down]
  evidence: {exchanges: {initialize: [*silent], ping without credentials: [{status: 401}]}}
  want: {unreachable: fault}
  says: [issuer's keys]

- name: the log file is empty
  from: [down]
  evidence: {exchanges: {initialize: [&refusal {failure: {phase: connect, kind: connection refused}}]}, logs: {gap: {what: The log, why: it is empty}}}
  want: {unreachable: fault}
  says: [stdio transport]

- name: the error that our own wrong Accept leaves in the log is no lead
  from: [down]
  evidence: {exchanges: {initialize: [*silent], ping without a session: [*silent], wrong Accept: [{status: 406}]}}
  log: "ERROR Error in message router: anyio.ClosedResourceError\n"
  want: {unreachable: fault, library-noise: note}
  omits: [Begin with the log]

- name: a route that has answered before now hangs
  from: [down]
  evidence: &hanging
    exchanges:
      initialize: [{failure: {phase: wait for the reply, kind: timed out}}]
      home page: [{method: GET, status: 404}]
  log: |
    POST /mcp 200
    POST /mcp 202
  want: {unreachable: fault}
  says: ["Most likely, requests wait in one queue"]

- name: a route that hangs, and is not known to have answered
  from: [down]
  evidence: *hanging
  want: {unreachable: fault}
  says: ["Most likely, the MCP route never replies"]

- name: a Service's port is not the server's
  from: [down]
  evidence: {target: {url: "http://shop.tools.svc/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: 'level=INFO msg="Starting MCP server" address=0.0.0.0:9100'
  want: {unreachable: fault}
  says: ["port: 80 with targetPort: 9100"]
  omits: [stdio]

- name: a start that names an HTTP transport is not taken for stdio
  from: [down]
  evidence: {exchanges: {initialize: [*refusal]}}
  log: Starting shop MCP server using SSE transport
  want: {unreachable: fault}
  says: [another port]
  omits: [stdio]

- name: packets to a Service are dropped
  from: [down]
  evidence: {target: {url: "http://shop.team-a:8080/mcp"}, exchanges: {initialize: [{failure: &dropped {phase: connect, kind: timed out}}]}}
  want: {unreachable: fault}
  says: ["Most likely, a NetworkPolicy", pods in team-a]

- name: a public name of two parts is no Service
  from: [down]
  evidence: {target: {url: "http://shop.tools:8080/mcp"}, exchanges: {initialize: [{failure: *dropped}]}}
  want: {unreachable: fault}
  omits: [NetworkPolicy]

- name: packets are dropped at another port than the log's
  from: [down]
  evidence: {exchanges: {initialize: [{url: "http://shop.example.com:8080/mcp", failure: *dropped}]}}
  log: Server listening on :9100
  want: {unreachable: fault}
  says: ["Most likely, the URL has the wrong port: use 9100", Or a firewall]

- name: a request that is held and then dropped did not go to a wrong port
  from: [down]
  evidence: {exchanges: {initialize: [{duration: 29000000000, failure: {phase: wait for the reply, kind: connection closed}}]}}
  log: Server listening on 0.0.0.0:9100
  want: {unreachable: fault}
  says: ["Most likely, the server is still starting, or hangs"]

- name: a localhost URL without a port, as a product prints it
  from: [down]
  evidence: {target: {url: "http://localhost/hooks/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  want: {unreachable: fault}
  says: ["Most likely, the server is on another machine"]

- name: stdio ends, and takes HTTP with it
  from: [down]
  evidence: {exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Starting stdio server
    INFO:     Started server process [1]
    INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)
    StreamableHTTP session manager shutting down
  want: {unreachable: fault}
  says: [stdio beside HTTP, stdin_open]

- name: a server with both transports is told to stop
  from: [down]
  evidence: {exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Starting stdio server
    INFO:     Started server process [1]
    INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)
    INFO:     Shutting down
    StreamableHTTP session manager shutting down
  want: {unreachable: fault}
  omits: [stdio beside HTTP]

- name: a gateway that is known to buffer answers for its home page
  from: [down]
  evidence:
    target: {url: "https://cases.azure-api.net/cases/mcp"}
    exchanges:
      initialize: [{failure: {phase: wait for the reply, kind: timed out}}]
      home page: [{method: GET, status: 404}]
  want: {unreachable: fault}
  says: ["Most likely, the answer is a stream", logged payload]

- name: the port that was asked for is not bound
  from: [down]
  evidence: {target: {url: "http://localhost:9000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Starting orders on port 9000
    INFO:     Uvicorn running on http://127.0.0.1:8000 (Press CTRL+C to quit)
  want: {unreachable: fault}
  says: ["asked for port 9000, and bound 127.0.0.1:8000"]

- name: the host that was asked for is not bound
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: wait for the reply, kind: connection closed}}]}}
  log: |
    Starting orders on 0.0.0.0:8000
    INFO:     Uvicorn running on http://127.0.0.1:8000 (Press CTRL+C to quit)
  want: {unreachable: fault}
  says: ["asked for 0.0.0.0"]

- name: it binds what it was asked for
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: wait for the reply, kind: connection closed}}]}}
  log: |
    Starting orders on 0.0.0.0:8000
    INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)
  want: {unreachable: fault}
  omits: ["asked for"]

- name: localhost may be IPv6 alone
  from: [down]
  evidence: {target: {url: "http://127.0.0.1:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Listening on http://localhost:8000
  want: {unreachable: fault}
  says: ["only ::1"]

- name: localhost was tried in both families
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Listening on http://localhost:8000
  want: {unreachable: fault}
  omits: ["::1"]

- name: the name leads to IPv6
  from: [down]
  evidence: {target: {url: "http://orders.internal:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused, detail: "[fd12::7]:8000"}}]}}
  log: |
    INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)
  want: {unreachable: fault}
  says: ["IPv4 only"]

- name: the published port leads to another
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: wait for the reply, kind: connection closed}}]}}
  log: |
    Listening on http://0.0.0.0:3000
  want: {unreachable: fault}
  says: ["publish it as 8000:3000"]

- name: the URL has the address to bind
  from: [down]
  evidence: {target: {url: "http://0.0.0.0:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  want: {unreachable: fault}
  says: ["put localhost in its place"]

- name: it returns once it listens
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Listening on port 8000
    orders-1 exited with code 0
  want: {unreachable: fault}
  says: ["keep the server in the foreground"]

- name: it is told to stop, and ends well
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Listening on port 8000
    Received SIGTERM
    orders-1 exited with code 0
  want: {unreachable: fault}
  omits: ["foreground"]

- name: its input closes
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Listening on port 8000
    stdin ended, bye
  want: {unreachable: fault}
  says: ["stdin_open"]

- name: uvicorn cannot bind its host
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    INFO:     Started server process [1]
    INFO:     Application startup complete.
    INFO:     Waiting for application shutdown.
  want: {unreachable: fault}
  says: ["bare 0.0.0.0"]

- name: a failed side job is no crash
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: wait for the reply, kind: connection closed}}]}}
  log: |
    INFO:     Uvicorn running on http://127.0.0.1:8000 (Press CTRL+C to quit)
    ERROR:root:Failed to initialize tracing: no exporter
  want: {loopback-bind: fault}

- name: a last line that only tells of progress is no reason
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Loading plug-ins
    orders-1 exited with code 1
  want: {unreachable: fault}
  says: ["exited with code 1"]

- name: the log has no address and no error
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: wait for the reply, kind: connection closed}}]}}
  log: |
    12 tools are registered
  want: {unreachable: fault}
  says: ["Most likely, it runs the stdio transport"]

- name: a start that outlasts its probe is slow
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Starting the orders server
    Startup probe failed
  want: {unreachable: fault}
  says: ["Most likely, start-up code runs"]

- name: it has started, and nothing is answered
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: wait for the reply, kind: timed out}}]}}
  log: |
    Listening on 0.0.0.0:8000
  want: {unreachable: fault}
  says: ["event loop is blocked"]

- name: what hangs may be a gateway
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: wait for the reply, kind: timed out}}]}}
  log: |
    MCP server listening on 0.0.0.0:3000
  want: {unreachable: fault}
  says: ["Streamable HTTP at port 3000"]

- name: it has served, and is gone without a word
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    INFO:     Uvicorn running on http://127.0.0.1:8000 (Press CTRL+C to quit)
    INFO:     10.0.0.5:4100 - "POST /mcp HTTP/1.1" 200 OK
  want: {unreachable: fault}
  says: ["was killed"]

- name: it has served others at its own port
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    INFO:     Uvicorn running on http://127.0.0.1:8001 (Press CTRL+C to quit)
    INFO:     10.0.0.5:4100 - "POST /mcp HTTP/1.1" 200 OK
  want: {unreachable: fault}
  says: ["use 8001"]

- name: its localhost is another
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    INFO:     Uvicorn running on http://127.0.0.1:8000 (Press CTRL+C to quit)
  want: {unreachable: fault}
  says: ["in WSL"]

- name: it stops when idle
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Listening on port 8000
    Idle for 15 minutes, exiting
  want: {unreachable: fault}
  says: ["idle time-out off"]

- name: only a session was idle
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Listening on port 8000
    Shutting down an idle session
  want: {unreachable: fault}
  omits: ["idle time-out"]

- name: other lines follow a step
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Loading tools
    Registered get_order
    Registered list_orders
  want: {unreachable: fault}
  says: ["stdio"]
  omits: ["no further"]

- name: its workers die
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)
    INFO:     Child process [8] died
  want: {unreachable: fault}
  says: ["5 s ping"]

- name: it listens on a socket file
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Listening on /run/shop.sock
  want: {unreachable: fault}
  says: ["socket file"]

- name: it only uses a socket file
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Using the engine at /run/docker.sock
  want: {unreachable: fault}
  omits: ["socket file"]

- name: it speaks FastCGI
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: wait for the reply, kind: connection closed}}]}}
  log: |
    NOTICE: fpm is running, pid 1
  want: {unreachable: fault}
  says: ["FastCGI"]

- name: it says that it has stopped
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Listening on port 8000
    Shop server stopped
  want: {unreachable: fault}
  says: ["being stopped"]

- name: Express may be a proxy behind a body parser
  from: [down]
  evidence: {exchanges: {initialize: [*silent], wrong Accept: [*silent], home page: [{method: GET, status: 404, header: {x-powered-by: Express}}]}}
  want: {unreachable: fault}
  says: [put the proxy before the parser]

- name: an app that is mounted under uvicorn cannot forget to reply
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [*silent], wrong Accept: [*silent], home page: [{method: GET, status: 404, header: {server: uvicorn}}]}}
  want: {unreachable: fault}
  says: ["Most likely, middleware has read"]
  omits: [fixRequestBody, never replies]

- name: a local server starts, and then leaves even its home page waiting
  from: [down]
  evidence: &all-wait {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [*silent], home page: [*silent]}}
  log: Listening on port 8000
  want: {unreachable: fault}
  says: ["Most likely, middleware never passes"]

- name: uvicorn has no next()
  from: [down]
  evidence: *all-wait
  log: "INFO:     Uvicorn running on http://127.0.0.1:8000 (Press CTRL+C to quit)"
  want: {unreachable: fault}
  omits: ["Most likely, middleware never passes"]

- name: Fly has stopped the machine
  from: [down]
  evidence: {exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    Listening on 0.0.0.0:8000
    INFO Sending signal SIGTERM to main child process w/ PID 649
  want: {unreachable: fault}
  says: [auto_start_machines]

- name: a Next.js app leaves the handshake waiting
  from: [down]
  evidence: {target: {url: "http://localhost:3000/api/mcp"}, exchanges: {initialize: [{failure: {phase: wait for the reply, kind: timed out}}], home page: [{status: 200, header: {x-powered-by: Next.js}}]}}
  want: {unreachable: fault}
  says: [REDIS_URL]

- name: a Go handler panics on the handshake
  from: [down]
  evidence: {exchanges: {initialize: [{failure: {phase: wait for the reply, kind: connection closed}}]}}
  log: &panic |
    2026/11/03 10:29:59 http: panic serving 10.0.0.5:4100: interface conversion: interface {} is nil, not string
    goroutine 8 [running]:
    main.withUser.func1({0x9dcf80, 0xc000b8000}, 0xc000bc8c0)
    	/app/main.go:36 +0xaa
  want: {unreachable: fault, tool-crashed: warning}
  says: [when a handler panics, "main.go:36"]

- name: a panic does not close the port
  from: [down]
  evidence: {exchanges: {initialize: [*refusal]}}
  log: *panic
  want: {unreachable: fault, tool-crashed: warning}
  omits: [when a handler panics]

- name: the server gives up in a line that is no error
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    INFO Starting shop-mcp
    INFO No workspaces to serve, exiting
  want: {unreachable: fault}
  says: ["giving up", No workspaces]

- name: it exits because it is told to
  from: [down]
  evidence: {target: {url: "http://localhost:8000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  log: |
    INFO Starting shop-mcp
    INFO Got a signal, exiting
  want: {unreachable: fault}
  omits: [giving up]

- name: https at the app's own port
  from: [down]
  evidence: {target: {url: "https://cases.example.com:3000/mcp"}, exchanges: {initialize: [&dropped {failure: {phase: connect, kind: timed out}}]}}
  want: {unreachable: fault}
  says: ["take :3000 out"]

- name: https at a port that is meant for it
  from: [down]
  evidence: {target: {url: "https://cases.example.com:8443/mcp"}, exchanges: {initialize: [*dropped]}}
  want: {unreachable: fault}
  omits: [app's own]

- name: an https URL with the app's own port is refused
  from: [down]
  evidence: {target: {url: "https://tools.example.com:4000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  want: {unreachable: fault}
  says: ["take :4000 out"]

- name: the start waits for a code to be scanned
  from: [down]
  evidence: {exchanges: {initialize: [{failure: {phase: connection, kind: refused}}]}}
  log: |
    Not linked yet. Scan the QR code with your phone:
  want: {unreachable: fault}
  says: [question to a person]

- name: a published port closes the connection, and the one start has not ended
  from: [down]
  evidence: &closes {exchanges: {initialize: [{failure: {phase: wait for the reply, kind: connection closed}}]}}
  log: "INFO orders: Starting MCP server"
  want: {unreachable: fault}
  says: ["Most likely, it listens only on 127.0.0.1 inside its container"]

- name: a published port closes the connection, and the server starts again and again
  from: [down]
  evidence: *closes
  log: |
    INFO orders: Starting MCP server
    INFO orders: Starting MCP server
  want: {unreachable: fault}
  says: ["Most likely, it runs the stdio transport"]

- name: https at an app's own port on this machine
  from: [down]
  evidence: {target: {url: "https://localhost:3000/mcp"}, exchanges: {initialize: [{failure: {phase: connect, kind: connection refused}}]}}
  want: {unreachable: fault}
  says: ["take :3000 out of the URL"]
