- name: the id, the state and the command that resumes
  from: [healthy, job, job-running]
  want: {job-deadline: warning}
  verdict: inconclusive
  says: [J-7201 is still rendering, "--contract 'month end.yaml' --resume J-7201", --cancel]

- name: the cap on checks
  from: [healthy, job, job-running]
  evidence: {job: {value: {checks: 200, asked: {can_cancel: null}}}}
  want: {job-deadline: warning}
  says: [max_checks]
  omits: [--cancel]

- name: the polls fail
  from: [healthy, job, job-running]
  evidence: {job: {value: {last: {exchange: {status: 503, answered: null}}}}}
  want: {job-deadline: warning}
  says: [last seen rendering, 503 Service Unavailable]

- name: a hostile id stays one word
  from: [healthy, job, job-running]
  evidence: {job: {value: {id: "x; rm -rf y"}}}
  want: {job-deadline: warning}
  says: ["--resume 'x; rm -rf y'"]

- name: the job was validated
  from: [healthy, job]
  want: {}

- name: a job that has not ended may still fail
  from: [healthy, job, job-running]
  want: {job-deadline: warning}
  passed: [job-rejected]
  not_passed: [job-failed, job-lost]
