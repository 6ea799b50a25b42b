- name: another account
  from: [healthy, job]
  evidence: {job: {value: {stage: retrieved, artifact: {flaws: ['it does not contain "acme"']}}}}
  want: {artifact-invalid: fault}
  says: [acme, 40 bytes of text/csv]

- name: cut short
  from: [healthy, job]
  evidence: {job: {value: {stage: succeeded, artifact: {exchange: {failure: {phase: read of the reply, kind: connection closed}}}}}}
  want: {artifact-invalid: fault}
  says: [cut short after 40 bytes]

- name: the doctor's own limit
  from: [healthy, job]
  evidence: {job: {value: {stage: succeeded, artifact: {exchange: {failure: {phase: read of the reply, kind: too large}}}}}}
  want: {artifact-unreachable: warning}
