- name: the root is no object
  from: [healthy]
  evidence: {tools: {value: {tools: [{name: list_databases}, {name: tag_cases, schema_error: inputSchema is of type array}]}}}
  want: {tool-schema-invalid: fault}
  says: [tag_cases, of type array]

- name: valid, though some clients refuse it
  from: [healthy]
  evidence: {tools: {value: {tools: [{name: list_databases, bare_arrays: [/properties/tags]}]}}}
  want: {tool-schema-unsupported: warning}
