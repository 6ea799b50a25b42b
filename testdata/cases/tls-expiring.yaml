- name: in five days
  from: [healthy]
  evidence: {exchanges: {initialize: [{status: 200, answered: true, certificate_expires: "2026-11-08T10:30:00Z"}]}}
  want: {tls-expiring: warning}
  says: [in 5 days]

- name: expired, under --insecure
  from: [healthy]
  evidence: {exchanges: {initialize: [{status: 200, answered: true, certificate_expires: "2026-11-01T00:00:00Z"}]}}
  want: {tls-expiring: warning}
  says: [has expired]

- name: in fifteen days
  from: [healthy]
  evidence: {exchanges: {initialize: [{status: 200, answered: true, certificate_expires: "2026-11-18T10:30:00Z"}]}}
  want: {}
