- name: the old revision answers meanwhile
  from: [healthy, azure, pending-rollout]
  want: {rollout-pending: warning}
  verdict: inconclusive
  says: [ca-mcp--0000008, came from ca-mcp--0000007, --wait]

- name: nobody answers meanwhile
  from: [down, azure, pending-rollout]
  want: {rollout-pending: warning}
  verdict: inconclusive

- name: the rollout is over
  from: [healthy, azure]
  want: {}
  verdict: healthy

- name: a first revision that the ingress does not know yet
  from: [down, unavailable, azure, pending-rollout]
  want: {rollout-pending: warning}
