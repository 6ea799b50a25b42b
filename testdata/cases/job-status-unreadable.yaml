- name: the state is under another key
  from: [healthy, job, job-running]
  evidence: {job: {value: {outcome: unreadable, last: {mismatch: "$.status matches nothing; the result has $.phase"}}}}
  want: {job-status-unreadable: warning}
  verdict: inconclusive
  says: [$.phase, --resume J-7201]

- name: the state is read and not final
  from: [healthy, job, job-running]
  want: {job-deadline: warning}
