- name: without Resource Manager
  log: &failure "ClientAuthenticationError: DefaultAzureCredential failed to retrieve a token from the included credentials."
  want: {managed-identity: fault}
  says: [set AZURE_CLIENT_ID]

- name: the app has no identity
  from: [healthy, azure]
  log: "AggregateAuthenticationError: ChainedTokenCredential authentication failed."
  want: {managed-identity: fault}
  says: [has no managed identity, --system-assigned]

- name: a user-assigned identity that is not named
  from: [healthy, azure]
  evidence: {azure: {app: {identities: &own [{client_id: 77777777-7777-4777-8777-777777777777, principal_id: p}]}}}
  log: "Azure.Identity.AuthenticationFailedException: ManagedIdentityCredential authentication failed: Unable to load the proper Managed Identity."
  want: {managed-identity: fault}
  says: [is not set, AZURE_CLIENT_ID=77777777-7777-4777-8777-777777777777]

- name: a client id beside a system-assigned identity
  from: [healthy, azure]
  evidence: {azure: {app: {identities: [{principal_id: p}]}}, deployment: {value: {containers: &named [{name: mcp, settings: {AZURE_CLIENT_ID: {value: 77777777-7777-4777-8777-777777777777}}}]}}}
  log: *failure
  want: {managed-identity: fault}
  says: [none of the app's identities, unset AZURE_CLIENT_ID]

- name: the setting is right
  from: [healthy, azure]
  evidence: {azure: {app: {identities: *own}}, deployment: {value: {containers: *named}}}
  log: *failure
  want: {managed-identity: fault}
  says: [agrees, revision restart]

- name: a later link of the chain succeeds
  log: |
    DEBUG: ManagedIdentityCredential.get_token failed: ManagedIdentityCredential authentication unavailable, no response from the IMDS endpoint.
    INFO: DefaultAzureCredential acquired a token from AzureCliCredential
  want: {}

- name: the setting is a secret, so its value is unknown
  from: [healthy, azure]
  evidence: {azure: {app: {identities: *own}}, deployment: {value: {containers: [{name: mcp, settings: {AZURE_CLIENT_ID: {hidden: true}}}]}}}
  log: *failure
  want: {managed-identity: fault}
  omits: [not set]

- name: of several containers, the one with the setting is compared
  from: [healthy, azure]
  evidence: {azure: {app: {identities: [{principal_id: p}]}}, deployment: {value: {containers: [{name: proxy}, {name: mcp, settings: {AZURE_CLIENT_ID: {value: 77777777-7777-4777-8777-777777777777}}}]}}}
  log: Unable to load the proper Managed Identity.
  want: {managed-identity: fault}
  says: [AZURE_CLIENT_ID is 7777]

- name: an empty AZURE_CLIENT_ID is not an unset one
  from: [healthy, azure]
  evidence:
    deployment: {value: {containers: [{name: mcp, settings: {AZURE_CLIENT_ID: {}}}]}}
    azure: {app: {identities: [{principal_id: 66666666-6666-4666-8666-666666666666}]}}
    calls: &no-token {value: [{tool: list_databases, purpose: named, error: DefaultAzureCredential failed to retrieve a token, exchange: {status: 200, answered: true}}]}
  want: {managed-identity: fault}
  says: [set but empty, take the empty variable out]

- name: a web app without an identity
  from: [healthy]
  evidence: {deployment: {value: {platform: app-service, name: app-mcp}}, azure: {app: {name: app-mcp, resource_group: rg-demo}}, calls: *no-token}
  want: {managed-identity: fault}
  says: [has no managed identity, az webapp identity assign -g rg-demo -n app-mcp]

- name: the lines of a credential chain are one error, which ends the process
  from: [down]
  log: |
    AggregateAuthenticationError: ChainedTokenCredential authentication failed.
    CredentialUnavailableError: EnvironmentCredential is unavailable.
    CredentialUnavailableError: ManagedIdentityCredential: Authentication failed.
    CredentialUnavailableError: Azure CLI could not be found.
        at async DefaultAzureCredential.getToken (/app/node_modules/@azure/identity/dist/chain.js:52:27)
        at async openLedger (/app/dist/ledger.js:12:9)

    Node.js v22.16.0
  want: {managed-identity: fault}
  symptoms: [boot-crash]

- name: an error after an aggregate's frames is its own
  from: [healthy]
  log: |
    AggregateAuthenticationError: ChainedTokenCredential authentication failed.
        at async openLedger (/app/dist/ledger.js:12:9)
    ShelfError: the shelves are out of step
        at count (/app/dist/shelves.js:4:2)
  want: {managed-identity: fault, logged-exception: warning}
