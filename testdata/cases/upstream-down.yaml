- name: the ingress finds nothing behind it
  from: [down]
  want: {upstream-down: fault}
  says: [503 Service Unavailable, --logs]

- name: Cloudflare's own status, and a log that names no cause
  from: [down]
  evidence: {exchanges: {initialize: [{status: 521}]}}
  log: "loading settings\n"
  want: {upstream-down: fault}
  says: [does not settle it]

- name: a JSON-RPC error is the server's own
  from: [down]
  evidence: {exchanges: {initialize: [{status: 503, error: {code: -32603, message: warming up}}]}}
  want: {server-error: fault}

- name: a platform's own causes and log command
  from: [down]
  evidence:
    target: {url: "https://helpdesk.fly.dev/mcp"}
    exchanges: {initialize: [{status: 502}]}
  want: {upstream-down: fault}
  says: [Fly.io, internal_port, fly logs --no-tail --app helpdesk]

- name: a tunnel that is closed answers 404
  from: [down]
  evidence: {exchanges: {initialize: [{status: 404, header: {ngrok-error-code: ERR_NGROK_3200}}]}}
  want: {upstream-down: fault}

- name: a bare 503 may be anyone's
  from: [down]
  evidence: {exchanges: {initialize: [{status: 503}]}}
  log: "2026-11-03 10:29:00 INFO ready\n"
  want: {upstream-down: fault}
  says: [does not show whether]

- name: a 503 from the app's own web server
  from: [down]
  evidence: {exchanges: {initialize: [{status: 503, header: {server: uvicorn}}]}}
  want: {server-error: fault}

- name: a platform's placeholder at the home page
  from: [down]
  evidence: {exchanges: {initialize: [{status: 404}], home page: [{method: GET, status: 200, body: "<h2>Hey, Python developers!</h2>"}]}}
  want: {upstream-down: fault}
  says: [App Service serves its placeholder page]

- name: the proxy's own error is no crash of the server
  from: [down]
  evidence: {exchanges: {initialize: [{status: 502}]}}
  log: |
    2026/11/03 10:29:50 [error] 7#7: *3 connect() failed (111: Connection refused) while connecting to upstream, client: 10.0.0.4, upstream: "http://127.0.0.1:8000/mcp"
  want: {proxy-cannot-connect: fault}

- name: the home page answers, and this path's back end does not
  from: [down]
  evidence: {exchanges: {initialize: [{status: 502, body: <center>nginx</center>}], home page: [{method: GET, url: "https://cases.example.com/", status: 200}]}}
  want: {upstream-down: fault}
  says: [a back end of its own, not all of the host]

- name: the home page is down too
  from: [down]
  evidence: {exchanges: {home page: [{method: GET, status: 503}]}}
  want: {upstream-down: fault}
  omits: [a back end of its own]

- name: it listens, and nothing arrives
  from: [down, mcp-host]
  evidence: {exchanges: {initialize: [{status: 502, header: {server: Fly/1}}]}}
  log: |
    Server listening on http://0.0.0.0:3000
  want: {upstream-down: fault}
  says: ["started on port 3000", "internal_port = 3000"]

- name: it has served, so the port was right
  from: [down, mcp-host]
  log: |
    Server listening on http://0.0.0.0:3000
    INFO:     10.0.0.5:4100 - "POST /mcp HTTP/1.1" 200 OK
  want: {upstream-down: fault}
  omits: ["port 3000"]

- name: a banner gives a loopback address
  from: [down, mcp-host]
  log: |
    MCP endpoint: http://127.0.0.1:3000/mcp
  want: {upstream-down: fault}
  says: ["address as 127.0.0.1:3000", "bind 0.0.0.0"]

- name: a back end's address is not the server's
  from: [down, mcp-host]
  log: |
    Ollama: http://127.0.0.1:11434 is the server for embeddings
  want: {upstream-down: fault}
  omits: ["11434"]

- name: it speaks https itself
  from: [down, mcp-host]
  log: |
    Server listening on https://0.0.0.0:3000
  want: {upstream-down: fault}
  says: ["speaks https"]

- name: it is sent TLS
  from: [down, mcp-host]
  log: |
    Server listening on http://0.0.0.0:3000
    WARNING:  Invalid HTTP request received.
  want: {upstream-down: fault}
  says: ["not HTTP/1.1"]

- name: it was stopped
  from: [down, mcp-host]
  log: |
    Server listening on http://0.0.0.0:3000
    Received SIGTERM
  want: {upstream-down: fault}
  says: ["being stopped"]

- name: it was stopped, and has started again
  from: [down, mcp-host]
  log: |
    Received SIGTERM
    Server listening on http://0.0.0.0:3000
  want: {upstream-down: fault}
  omits: ["being stopped"]

- name: it was killed
  from: [down, mcp-host]
  log: |
    Loading the index
    /app/start.sh: line 4:     7 Killed                  python server.py
  want: {upstream-down: fault}
  says: ["lack of memory"]

- name: it crashed in native code
  from: [down, mcp-host]
  log: |
    mcp-1  | Server listening on http://0.0.0.0:3000
    mcp-1 exited with code 139
  want: {upstream-down: fault}
  says: ["native code"]

- name: another service has exited
  from: [down, mcp-host]
  log: |
    mcp-1  | Server listening on http://0.0.0.0:3000
    db-1  | ready
    db-1 exited with code 139
  want: {upstream-down: fault}
  omits: ["native code"]

- name: the start waits for a back end
  from: [down, mcp-host]
  log: |
    Waiting for postgres at db:5432
  want: {upstream-down: fault}
  says: ["no further than", "db:5432", "cannot be reached"]

- name: the start downloads
  from: [down, mcp-host]
  log: |
    Downloading torch (846.9MiB)
  want: {upstream-down: fault}
  says: ["put them in the image"]

- name: the start asks a question
  from: [down, mcp-host]
  log: |
    Ok to proceed? (y)
  want: {upstream-down: fault}
  says: ["npx -y"]

- name: the program prints its help
  from: [down, mcp-host]
  log: |
    Usage: tools [OPTIONS] COMMAND
  want: {upstream-down: fault}
  says: ["subcommand"]

- name: a field names stdio
  from: [down, mcp-host]
  log: |
    level=INFO msg=starting transport=stdio
  want: {stdio-transport: fault}

- name: it starts without an address
  from: [down, mcp-host]
  log: |
    Loading tools
    Tools MCP server started
  want: {upstream-down: fault}
  says: ["names no address"]

- name: the start waits for a lock
  from: [down, mcp-host]
  log: "Lock held by another instance"
  want: {upstream-down: fault}
  says: ["holds the lock"]

- name: the start says no more
  from: [down, mcp-host]
  log: "Starting tools-mcp 1.2"
  want: {upstream-down: fault}
  says: ["neither an address nor an error"]

- name: a gateway app words the 502 itself
  from: [down, mcp-host]
  evidence: {exchanges: {initialize: [{status: 502, header: {server: uvicorn}}]}}
  want: {upstream-down: fault}
  says: ["itself, as a gateway"]

- name: the proxy's own error in a shared log
  from: [down, mcp-host]
  log: "nginx-1  | 2026/11/03 10:29:00 [emerg] 1#1: socket() [::]:80 failed (97: Address family not supported by protocol)\nmcp-1  | Server listening on port 3000\n"
  want: {proxy-misconfigured: fault}

- name: the kubelet's refusal is not a back end's
  from: [down, mcp-host]
  log: "{\"level\":\"info\",\"tcp\":\"127.0.0.1:9999\",\"message\":\"listening\"}\nWarning  Unhealthy  kubelet  Readiness probe failed: Get \"http://10.1.2.3:9999/healthz\": dial tcp 10.1.2.3:9999: connect: connection refused"
  want: {loopback-bind: fault}

- name: the log ends with a back end's error, wrapped and without its indentation
  from: [down]
  log: |
    ERROR Error connecting the pool of a main server.py:34
    database: could not translate host
    name "db" to address: Name or service
    not known
  want: {backend-dns: fault}

- name: the gateway refuses a stranger, and fails with the credential
  from: [down]
  evidence: {exchanges: {initialize: [{status: 502}], ping without credentials: [{status: 401}]}}
  want: {upstream-down: fault}
  says: [upstream URL]

- name: a stranger gets 502 too
  from: [down]
  evidence: {exchanges: {initialize: [{status: 502}], ping without credentials: [{status: 502}]}}
  want: {upstream-down: fault}
  omits: [upstream URL]

- name: Envoy sends HTTP to a database
  from: [down]
  evidence: &garbled {exchanges: {initialize: [{status: 502, body: "upstream connect error or disconnect/reset before headers. reset reason: protocol error"}]}}
  log: '{"method":"POST","path":"/mcp","response_code":"502","response_flags":"UPE","upstream_host":"10.0.3.4:5432"}'
  want: {upstream-down: fault}
  says: ["sends HTTP to 10.0.3.4:5432"]

- name: a server that is named after a database is none
  from: [down]
  evidence: *garbled
  log: '{"method":"POST","path":"/mcp","response_code":"502","response_flags":"UPE","upstream_cluster":"outbound|8000||redis-mcp.shop.svc"}'
  want: {upstream-down: fault}
  says: ["Most likely, the ingress's transport is http2"]

- name: the entry script goes on after a chown fails
  from: [down]
  log: |
    chown: changing ownership of '/data': Operation not permitted
    Starting shop MCP server
  want: {upstream-down: fault}

- name: a Supabase function that does not start, behind Cloudflare's CDN
  from: [down]
  evidence:
    target: {url: "https://shop.supabase.co/functions/v1/mcp"}
    exchanges: {initialize: [{status: 503, header: {server: cloudflare}, body: '{"code":"BOOT_ERROR","message":"Function failed to start (please check logs)"}'}]}
  want: {upstream-down: fault}
  says: [deno.json, Supabase dashboard]
  omits: [cloudflared, wrangler]

- name: a 503 that names a setting
  from: [down]
  evidence: {exchanges: {initialize: [{status: 503, header: {content-type: application/json}, body: '{"error":"Refused until SHOP_TOKEN has a value"}'}]}}
  want: {upstream-down: fault}
  says: [because of SHOP_TOKEN]

- name: a 503 in stock words
  from: [down]
  evidence: {exchanges: {initialize: [{status: 503, header: {content-type: application/json}, body: '{"error":"Service temporarily unavailable, please try again later"}'}]}}
  want: {upstream-down: fault}
  omits: [gives the reason]

- name: a 503 that says what the start is doing
  from: [down]
  evidence: {exchanges: {initialize: [{status: 503, body: "Warming up, loading models"}]}}
  want: {upstream-down: fault}
  says: [has not finished its start]

- name: Fly's 503 is for want of a healthy machine
  from: [down]
  evidence: {exchanges: {initialize: [{status: 503, header: {fly-request-id: 01ABC-ams}}]}}
  want: {upstream-down: fault}
  says: ["Most likely, every machine fails its health check"]
