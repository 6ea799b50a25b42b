package rules

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	cosmosNoRole = signature("cosmos-no-role",
		`(?:principal \[(?P<principal>[^\]]*)\] )?does not have (?:the )?required RBAC permissions(?: to perform action \[(?P<action>Microsoft\.DocumentDB[\w/*]*)\])?|`+
			`(?:request \[(?P<request>[^\]]{1,80})\] )?(?P<management>cannot be authorized by AAD token in (?:the )?data plane)`,
		"RBAC permissions", "by AAD token")
	cosmosKeysOff    = signature("cosmos-keys-off", "", "Local Authorization is disabled")
	cosmosQueryKwarg = signature("cosmos-query-kwarg", `unexpected keyword argument \\?'enable_cross_partition_query`, "enable_cross_partition_query")
	cosmosThrottling = signature("cosmos-throttling", "", "Request rate is large", "cosmosdb-error-429", "(429); Substatus: 3200")
)

var cosmosRules = []Rule{
	{
		ID: "cosmos-rbac", Layer: Tools, Severity: Fault,
		Title: "Cosmos DB refuses the server's identity",
		Cause: "Cosmos DB has data roles of its own, which the portal's Owner and Contributor do not include. " +
			"No data role lets a token create or delete databases and containers.",
		Proof:      "Cosmos DB's RBAC message (substatus 5300 to 5302) in a tool's error or in the log, from which the principal is taken.",
		LookAlikes: "The firewall answers 403 too (cosmos-firewall). With managed-identity there is no token at all.",
		Fix:        "Assign a Cosmos DB data role to the identity's principal id. Create databases and containers at deployment, not in the server.",
		Explains:   brokenByError,
		check:      onError(cosmosNoRole, byHand, judgeCosmosRole),
	},
	{
		ID: "cosmos-key-auth-disabled", Layer: Tools, Severity: Fault,
		Title:      "Cosmos DB takes no account keys",
		Cause:      "The server signs in with a key or connection string, and the account accepts only Entra tokens, often by policy.",
		Proof:      "\"Local Authorization is disabled\" in a tool's error or in the log.",
		LookAlikes: "A wrong or rotated key is a 401 too, with another message.",
		Fix:        "Build the Cosmos client with DefaultAzureCredential, and assign a data role to the app's identity.",
		Explains:   brokenByError,
		check:      onError(cosmosKeysOff, byHand, judgeCosmosKeys),
	},
	{
		ID: "cosmos-query-kwarg", Layer: Tools, Severity: Fault,
		Title:      "The async Cosmos client rejects enable_cross_partition_query",
		Cause:      "azure.cosmos.aio passes this argument of the synchronous client on to aiohttp, so queries fail while point reads work.",
		Proof:      "The TypeError about enable_cross_partition_query in a tool's error or in the log.",
		LookAlikes: "It is often blamed on azure-cosmos 4.15, but older versions fail alike, so a pin does not help.",
		Fix:        "Remove enable_cross_partition_query from each query_items call: the async client queries across partitions by default.",
		Explains:   brokenByError,
		check: onError(cosmosQueryKwarg, byDeploy, func(c *Case, seen sighting) *Finding {
			return found("%s passes enable_cross_partition_query, which the async Cosmos client does not take", seen.who()).
				do("Remove the argument from each query_items call, then deploy; a version pin does not help", c.redeploy())
		}),
	},
	{
		ID: "cosmos-throttled", Layer: Tools, Severity: Warning,
		Title:      "Cosmos DB throttles the server",
		Cause:      "The requests use more request units than are provisioned, overall or on one partition.",
		Proof:      "Cosmos DB's 429 message in a tool's error or in the log. It is a fault when it fails a named call.",
		LookAlikes: "A gateway's 429 (rate-limited) comes before the server is reached.",
		Fix:        "Raise the container's throughput or turn on autoscale, and give queries a partition key.",
		Explains:   []ID{"tool-failed", "tool-slow"},
		check: onError(cosmosThrottling, byHand, func(_ *Case, seen sighting) *Finding {
			return found("%s is throttled by Cosmos DB (429)", seen.who())
		}),
	},
}

func judgeCosmosRole(c *Case, seen sighting) *Finding {
	if seen.fields["management"] != "" {
		return found("Cosmos DB allows no token to make the management request %s, so no role helps", cmp.Or(seen.fields["request"], "that the server sends")).
			do("Create the database and containers at deployment, remove the create-if-not-exists calls from the server, then deploy", c.redeploy())
	}
	if seen.fields["principal"] == "" && seen.fields["action"] == "" {
		return nil
	}
	principal := guidOr(seen.fields["principal"], "PRINCIPAL_ID")
	finding := found("Principal %s has no Cosmos DB data role that allows %s", principal, path.Base(cmp.Or(seen.fields["action"], "this request")))
	account, _ := c.cosmosAccountIn(seen.text, func(evidence.CosmosAccount) bool { return true })
	return c.adviseDataRole(finding, account, principal)
}

func judgeCosmosKeys(c *Case, seen sighting) *Finding {
	account, known := c.cosmosAccountIn(seen.text, func(account evidence.CosmosAccount) bool { return account.KeysDisabled })
	finding := found("%s signs in to Cosmos DB with a key, and the account has keys disabled", seen.who())
	if known && account.KeysDisabled {
		finding.citing(citeAzure("Cosmos DB account "+account.Name, "disableLocalAuth: true"))
	}
	return c.adviseDataRole(finding, account, c.onlyPrincipal()).
		do("Build the Cosmos client with DefaultAzureCredential in place of the key, then deploy", c.redeploy())
}

const dataContributorRole = "00000000-0000-0000-0000-000000000002"

func (c *Case) adviseDataRole(finding *Finding, account evidence.CosmosAccount, principal string) *Finding {
	words := []string{
		"az", "cosmosdb", "sql", "role", "assignment", "create",
		"-g", nameOr(account.ResourceGroup, "RESOURCE_GROUP"), "--account-name", nameOr(account.Name, "ACCOUNT"),
		"--role-definition-id", dataContributorRole, "--principal-id", principal, "--scope", "/",
	}
	words = append(words, subscriptionFlag(account.Resource)...)
	return finding.do("Assign the Data Contributor role to the app's identity; the role id that ends in 1 only reads", c.command(words...))
}

var cosmosAccountName = evidence.Pattern(`blocked by Auth ([a-z\d-]+)|([a-z\d-]+)\.documents\.azure\.`)

// cosmosAccountIn finds the account that an error is about: the one it names, else the app's
// only one, else the only suspect. known is false when no more than a name is, or nothing.
func (c *Case) cosmosAccountIn(text string, suspect func(evidence.CosmosAccount) bool) (account evidence.CosmosAccount, known bool) {
	accounts := slices.Clone(c.Azure.Cosmos.OrZero())
	if named := cosmosAccountName().FindStringSubmatch(text); named != nil {
		account.Name = named[1] + named[2]
		// A regional endpoint is the account's name with the region appended.
		accounts = slices.DeleteFunc(accounts, func(a evidence.CosmosAccount) bool { return !strings.HasPrefix(account.Name+"-", a.Name+"-") })
	}
	if len(accounts) > 1 {
		accounts = slices.DeleteFunc(accounts, func(a evidence.CosmosAccount) bool { return a.Name != account.Name && !suspect(a) })
	}
	if len(accounts) == 1 {
		return accounts[0], true
	}
	return account, false
}
