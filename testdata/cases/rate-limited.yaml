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
