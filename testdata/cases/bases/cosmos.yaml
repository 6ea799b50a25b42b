# The account that the app's settings name. Its one rule admits somebody else.
azure:
  cosmos:
    value:
      - {name: cosmos-demo, resource_group: rg-data, subscription: 11111111-1111-4111-8111-111111111111, ip_rules: [192.0.2.0/24]}
