- name: no rule admits the app
  from: [healthy, azure, cosmos]
  want: {cosmos-will-refuse: warning}
  verdict: healthy
  says: [cosmos-demo, '"$have,203.0.113.57"', --call]

- name: no way in at all
  from: [healthy, azure]
  evidence: {azure: {cosmos: {value: [{name: cosmos-demo, public_access_disabled: true}]}}}
  want: {cosmos-will-refuse: warning}
  says: [public network access disabled]

- name: a named call has succeeded
  from: [healthy, azure, cosmos]
  evidence: {calls: {value: [{tool: list_databases, purpose: named, result: text, exchange: {status: 200, answered: true}}]}}
  want: {}

- name: accounts that admit the app, or may
  from: [healthy, azure]
  evidence:
    azure:
      cosmos:
        value:
          - {name: open}
          - {name: by-range, ip_rules: [203.0.113.0/24]}
          - {name: all-of-azure, ip_rules: [0.0.0.0]}
          - {name: by-subnet, ip_rules: [192.0.2.1], vnet_filter: true}
          - {name: private, public_access_disabled: true, private_endpoint: true}
  want: {}
