- name: "200"
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 200}]}}
  want: {notification-not-202: warning}

- name: an error status
  from: [healthy]
  evidence: {exchanges: {notifications/initialized: [{status: 400}]}}
  want: {method-failed: fault}
