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
