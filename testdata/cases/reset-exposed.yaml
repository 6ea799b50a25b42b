- name: the route exists, and its made-up neighbour does not
  from: [healthy]
  evidence: {exchanges: {reset route: [{method: OPTIONS, status: 405}], unknown route: [{method: OPTIONS, status: 404}]}}
  want: {reset-exposed: warning}

- name: CORS middleware answers on every path
  from: [healthy]
  evidence: {exchanges: {reset route: [{method: OPTIONS, status: 204}], unknown route: [{method: OPTIONS, status: 204}]}}
  want: {}
