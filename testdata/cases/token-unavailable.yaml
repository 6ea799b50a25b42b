- name: a known code
  from: [down, refused, no-token]
  evidence: {asked: {audience: "api://cases"}, token_error: "AADSTS500011: The resource principal named api://cases was not found"}
  want: {token-unavailable: warning}
  verdict: inconclusive
  symptoms: [token-missing]
  says: [no API of that name]

- name: nobody is signed in
  from: [down, refused, no-token]
  evidence: {asked: {audience: "api://cases"}, token_error: executable not found on path}
  want: {token-unavailable: warning}
  says: [az login]

- name: the token was issued
  from: [healthy]
  evidence: {asked: {audience: "api://cases"}}
  want: {}
