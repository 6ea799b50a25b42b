- name: a 307 that ends well
  from: [healthy, moved]
  evidence: {exchanges: {initialize: [{status: 200, answered: true, redirects: [{status: 307, location: "https://cases.example.com/mcp/"}]}]}}
  want: {slash-redirect: warning}
  verdict: healthy
  says: [/mcp redirects to /mcp/]

- name: only the other slash form redirects
  from: [healthy]
  evidence: {exchanges: {other slash form: [{status: 307, redirects: [{status: 307, location: /mcp, refused: not wanted}]}]}}
  want: {}
