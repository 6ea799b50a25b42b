- name: a logged 429
  from: [healthy]
  log: "CosmosHttpResponseError: (TooManyRequests) Request rate is large. More Request Units may be needed, so no changes were made."
  want: {cosmos-throttled: warning}
  verdict: healthy

- name: somebody else's 429
  from: [healthy]
  log: 'INFO: HTTP Request: POST https://api.example.com/ "HTTP/1.1 429 Too Many Requests"'
  want: {}
