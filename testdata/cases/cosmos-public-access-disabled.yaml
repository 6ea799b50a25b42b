- name: the firewall's text while public access is disabled
  from: [healthy, azure]
  evidence: {azure: {cosmos: {value: [{name: cosmos-demo, resource_group: rg-data, public_access_disabled: true, ip_rules: [192.0.2.1]}]}}}
  log: &refusal Request originated from IP 203.0.113.57 through public internet. This is blocked by your Cosmos DB account firewall settings.
  want: {cosmos-public-access-disabled: fault}
  symptoms: [cosmos-will-refuse]
  says: [cosmos-demo, --public-network-access ENABLED, '"$have,203.0.113.57"']

- name: an account without rules is not opened to everyone
  from: [healthy, azure]
  evidence: {azure: {cosmos: {value: [{name: cosmos-demo, resource_group: rg-data, public_access_disabled: true}]}}}
  log: *refusal
  want: {cosmos-public-access-disabled: fault}
  says: [private endpoint]
  omits: [ENABLED]

- name: public access is enabled
  from: [healthy, azure, cosmos]
  log: *refusal
  want: {cosmos-firewall: fault}
