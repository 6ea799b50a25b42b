- name: only the lower case works, and another method fails by itself
  from: [healthy]
  evidence:
    server: {value: {capabilities: [logging, prompts, tools]}}
    exchanges:
      logging/setLevel: [{status: 200, error: {code: -32601}}]
      logging/setlevel: [{status: 200, answered: true}]
      prompts/list: [{status: 500}]
  want: {setlevel-case: fault, method-failed: fault}
  symptoms: [method-failed]

- name: neither works
  from: [healthy]
  evidence:
    server: {value: {capabilities: [logging, tools]}}
    exchanges: {logging/setLevel: [{status: 200, error: {code: -32601}}], logging/setlevel: [{status: 200, error: {code: -32602}}]}
  want: {method-failed: fault}
