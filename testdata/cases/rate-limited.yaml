- name: the handshake
  from: [down]
  evidence: {exchanges: {initialize: [{status: 429, header: {retry-after: "120"}}]}}
  want: {rate-limited: warning}
  verdict: inconclusive
  says: ["Retry-After: 120"]

- name: a named call
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: named, exchange: {probe: tools/call, status: 429}}]}}
  want: {rate-limited: warning}
  verdict: inconclusive
  symptoms: [tool-failed]

- name: a list fails for want of the notification
  from: [healthy]
  evidence:
    exchanges:
      notifications/initialized: [{status: 429}]
      tools/list: [{status: 200, error: {code: -32602, message: Invalid request parameters}}]
  want: {rate-limited: warning}
  verdict: inconclusive

- name: another tool's failure stands
  from: [healthy]
  evidence:
    calls:
      value:
        - {tool: get_item, purpose: named, exchange: {probe: tools/call, status: 429}}
        - {tool: list_databases, purpose: named, error: the ledger is closed, exchange: {status: 200, answered: true}}
  want: {rate-limited: warning, tool-failed: fault}

- name: only one of the extra probes
  from: [healthy]
  evidence: {exchanges: {new connection: [{status: 429}], prompts/list: [{status: 429}]}}
  want: {}
  verdict: healthy

- name: nginx turns the handshake away and lets its twin through
  from: [down]
  evidence:
    exchanges:
      initialize:
        - &limited
          status: 503
          header: {content-type: text/html}
          body: "<html> <head><title>503 Service Temporarily Unavailable</title></head> <body> <center><h1>503 Service Temporarily Unavailable</h1></center> <hr><center>nginx/1.26.3</center> </body> </html>"
      second client: [{status: 200, answered: true}]
  want: {rate-limited: warning}
  verdict: inconclusive
  says: [503 Service Temporarily Unavailable]

- name: nginx limits every path, and the health route won the race
  from: [down]
  evidence: {exchanges: {initialize: [*limited], unknown route: [*limited], health: [{status: 404, body: Not Found}]}}
  want: {rate-limited: warning}

- name: nginx turns the list of tools away
  from: [healthy]
  evidence: {exchanges: {tools/list: [*limited]}}
  want: {rate-limited: warning}
  verdict: inconclusive

- name: nginx turns a named call away
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: named, exchange: *limited}]}}
  want: {rate-limited: warning}
  symptoms: [tool-failed]

- name: nginx turns only lesser requests away
  from: [healthy]
  evidence:
    server: {value: {capabilities: [tools, prompts]}}
    exchanges: {prompts/list: [*limited], resources/list: [*limited], GET stream: [*limited], new connection: [*limited]}
    calls: {value: [{tool: list_databases, purpose: automatic, exchange: *limited}]}
  want: {}
  verdict: healthy
  not_passed: [method-failed, method-missing, get-stream-broken, session-not-shared, tool-failed]
  unchecked: [prompts/list, resources/list, The tests of sessions, The result of list_databases]

- name: nginx's page for every request
  from: [down]
  evidence: {exchanges: {initialize: [*limited], second client: [*limited], health: [*limited]}}
  want: {upstream-down: fault}

- name: nginx's page at the endpoint, and another service beside it
  from: [down]
  evidence: {exchanges: {initialize: [*limited], health: [{status: 200, body: ok}], unknown route: [{status: 404}]}}
  want: {upstream-down: fault}

- name: what nginx lets through meets a dead server
  from: [down]
  evidence: {exchanges: {initialize: [*limited], second client: [{status: 502}]}}
  want: {upstream-down: fault}

- name: a 503 of the server's own
  from: [healthy]
  evidence: {exchanges: {tools/list: [{status: 503, body: warming up}]}}
  want: {method-failed: fault}

- name: every caller counts as the proxy
  from: [down]
  evidence: {exchanges: {initialize: [{status: 429}]}}
  log: |
    ValidationError: The 'X-Forwarded-For' header is set but the Express 'trust proxy' setting is false (default).
  want: {rate-limited: fault}
  says: [all callers share one limit, trust proxy]

- name: three requests in a row are too many, even after a pause
  from: [healthy]
  evidence: &tight {exchanges: {notifications/initialized: [{status: 429}], after a pause: [{status: 200, answered: true}, {status: 429}]}}
  want: {rate-limited: warning}
  verdict: inconclusive
  says: [too tight for a handshake, burst of 10, an earlier check]

- name: and a client is refused too
  from: [healthy]
  evidence: *tight
  log: "Error POSTing to endpoint (HTTP 429): Too Many Requests"
  want: {rate-limited: fault}

- name: the limit states an allowance of two
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 429, header: {retry-after: "58", ratelimit-policy: "2;w=60"}}]}}
  want: {rate-limited: fault}
  omits: [used up]

- name: the second request is told to wait a minute
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 429, header: {retry-after: "58"}}]}}
  want: {rate-limited: warning}

- name: a roomy allowance that has just run out
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 429, header: {retry-after: "58", ratelimit-policy: "100;w=900"}}]}}
  want: {rate-limited: warning}
  verdict: inconclusive

- name: only our parallel request met the limit
  from: [healthy]
  evidence: {exchanges: {server/discover: [{status: 429}], after a pause: [{status: 200, answered: true}, {status: 200, answered: true}, {status: 200, answered: true}]}}
  want: {}
  verdict: healthy

- name: nginx allows no burst
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [*limited], after a pause: [*limited]}}
  want: {rate-limited: warning}
  says: [burst=20 nodelay]

- name: a limit shuts out the session of a watch
  from: [healthy, watched]
  evidence: {watch: {samples: 2, throttled: 148, limit: {probe: ping, status: 429}}}
  want: {rate-limited: warning}
  verdict: inconclusive
  says: [148 of 150 samples, one limiter]

- name: a limit takes a few samples of a watch
  from: [healthy, watched]
  evidence: {watch: {throttled: 20, limit: {probe: ping, status: 429}}}

- name: a limit shuts out a watch that is faster than any agent
  from: [healthy, watched]
  evidence: {watch: {every: 50000000, samples: 2, throttled: 148, limit: {probe: ping, status: 429}}}
