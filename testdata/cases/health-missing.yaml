- name: a platform probe's path gives 404
  from: [healthy, azure]
  evidence: &probed {exchanges: {platform probe: [{method: GET, url: "https://ca-mcp.example.com/healthz", status: 404}]}}
  want: {health-missing: warning}
  says: [/healthz]

- name: the probe is the pending revision's
  from: [healthy, azure, pending-rollout]
  evidence: *probed
  want: {rollout-pending: warning}

- name: Foundry's convention
  from: [healthy]
  evidence: {asked: {clients: [foundry]}, exchanges: {health: [{method: GET, status: 404}]}}
  want: {health-missing: note}

- name: a check on loopback keeps getting 404
  from: [healthy]
  log: |
    INFO:     127.0.0.1:40 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     127.0.0.1:41 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     127.0.0.1:42 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     127.0.0.1:43 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     127.0.0.1:44 - "GET /health HTTP/1.1" 404 Not Found
  want: {health-missing: warning}
  says: [keeps asking for /health]

- name: five runs of the doctor did
  from: [healthy]
  log: |
    INFO:     127.0.0.1:40 - "POST /mcp?mcpdoctor=begin HTTP/1.1" 200 OK
    INFO:     127.0.0.1:50 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     127.0.0.1:41 - "POST /mcp?mcpdoctor=begin HTTP/1.1" 200 OK
    INFO:     127.0.0.1:51 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     127.0.0.1:42 - "POST /mcp?mcpdoctor=begin HTTP/1.1" 200 OK
    INFO:     127.0.0.1:52 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     127.0.0.1:43 - "POST /mcp?mcpdoctor=begin HTTP/1.1" 200 OK
    INFO:     127.0.0.1:53 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     127.0.0.1:44 - "POST /mcp?mcpdoctor=begin HTTP/1.1" 200 OK
    INFO:     127.0.0.1:54 - "GET /health HTTP/1.1" 404 Not Found
  want: {}

- name: a scanner does
  from: [healthy]
  log: |
    INFO:     203.0.113.9:40 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     203.0.113.9:41 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     203.0.113.9:42 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     203.0.113.9:43 - "GET /health HTTP/1.1" 404 Not Found
    INFO:     203.0.113.9:44 - "GET /health HTTP/1.1" 404 Not Found
  want: {}
