- name: prose
  from: [healthy]
  evidence: {calls: {value: [{tool: get_item, purpose: rejection, error: Not enough evidence, exchange: &answer {status: 200, answered: true}}]}}
  want: {rejection-unhelpful: warning}
  says: [a stable error code, a missing list, next_steps]

- name: a step names a tool that is not listed
  from: [healthy]
  evidence:
    calls:
      value:
        - {tool: get_item, purpose: rejection, error: incomplete, exchange: *answer, refusal: {code: incomplete, missing: [db], next_steps: [Call find_database]}}
  want: {rejection-unhelpful: warning}
  says: [there is no find_database]

- name: one step names a tool, and another an argument
  from: [healthy]
  evidence:
    tools: {value: {tools: [{name: list_databases}, {name: get_item, arguments: [item_id]}]}}
    calls:
      value:
        - tool: get_item
          purpose: rejection
          error: incomplete
          exchange: *answer
          refusal: {code: incomplete, missing: [db], next_steps: [Call list_databases., Try again with the same item_id]}
  want: {}
  verdict: healthy
