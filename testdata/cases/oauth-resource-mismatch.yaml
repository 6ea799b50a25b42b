- name: another scheme
  from: [down, oauth]
  evidence: {oauth: {value: {resource: {resource: "http://cases.example.com/mcp"}}}}
  want: {oauth-resource-mismatch: warning}
  says: ["http://cases.example.com/mcp"]

- name: a prefix that is no parent
  from: [down, oauth]
  evidence: {oauth: {value: {resource: {resource: "https://cases.example.com/m"}}}}
  want: {oauth-resource-mismatch: warning}

- name: the origin, spelled another way
  from: [down, oauth]
  evidence: {oauth: {value: {resource: {resource: "https://Cases.example.com:443/"}}}}
  want: {oauth-resource-mismatch: note}
  says: [Claude]

- name: the URL, spelled another way
  from: [down, oauth]
  evidence:
    oauth: {value: {resource: {resource: "https://Cases.example.com:443/mcp"}}}
  want: {}

- name: a slash too many
  from: [down, oauth]
  evidence:
    oauth: {value: {resource: {resource: "https://cases.example.com/mcp/"}}}
  want: {oauth-resource-mismatch: warning}
  says: [trailing slash]

- name: a default address that was never replaced
  from: [down, oauth]
  evidence: {oauth: {value: {resource: {resource: "http://localhost:5000/"}}}}
  want: {oauth-resource-mismatch: warning}
  says: [behind the proxy, "exactly https://cases.example.com/mcp"]

- name: the path is doubled
  from: [down, oauth]
  evidence: {target: {url: "https://cases.example.com/mcp"}, oauth: {value: {resource: {resource: "https://cases.example.com/mcp/mcp"}}}}
  want: {oauth-resource-mismatch: warning}
  says: [/mcp is there twice, "set it to https://cases.example.com."]

- name: the gateway's prefix is missing
  from: [down, oauth]
  evidence: {target: {url: "https://cases.example.com/tools/mcp"}, oauth: {value: {resource: {resource: "https://cases.example.com/mcp"}}}}
  want: {oauth-resource-mismatch: warning}
  says: ["set it to https://cases.example.com/tools"]

- name: another host
  from: [down, oauth]
  evidence: {target: {url: "https://cases.example.com/mcp"}, oauth: {value: {resource: {resource: "https://www.cases.example.com/mcp"}}}}
  want: {oauth-resource-mismatch: warning}
  says: ["exactly https://cases.example.com/mcp"]

- name: the resource is an API's name
  from: [down, oauth]
  evidence: {oauth: {value: {resource: {resource: "api://cases"}}}}
  want: {oauth-resource-mismatch: warning}
  says: [belongs in the scopes]

- name: another installation's metadata accounts for the refused token
  from: [down, oauth, oauth-token, signed-in]
  evidence: {oauth: {value: {resource: {resource: "https://login.example.com/mcp"}}}}
  want: {oauth-resource-mismatch: fault}
  symptoms: [audience-mismatch, token-rejected]
  says: [users sign in there, static file, "in place of https://login.example.com"]

- name: another host with an issuer of its own leaves the issuer alone
  from: [down, oauth, oauth-token, signed-in]
  evidence: {oauth: {value: {resource: {resource: "https://old.example.org/mcp"}}}}
  want: {oauth-resource-mismatch: fault}
  symptoms: [audience-mismatch]
  omits: [authorization_servers]

- name: a token for a third party is wrong whatever the metadata says
  from: [down, oauth, oauth-token, signed-in]
  evidence:
    oauth: {value: {resource: {resource: "https://old.example.org/mcp"}}}
    token: {value: {audiences: [account]}}
  want: {oauth-resource-mismatch: warning, audience-mismatch: fault}

- name: the refused token comes before the document
  from: [down, oauth, oauth-token, signed-in]
  evidence: {asked: {clients: [claude]}, oauth: {value: {resource: {resource: "https://cases.example.com"}}}, token: {value: {audiences: []}}}
  want: {audience-mismatch: fault, oauth-resource-mismatch: fault}
  first: audience-mismatch

- name: the refused token was made out to the wrong resource
  from: [down, oauth, oauth-token, signed-in]
  evidence: {asked: {clients: [claude]}, oauth: {value: {resource: {resource: "https://cases.example.com/v1"}}}, token: {value: {audiences: ["https://cases.example.com/v1"]}}}
  want: {token-rejected: fault, oauth-resource-mismatch: fault}
  first: oauth-resource-mismatch

- name: the base URL has the path, which misplaces the issuer too
  from: [down, oauth]
  evidence:
    exchanges: {issuer metadata: [{method: GET, url: "https://cases.example.com/.well-known/oauth-authorization-server/mcp", status: 404}]}
    oauth:
      value:
        resource: {resource: "https://cases.example.com/mcp/mcp", authorization_servers: ["https://cases.example.com/mcp"]}
        issuer: null
        misplaced: https://cases.example.com/.well-known/oauth-authorization-server
  want: {oauth-resource-mismatch: warning}
  symptoms: [oauth-discovery-broken]

- name: the metadata names the path that works
  from: [healthy, oauth]
  evidence:
    target: {url: "https://cases.example.com/old"}
    server: {value: {url: "https://cases.example.com/mcp"}}
    exchanges: {initialize: [{url: "https://cases.example.com/old", status: 404, answered: false}]}
  want: {mount-moved: fault}
