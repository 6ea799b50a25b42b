- name: "200"
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 200}]}}
  want: {notification-not-202: warning}

- name: an error status
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 400}]}}
  want: {method-failed: fault}

- name: "200 names the client that minds"
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 200}]}}
  want: {notification-not-202: warning}
  clients: {codex: blocked, claude: ok}

- name: "204 names none"
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 204}]}}
  want: {notification-not-202: warning}
  clients: {codex: ok}

- name: an error in answer
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 200, error: {code: -32600, message: Invalid Request}}]}}
  want: {notification-not-202: warning}
  says: [JSON-RPC error, without an id]
  clients: {codex: ok, copilot-studio: degraded}

- name: a stream in answer may hold an error
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 200, header: {content-type: text/event-stream}}]}}
  want: {notification-not-202: warning}
  clients: {codex: blocked, copilot-studio: degraded}

- name: a client's line names the notification
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 200}]}}
  log_name: client.log
  log: Transport channel closed, when send initialized notification
  want: {notification-not-202: fault}

- name: a client that is not known to mind an error fails at that very step
  from: [healthy]
  evidence:
    asked: {clients: [codex]}
    exchanges: {notifications/initialized: [{status: 200, error: {code: -32601, message: No such method}}]}
  log_name: client.log
  log: Transport channel closed, when send initialized notification
  want: {notification-not-202: fault}
  says: [without an id]

- name: that client fails at an earlier step
  from: [healthy]
  evidence:
    asked: {clients: [codex]}
    exchanges: {notifications/initialized: [{status: 200, error: {code: -32601, message: No such method}}]}
  log_name: client.log
  log: Transport channel closed, when send initialize request
  want: {notification-not-202: note, client-failed: warning}
