- name: the refusal says so
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {status: 403, body: Request has expired}}}}}
  want: {artifact-link-expired: fault}

- name: the refresh fails
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {lapsed: 2026-11-03T10:00:00Z, exchange: {status: 403}, refresh: {error: no further link}}}}}
  want: {artifact-link-expired: fault}
  says: ["2026-11-03T10:00:00Z", no further link]

- name: a fresh link worked
  from: [healthy, job]
  evidence: {job: {value: {artifact: {stale: {link: old, kind: web, lapsed: 2026-11-03T10:00:00Z, exchange: {status: 403}}}}}}
  want: {artifact-link-expired: note}
  verdict: healthy

- name: a link that works past its date
  from: [healthy, job]
  evidence: {job: {value: {artifact: {lapsed: 2026-11-03T10:00:00Z}}}}
  want: {}

- name: the consumer's token has expired
  from: [healthy, job, job-unfetched]
  evidence: {job: {value: {artifact: {exchange: {status: 401, body: token expired}}}}}
  want: {artifact-private: fault}
