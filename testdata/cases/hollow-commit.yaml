- name: the tool accepts
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: rejection, result: "text, 9 bytes", exchange: {status: 200, answered: true}}]}}
  want: {hollow-commit: fault}

- name: the tool asks for more input
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: rejection, unfinished: true, exchange: {status: 200, answered: true}}]}}
  want: {}

- name: a crash is no refusal
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: rejection, exchange: {status: 500}}]}}
  want: {tool-failed: fault}
