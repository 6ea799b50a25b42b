- name: no connection
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {status: null, failure: {phase: connect, kind: connection refused}}}}}}
  want: {artifact-unreachable: fault}

- name: this machine's proxy
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {status: null, failure: {phase: connect to the proxy, kind: failed}}}}}}
  want: {artifact-unreachable: warning}
  verdict: inconclusive
