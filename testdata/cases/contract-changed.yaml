- name: an expected tool is gone
  from: [healthy]
  evidence: {asked: {expect_tools: [purge]}, baseline: {tools: {value: {tools: [{name: purge}]}}}}
  want: {contract-changed: fault}
  symptoms: [tool-missing]
  says: [purge is gone]

- name: a call fails for want of a new argument
  from: [healthy]
  evidence:
    baseline: {tools: {value: {tools: [{name: get_item}]}}}
    calls: {value: [{tool: get_item, purpose: named, error: id is required, exchange: {status: 200, answered: true}}]}
  want: {contract-changed: fault}
  symptoms: [tool-failed]
  says: [get_item now needs id]

- name: additions and a new version
  from: [healthy]
  evidence:
    baseline: {server: {value: {version: 3.1.0}}, tools: {value: {tools: [{name: get_item}]}}}
    tools: {value: {tools: [{name: get_item, arguments: [region]}, {name: list_databases}]}}
  want: {contract-changed: note}
  says: [3.1.0 became 3.2.4, now accepts region, list_databases is new]

- name: a partial list proves nothing gone
  from: [healthy]
  evidence: {baseline: {tools: {value: {partial: true, tools: [{name: purge}]}}}, tools: {value: {partial: true}}}
  want: {}

- name: the server is down
  from: [down]
  evidence: {baseline: {tools: {value: {tools: [{name: purge}]}}}}
  want: {upstream-down: fault}
