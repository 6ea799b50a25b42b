- name: a path
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {link: /tmp/report.csv, kind: local, to: null, exchange: null}}}}
  want: {artifact-private: fault}
  says: [/tmp/report.csv]

- name: a private address
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {status: null, failure: {phase: connect, kind: private address not dialled}}}}}}
  want: {artifact-private: fault}
  says: [not dialled]

- name: refused
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {status: 403}}}}}
  want: {artifact-private: fault}
  says: [headers_env]

- name: a sign-in page
  from: [healthy, job]
  evidence: {job: {value: {stage: retrieved, artifact: {flaws: [it is HTML], exchange: {redirects: [{status: 302, location: "https://login.microsoftonline.com/x/oauth2/authorize"}]}}}}}
  want: {artifact-private: fault}
  says: [sign-in page]

- name: the store is down
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {status: 503}}}}}
  want: {artifact-unreachable: fault}

- name: a cluster's own name, which the proxy cannot reach
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {url: "http://minio:9000/report.csv", status: null, failure: {phase: connect to the proxy, kind: failed}}}}}}
  want: {artifact-private: fault}
  says: [only the server's network knows]
