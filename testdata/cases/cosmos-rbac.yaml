- name: the principal has no data role
  from: [healthy, azure]
  evidence: {azure: {cosmos: {value: [{name: cosmos-demo, resource_group: rg-data}, {name: cosmos-other, resource_group: rg-other}]}}}
  log: >-
    CosmosHttpResponseError: (Forbidden) Request blocked by Auth cosmos-demo : Request is blocked because principal
    [66666666-6666-4666-8666-666666666666] does not have required RBAC permissions to perform action
    [Microsoft.DocumentDB/databaseAccounts/readMetadata] on resource [/].
  want: {cosmos-rbac: fault}
  says: [allows readMetadata, -g rg-data --account-name cosmos-demo, --principal-id 66666666-6666-4666-8666-666666666666]

- name: the .NET client, with a principal that is no GUID
  log: >-
    Microsoft.Azure.Cosmos.CosmosException : Response status code does not indicate success: Forbidden (403); Substatus: 5301; Reason: (Request blocked by Auth
    cosmos-cases : Request for Read DatabaseAccount is blocked because principal [$(id)] does not have required RBAC permissions to perform action
    [Microsoft.DocumentDB/databaseAccounts/readMetadata] on any scope.
  want: {cosmos-rbac: fault}
  says: [--account-name cosmos-cases, --principal-id PRINCIPAL_ID]

- name: no role lets a token create a database
  log: "Error: Request blocked by Auth cosmos-demo : The given request [POST /dbs] cannot be authorized by AAD token in data plane."
  want: {cosmos-rbac: fault}
  says: [POST /dbs, no role helps]
  omits: [role assignment]

- name: another service's roles
  log: "INFO: the caller does not have required RBAC permissions on the vault, so the cache is off"
  want: {}
