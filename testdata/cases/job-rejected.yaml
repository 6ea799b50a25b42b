- name: the tool refuses
  from: [healthy, job, job-running]
  evidence: {job: {value: {id: "", stage: "", state: "", outcome: rejected, last: {to: tools/call export_report, error: the period is not closed}}}}
  want: {job-rejected: fault}
  says: [export_report refused, not closed]

- name: the id is under another key
  from: [healthy, job, job-running]
  evidence: {job: {value: {id: "", stage: "", state: "", outcome: rejected, last: {to: tools/call export_report, mismatch: "$.job_id matches nothing; the result has $.id"}}}}
  want: {job-rejected: fault}
  says: [the result has $.id, --resume ID]

- name: the call never left this machine
  from: [healthy, job, job-running]
  evidence: {job: {value: {id: "", stage: "", state: "", outcome: rejected, last: {exchange: {status: null, answered: null, failure: {phase: connect, kind: connection refused}}}}}}
  want: {job-rejected: fault}
  says: [never reached]

- name: a rate limit proves nothing
  from: [healthy, job, job-running]
  evidence: {job: {value: {id: "", stage: "", state: "", outcome: rejected, last: {exchange: {status: 429, answered: null}}}}}
  want: {job-rejected: warning}
  verdict: inconclusive

- name: a known error is the cause
  from: [healthy, job, job-running]
  evidence: {job: {value: {id: "", stage: "", state: "", outcome: rejected, last: {error: "No module named 'aiohttp'"}}}}
  want: {missing-aiohttp: fault}
