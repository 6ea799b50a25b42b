package rules

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// cosmosRefusal is also what an account says when its public access is disabled.
var cosmosRefusal = signature("cosmos-refusal",
	`Request originated from (?:(?:client )?IP (?P<address>[\da-fA-F.:]*[\da-fA-F])|(?P<subnet>VNET))|`+
		`(?P<vague>authorization token and )?(?:your )?Cosmos DB account firewall settings`,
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
		check:      given2(containerApp, cosmosAccounts, judgeCosmosWillRefuse),
	},
}

func cosmosAccounts(c *Case) evidence.Fact[[]evidence.CosmosAccount] { return c.Azure.Cosmos }

func judgeCosmosFirewall(c *Case, seen sighting) *Finding {
	account, known := c.refusingAccount(seen)
	if account.PublicAccessDisabled {
		return nil
	}
	firewall := "Cosmos DB's firewall"
	if known {
		firewall = "The firewall of Cosmos DB account " + account.Name
	}
	switch addresses := c.refusedAddresses(seen); {
	case seen.fields["subnet"] != "":
		return found("%s blocks this app's subnet", firewall).
			do("Allow the subnet of the app's environment (SUBNET_ID); the existing rules stay",
				c.az("cosmosdb network-rule add", account.Resource, "ACCOUNT", "--subnet", "SUBNET_ID"))
	case len(addresses) == 0:
		finding := found("%s blocks this app", firewall)
		if seen.fields["vague"] != "" {
			finding.held(Likely)
		}
		return finding.do("Find the app's egress addresses", c.azApp("show", "--query", "properties.outboundIpAddresses")).
			do("Add them in place of ADDRESS; the existing rules stay", c.admitCommand(account, "ADDRESS"))
	case !known:
		return c.adviseAdmitting(found("%s blocks this app's egress %s", firewall, namedAddresses(addresses)), account, addresses)
	default:
		finding := found("%s blocks this app's egress %s", firewall, namedAddresses(addresses)).citing(citeFirewall(account))
		if refused := slices.DeleteFunc(addresses, admittedBy(account)); len(refused) > 0 {
			return c.adviseAdmitting(finding, account, refused)
		}
		if seen.logged != nil && !c.failedSilently(seen.tool) {
			finding.history("the account admits it now")
		}
		return finding.advise("Wait: the account's rules admit the address already, and a change takes up to 15 minutes to apply")
	}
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
	if i < 0 || slices.ContainsFunc(c.Calls.OrZero(), worked) {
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

// publicAddresses keeps what an IP rule can hold, which also makes it safe in a command.
func publicAddresses(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool {
		address, err := netip.ParseAddr(text)
		return err != nil || !address.Is4() || !address.IsGlobalUnicast() || address.IsPrivate()
	})
}

func namedAddresses(addresses []string) string {
	if len(addresses) == 1 {
		return "address " + addresses[0]
	}
	return "addresses " + listed(addresses)
}

// allOfAzure is the IP rule that admits every Azure datacentre.
const allOfAzure = "0.0.0.0"

// admittedBy tests an address of an app in Azure against an account's network settings.
func admittedBy(account evidence.CosmosAccount) func(address string) bool {
	open := len(account.IPRules) == 0 && !account.VNetFilter && !account.PrivateEndpoint
	return func(text string) bool {
		address, _ := netip.ParseAddr(text)
		return !account.PublicAccessDisabled && (open || slices.ContainsFunc(account.IPRules, func(rule string) bool {
			network, err := netip.ParsePrefix(rule)
			return rule == allOfAzure || rule == text || err == nil && network.Contains(address)
		}))
	}
}

func citeFirewall(account evidence.CosmosAccount) Cite {
	at := "Cosmos DB account " + account.Name
	switch {
	case account.PublicAccessDisabled:
		return citeAzure(at, "publicNetworkAccess: Disabled")
	case len(account.IPRules) == 0:
		return citeAzure(at, "ipRules: none")
	}
	return citeAzure(at, "ipRules: %s", listed(account.IPRules))
}

func (c *Case) adviseAdmitting(finding *Finding, account evidence.CosmosAccount, addresses []string) *Finding {
	if account.PrivateEndpoint {
		finding.advise(usePrivateEndpoint)
		if len(account.IPRules) == 0 && !account.VNetFilter {
			return finding
		}
	}
	return c.adviseFixedEgress(finding.do(admitText(account), c.admitCommand(account, strings.Join(addresses, ","))))
}

const usePrivateEndpoint = "The app bypasses the account's private endpoint: " +
	"put its environment in that virtual network, and link the DNS zone privatelink.documents.azure.com to it"

func (c *Case) adviseFixedEgress(finding *Finding) *Finding {
	const lasting = "give the account a private endpoint, or the app a fixed egress address (NAT gateway)"
	if outbound := len(c.Azure.App.OrZero().OutboundAddresses); outbound > 1 {
		return finding.advise("The app may send from any of %d outbound addresses, so for good, %s", outbound, lasting)
	}
	return finding.advise("The address can change, so for good, %s", lasting)
}

func (c *Case) adviseOnClosed(finding *Finding, account evidence.CosmosAccount, addresses []string) *Finding {
	if account.PrivateEndpoint {
		return finding.advise(usePrivateEndpoint)
	}
	finding.advise("Give the account a private endpoint in the virtual network of the app's environment")
	// Without a rule, enabling public access would open the account to everyone.
	if len(account.IPRules) == 0 {
		return finding
	}
	finding.do("Or, if policy allows it, enable public access for the addresses in its IP rules",
		c.az("cosmosdb update", account.Resource, "ACCOUNT", "--public-network-access", "ENABLED"))
	account.PublicAccessDisabled = false
	if refused := slices.DeleteFunc(addresses, admittedBy(account)); len(refused) > 0 {
		finding.do("Then add the app's address to them", c.admitCommand(account, strings.Join(refused, ",")))
	}
	return finding
}

func admitText(account evidence.CosmosAccount) string {
	text := "Add to the account's IP rules and keep the existing ones; it takes up to 15 minutes to apply"
	if account.ResourceGroup == "" {
		return text + ". Fill in the names in capitals; nothing changes if the list is unreadable or empty"
	}
	return text
}

// admitCommand appends validated addresses to the rules as they are when it runs, since the
// flag replaces the list. It stops at an empty list, where a first rule would lock all others
// out, unless the account is known to filter by subnet already.
func (c *Case) admitCommand(account evidence.CosmosAccount, addresses string) string {
	read := func(query string) string {
		return c.az("cosmosdb show", account.Resource, "ACCOUNT", "--query", query, "-o", "tsv")
	}
	update := c.az("cosmosdb update", account.Resource, "ACCOUNT") + " --ip-range-filter"
	posix, powerShell := `have=$(%s) && [ -n "$have" ] && %s "$have,%s"`, " -and $have"
	if account.VNetFilter {
		posix, powerShell = `have=$(%s) && %s "${have:+$have,}%s"`, ""
	}
	// On Windows az is a batch file, which trips over parentheses in a query: PowerShell joins the list itself.
	return c.script(
		fmt.Sprintf(posix, read("join(',', ipRules[].ipAddressOrRange)"), update, addresses),
		fmt.Sprintf(`$have = %s; if ($LASTEXITCODE -eq 0%s) { %s ((@($have) + '%s') -join ',') }`,
			read("ipRules[].ipAddressOrRange"), powerShell, update, addresses))
}
