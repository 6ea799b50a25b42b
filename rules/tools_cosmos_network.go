package rules

import (
	"fmt"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// cosmosRefusal is also what an account says when its public access is disabled.
var cosmosRefusal = signature("cosmos-refusal",
	`Request originated from (?:(?:client )?IP (?P<address>[\da-fA-F.:]*[\da-fA-F])|(?P<subnet>VNET))|Cosmos DB account firewall settings`,
	"originated from", "firewall settings")

var cosmosNetworkRules = []Rule{
	{
		ID: "cosmos-firewall", Layer: Tools, Severity: Fault,
		Title: "Cosmos DB's firewall blocks the server",
		Cause: "The account admits only listed addresses and subnets, and the app's is not among them. " +
			"An app's egress address can change without notice, and only tools that touch data fail.",
		Proof: "Cosmos DB's firewall message in a tool's error or in the log, from which the address is taken. " +
			"A logged one is a warning after 15 quiet minutes, a newer boot, a good call, or once the account lists the address.",
		LookAlikes: "A missing role is a 403 too (cosmos-rbac), and may show once the firewall is open. " +
			"Disabled public access gives the same message; only Resource Manager tells them apart (cosmos-public-access-disabled).",
		Fix: "Add the address to the account's existing IP rules: --ip-range-filter replaces the whole list. " +
			"For good, use a private endpoint or a fixed egress address.",
		Explains: append([]ID{"cosmos-will-refuse"}, brokenByError...),
		check:    onError(cosmosRefusal, byHand, judgeCosmosFirewall),
	},
	{
		ID: "cosmos-public-access-disabled", Layer: Tools, Severity: Fault,
		Title:      "Cosmos DB takes no public traffic",
		Cause:      "The account's public network access is disabled, often by a policy, so its IP rules count for nothing.",
		Proof:      "Cosmos DB's firewall message, while Resource Manager shows the account's public access as disabled.",
		LookAlikes: "cosmos-firewall has the same message, and its fix does not help here.",
		Fix:        "Reach the account through a private endpoint, or enable public access with IP rules that admit the app.",
		Explains:   append([]ID{"cosmos-will-refuse"}, brokenByError...),
		check:      onError(cosmosRefusal, byHand, judgeCosmosClosed),
	},
	{
		ID: "cosmos-will-refuse", Layer: Tools, Severity: Warning,
		Title: "Cosmos DB's firewall does not admit the app",
		Cause: "The account's network settings leave the app no way in, so the first tool that touches data will get a 403.",
		Proof: "Resource Manager alone: an account named in the app's settings has no private endpoint or subnet rule, " +
			"it admits none of the app's outbound addresses, and no named call succeeded.",
		LookAlikes: "Behind a NAT gateway or firewall the app's real address is not among its outbound addresses. An account with no rules is open.",
		Fix:        "Add the app's outbound addresses to the account's existing IP rules, or use a private endpoint.",
		check:      givenBoth(containerApp, cosmosAccounts, judgeCosmosWillRefuse),
	},
}

func cosmosAccounts(c *Case) evidence.Fact[[]evidence.CosmosAccount] { return c.Azure.Cosmos }

func judgeCosmosFirewall(c *Case, seen sighting) *Finding {
	account, known := c.refusingAccount(seen)
	if account.PublicAccessDisabled {
		return nil
	}
	finding := c.describeBlock(seen, account, known)
	if known {
		finding.citing(citeFirewall(account))
	}
	if seen.logged != nil && c.passedFirewall(seen.tool) {
		c.dated(finding, seen.logged.moment, seen.tool+" has just got past it")
	}
	return finding
}

func (c *Case) describeBlock(seen sighting, account evidence.CosmosAccount, known bool) *Finding {
	firewall := "Cosmos DB's firewall"
	if known {
		firewall = "The firewall of Cosmos DB account " + account.Name
	}
	addresses := c.refusedAddresses(seen)
	switch {
	case seen.fields["subnet"] != "":
		return found("%s blocks this app's subnet", firewall).
			do("Allow the subnet of the app's environment (SUBNET_ID); the existing rules stay",
				c.az("cosmosdb network-rule add", account.Resource, "ACCOUNT", "--subnet", "SUBNET_ID"))
	case len(addresses) == 0:
		return found("%s blocks this app, and the message names no public address", firewall).held(Likely).
			do("Find the app's egress addresses", c.azApp("show", "--query", "properties.outboundIpAddresses")).
			do("Add them in place of ADDRESS; the existing rules stay", c.admitCommand(account, "ADDRESS"))
	}
	finding := found("%s blocks this app's egress %s", firewall, namedAddresses(addresses))
	if known {
		addresses = slices.DeleteFunc(addresses, admittedBy(account))
	}
	if len(addresses) > 0 {
		return c.adviseAdmitting(finding, account, addresses)
	}
	if seen.logged != nil && !c.failedSilently(seen.tool) {
		c.dated(finding, seen.logged.moment, "the account admits it now")
	}
	return finding.advise("Wait: the account's rules admit the address already, and a change takes up to 15 minutes to apply")
}

// passedFirewall reports whether a call has met a refusal that Cosmos DB gives only behind its firewall.
func (c *Case) passedFirewall(tool string) bool {
	return c.anyCall(func(call evidence.Call) bool {
		text := failureText(call)
		return call.Tool == tool && (fits(cosmosNoRole, text) || fits(cosmosKeysOff, text) || fits(cosmosThrottling, text))
	})
}

func judgeCosmosClosed(c *Case, seen sighting) *Finding {
	account, _ := c.refusingAccount(seen)
	if !account.PublicAccessDisabled {
		return nil
	}
	finding := found("Cosmos DB account %s has public network access disabled, and this app reaches it over the public network", account.Name)
	return c.adviseOnClosed(finding.citing(citeFirewall(account)), account, c.refusedAddresses(seen))
}

func judgeCosmosWillRefuse(c *Case, app evidence.ContainerApp, accounts []evidence.CosmosAccount) *Finding {
	worked := func(call evidence.Call) bool { return call.Purpose == evidence.Named && !call.Failed() }
	outbound := publicAddresses(app.OutboundAddresses)
	i := slices.IndexFunc(accounts, func(account evidence.CosmosAccount) bool {
		unlisted := len(outbound) > 0 && !account.VNetFilter && !slices.ContainsFunc(outbound, admittedBy(account))
		return !account.PrivateEndpoint && (account.PublicAccessDisabled || unlisted)
	})
	if i < 0 || c.anyCall(worked) {
		return nil
	}
	account := accounts[i]
	finding := found("The firewall of Cosmos DB account %s admits none of this app's outbound addresses", account.Name).held(Likely).
		citing(citeFirewall(account), citeAzure("container app "+app.Name, "outbound addresses: %s", listed(app.OutboundAddresses))).
		verifiedBy("A call to a tool that reads data settles it", c.againCalling(""))
	switch {
	case account.PublicAccessDisabled:
		finding.Summary = fmt.Sprintf("Cosmos DB account %s has public network access disabled and no private endpoint", account.Name)
		return c.adviseOnClosed(finding, account, nil)
	case len(outbound) > mostAddresses:
		return c.adviseFixedEgress(finding)
	}
	return finding.do(admitText(account), c.admitCommand(account, strings.Join(outbound, ",")))
}

// refusingAccount picks the account that a refusal came from. Of several, it is the only one that would refuse.
func (c *Case) refusingAccount(seen sighting) (evidence.CosmosAccount, bool) {
	return c.cosmosAccountIn(seen.text, func(account evidence.CosmosAccount) bool { return !admittedBy(account)(seen.fields["address"]) })
}

// mostAddresses bounds the addresses in one printed command.
const mostAddresses = 10

// refusedAddresses returns the sighting's address, then the others that the current logs show as refused.
func (c *Case) refusedAddresses(seen sighting) []string {
	addresses := []string{seen.fields["address"]}
	for _, event := range slices.Backward(c.current(cosmosRefusal)) {
		if age, _ := c.age(event.moment); age <= quietFor && !c.answeredWell(c.toolBehind(event.moment)) {
			addresses = append(addresses, event.Fields["address"])
		}
	}
	addresses = distinct(publicAddresses(addresses))
	return addresses[:min(len(addresses), mostAddresses)]
}
