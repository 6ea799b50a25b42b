# Over job: one that has not ended.
job: {value: {stage: processing, state: rendering, outcome: running, artifact: null}}
