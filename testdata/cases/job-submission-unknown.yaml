- name: an earlier run saved no id
  from: [healthy, job, job-running]
  evidence: {job: {value: {id: "", stage: "", state: "", outcome: unanswered, inherited: true, last: null}}}
  want: {job-submission-unknown: warning}
  verdict: inconclusive
  says: ["2026-11-03T10:25:00Z", --resume ID, --new]

- name: a proxy gave up on the call
  from: [healthy, job, job-running]
  evidence: {job: {value: {id: "", stage: "", state: "", outcome: unanswered, last: {exchange: {status: 504, answered: null}}}}}
  want: {job-submission-unknown: warning}
  says: [504 Gateway Timeout]

- name: the job was validated
  from: [healthy, job]
  want: {}
  verdict: healthy
