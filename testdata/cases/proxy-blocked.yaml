- name: the tunnel is refused
  from: [down]
  evidence: {exchanges: {initialize: [{failure: {phase: connect to the proxy, kind: failed, detail: 502 Bad Gateway}}]}}
  want: {proxy-blocked: warning}
  verdict: inconclusive
  says: [502 Bad Gateway]

- name: the proxy wants its own sign-in
  from: [down]
  evidence: {exchanges: {initialize: [{status: 407}]}}
  want: {proxy-blocked: warning}

- name: Squid answers a plain request itself
  from: [down]
  evidence: {exchanges: {initialize: [{status: 503, header: {x-squid-error: ERR_CONNECT_FAIL 111}}]}}
  want: {proxy-blocked: warning}

- name: the same status from inside the tunnel
  from: [down]
  want: {upstream-down: fault}
