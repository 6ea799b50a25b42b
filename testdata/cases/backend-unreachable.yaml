# How any of the errors of a back end is weighed. The wordings are tested beside their rules.
- name: it says who, how often and since when
  from: [healthy]
  rows:
    - {ago: 10m, revision: ca-mcp--0000007, text: "INFO:     Uvicorn running on http://0.0.0.0:8080 (Press CTRL+C to quit)"}
    - {ago: 9m, revision: ca-mcp--0000007, count: 40, text: &refused "ERROR Error calling tool 'get_item': Error 111 connecting to cache:6379. Connection refused."}
    - {ago: 1m, revision: ca-mcp--0000007, text: "ERROR Error calling tool 'get_cart': Error 111 connecting to cache:6379. Connection refused."}
  want: {backend-unreachable: fault}
  says: ["get_cart and get_item cannot connect to Redis at cache:6379", "41 times since 10:21, when this revision started"]

- name: two back ends are two causes
  from: [healthy]
  rows:
    - {ago: 2m, count: 5, text: *refused}
    - {ago: 1m, count: 5, text: "ERROR Error calling tool 'search': connect ECONNREFUSED 10.0.4.7:5432"}
  want: {backend-unreachable: fault}
  says: ["get_item cannot connect to Redis", "search cannot connect to PostgreSQL"]

- name: twice is rare
  from: [healthy]
  rows: [{ago: 1m, count: 2, text: *refused}]
  want: {backend-unreachable: warning}
  says: [rare so far]

- name: so is under 1% of the requests
  from: [healthy]
  rows:
    - {ago: 5m, count: 3, text: *refused}
    - {ago: 1m, count: 400, text: 'INFO:     10.0.0.9:51234 - "POST /mcp HTTP/1.1" 200 OK'}
  want: {backend-unreachable: warning}
  says: [under 1%]

- name: once is enough when it explains a masked call that the doctor chose
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: automatic, exchange: {status: 200, answered: true}, error: "Error calling tool 'get_item'"}]}}
  rows: [{ago: 1m, text: *refused}]
  want: {backend-unreachable: fault}
  symptoms: [tool-failed]

- name: a good call lowers it
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: named, exchange: {status: 200, answered: true}, result: text}]}}
  rows: [{ago: 1m, count: 6, text: *refused}]
  want: {backend-unreachable: warning}
  says: [6 times, has just answered well]

- name: a retry
  from: [healthy]
  rows: [{ago: 1m, count: 9, text: "ERROR Retrying in 2 s: connect ECONNREFUSED 10.0.4.7:5432"}]
  want: {backend-unreachable: warning}
  says: [no call is known to have failed]

- name: a wait that ended in a connection
  from: [healthy]
  rows:
    - {ago: 2m, count: 9, text: 'level=ERROR msg="database ping" err="dial tcp 10.0.4.7:5432: connect: connection refused"'}
    - {ago: 1m, text: 'level=INFO msg="connected to database"'}
  want: {backend-unreachable: warning}

- name: another replica's boot does not make it history
  from: [healthy]
  rows:
    - {ago: 2m, replica: a, count: 5, text: *refused}
    - {ago: 1m, replica: b, text: &boot "INFO:     Started server process [1]"}
  want: {backend-unreachable: fault}

- name: its own replica's boot does
  from: [healthy]
  rows:
    - {ago: 2m, replica: a, count: 5, text: *refused}
    - {ago: 1m, replica: a, text: *boot}
  want: {backend-unreachable: warning}
  says: [before the newest boot]

- name: a pool's time-out is its symptom
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: named, exchange: {status: 200, answered: true}, error: "couldn't get a connection after 30.00 sec"}]}}
  rows: [{ago: 1m, count: 4, text: "WARNING error connecting in 'pool-1': connection to server at \"db\", port 5432 failed: Connection refused"}]
  want: {backend-unreachable: fault}
  symptoms: [backend-exhausted, tool-failed]

- name: a full pool of another dependency is not
  from: [healthy]
  rows:
    - {ago: 2m, count: 4, text: *refused}
    - {ago: 1m, count: 4, text: "ERROR Error calling tool 'search': psycopg_pool.PoolTimeout: couldn't get a connection after 30.00 sec"}
  want: {backend-unreachable: fault, backend-exhausted: fault}

- name: a gateway's page is not the server's error
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: named, exchange: {status: 400, body: "upstream says: connection refused"}}]}}
  want: {tool-failed: fault}
  omits: [cannot connect]

- name: a result that is an error without isError
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: named, disguised: true, exchange: {status: 200, answered: true}, error: "Error: connect ECONNREFUSED 10.0.4.7:5432"}]}}
  want: {backend-unreachable: fault}

- name: one that no rule explains
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: named, arguments: [id], disguised: true, exchange: {status: 200, answered: true}, error: "Error: the ledger is closed"}]}}
  want: {tool-failed: warning}

- name: a reset that nothing traces to a back end may be a client's
  from: [healthy]
  rows: [{ago: 1m, count: 9, text: "Error: read ECONNRESET"}]
  want: {backend-dropped: warning}

- name: the caller chose the address
  from: [healthy]
  rows: [{ago: 1m, count: 9, text: "ERROR Error calling tool 'fetch_url': [Errno 111] Connection refused"}]
  want: {logged-exception: warning}

- name: an error that repeats with no exit is not said to end the process
  from: [down]
  log: |
    Redis client error: connect ECONNREFUSED 10.0.3.4:6379
    Redis client error: connect ECONNREFUSED 10.0.3.4:6379
  want: {backend-unreachable: fault}
  says: [may be why nothing serves]
  omits: [stops the server, crashes with]

- name: an error at which the server gives up is said to stop it
  from: [down]
  log: |
    Failed to start: Redis: connect ECONNREFUSED 10.0.3.4:6379
  want: {backend-unreachable: fault}
  says: [stops the server at start]

- name: a tool hides it behind an empty result
  from: [healthy]
  evidence: &empty {calls: {value: [{tool: get_item, purpose: named, arguments: [id], empty: true, exchange: {status: 200, answered: true}}]}}
  log: "ERROR lookup gave up: connect ECONNREFUSED 10.0.4.7:5432"
  want: {backend-unreachable: warning}
  symptoms: [tool-hides-error]
  says: [returned an empty result]

- name: the store was not reached at start
  from: [healthy]
  evidence: *empty
  log: &start |
    INFO:     Started server process [1]
    WARNING:shop:Could not connect to Qdrant at qdrant:6333, falling back to an in-memory store
    INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)
  want: {backend-unreachable: warning}
  symptoms: [tool-hides-error]

- name: the same start, and the result holds data
  from: [healthy]
  log: *start
  want: {backend-unreachable: warning}
  omits: [empty result]

- name: an empty result beside a quiet log
  from: [healthy]
  evidence: *empty
  log: "INFO looked up item 7"
  want: {tool-hides-error: note}

- name: the stand-in is for a part that holds no data
  from: [healthy]
  evidence: *empty
  log: |
    INFO:     Started server process [1]
    WARNING:shop:Could not connect to Redis at redis:6379, falling back to an in-memory rate limiter
    INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)
  want: {backend-unreachable: warning}
  omits: [empty result]

- name: the wrapper's words are followed by a reason that is not the network's
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: named, error: "Connection attempt failed: the tenant's licence seat was withdrawn", exchange: {status: 200, answered: true}}]}}
  want: {backend-unreachable: fault}
  says: [possible, "gives as its reason"]
  omits: [Most likely]

- name: they are followed by the network's
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: named, error: "Connection attempt failed: the peer never responded to us", exchange: {status: 200, answered: true}}]}}
  want: {backend-unreachable: fault}
  omits: ["gives as its reason"]
