- name: no link
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {link: null, kind: null, to: null, exchange: null, mismatch: "$.download_url matches nothing; the result has $.status"}}}}
  want: {artifact-missing: fault}
  says: [gave no link, the result has $.status]

- name: nothing behind the link
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {status: 404}}}}}
  want: {artifact-missing: fault}
  says: [after 30 s, --resume J-7201]

- name: deleted
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {status: 410}}}}}
  want: {artifact-missing: fault}
  says: [deleted]

- name: an unknown MCP resource
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {link: "report://J-7201", kind: resource, exchange: {error: {code: -32002, message: Resource not found}}}}}}
  want: {artifact-missing: fault}

- name: past its date
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {lapsed: 2026-11-03T10:00:00Z, exchange: {status: 404}}}}}
  want: {artifact-link-expired: fault}

- name: a file that is not there is not known to be valid
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {status: 404}}}}}
  want: {artifact-missing: fault}
  not_passed: [artifact-invalid, artifact-link-expired, artifact-private]
