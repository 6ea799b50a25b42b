- name: an hour ago
  from: [down, refused]
  evidence: &expired {token: {value: {expires: "2026-11-03T09:30:00Z"}}}
  want: {token-expired: fault}
  says: [60 min ago]

- name: not valid yet
  from: [down, refused]
  evidence: {token: {value: {not_before: "2026-11-03T10:50:00Z"}}}
  want: {token-expired: fault}
  says: [another 20 min]

- name: a few seconds of clock skew
  from: [down, refused]
  evidence: {token: {value: {not_before: "2026-11-03T10:30:05Z"}}}
  want: {token-rejected: fault}

- name: expired and accepted
  from: [healthy]
  evidence: *expired
  want: {}
