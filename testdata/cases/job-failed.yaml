- name: the error and the partial file are kept
  from: [healthy, job, job-running]
  evidence: {job: {value: {outcome: failed, state: failed, last: {error: out of disk at row 90211}, partial: "https://files.example.com/part-1.csv?sig=c2lnbmVkLWxpbmstN2YzYTljMWU"}}}
  want: {job-failed: fault}
  says: [row 90211, part-1.csv]
  omits: [c2lnbmVk]

- name: the job's own lines are cited
  from: [healthy, job, job-running]
  evidence: {job: {value: {outcome: failed, state: failed}}}
  log: |
    worker took J-7201
    worker took J-72015
    INFO: 10.0.0.4:5 - "GET /operations/J-7201 HTTP/1.1" 200 OK
    J-7201 gave up at row 9
  want: {job-failed: fault}
  says: ["app.log:1", gave up at row 9]
  omits: [J-72015, /operations]

- name: a short id is not any number
  from: [healthy, job, job-running]
  evidence: {job: {value: {id: "7", outcome: failed, state: failed}}}
  log: |
    7 workers are up
    job 7 gave up
  want: {job-failed: fault}
  says: [job 7 gave up]
  omits: [workers]

- name: the terminal error is a known one
  from: [healthy, job, job-running]
  evidence: {job: {value: {outcome: failed, state: failed, last: {error: "Request originated from IP 203.0.113.57 through public internet. This is blocked by your Cosmos DB account firewall settings."}}}}
  want: {cosmos-firewall: fault}

- name: the job gives no reason, and the log has one
  from: [healthy, job, job-running]
  evidence: {job: {value: {outcome: failed, state: failed, last: {error: worker crashed}}}}
  log: |
    Request originated from IP 203.0.113.57 through public internet. This is blocked by your Cosmos DB account firewall settings.
  want: {cosmos-firewall: fault}

- name: a known error beside a line on the job
  from: [healthy, job, job-running]
  evidence: {job: {value: {outcome: failed, state: failed, last: {error: no rows could be read}}}}
  log: |
    worker took J-7201
    Request originated from IP 203.0.113.57 through public internet. This is blocked by your Cosmos DB account firewall settings.
  want: {cosmos-firewall: fault}

- name: a known error that has nothing to do with the job
  from: [healthy, job, job-running]
  evidence: {job: {value: {outcome: failed, state: failed, last: {error: out of disk at row 90211}}}}
  log: |
    Request originated from IP 203.0.113.57 through public internet. This is blocked by your Cosmos DB account firewall settings.
  want: {cosmos-firewall: fault, job-failed: fault}

- name: it stopped because it was asked to
  from: [healthy, job, job-running]
  evidence: {job: {value: {outcome: cancelled, state: cancelled, cancellation: {exchange: {status: 200}}}}}
  want: {}
  verdict: healthy
