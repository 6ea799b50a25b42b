package rules

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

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
	text := "Extend the account's IP rules; the existing ones stay, and it takes up to 15 minutes to apply"
	if account.ResourceGroup == "" {
		return text + ". Fill in the names in capitals; nothing changes if the list is unreadable or empty"
	}
	return text
}

// admitCommand appends validated addresses to the rules as they are when it runs, since the
// flag replaces the list. It stops at an empty list, where a first rule would lock all others
// out, unless the account is known to filter by subnet already.
func (c *Case) admitCommand(account evidence.CosmosAccount, addresses string) string {
	show := c.az("cosmosdb show", account.Resource, "ACCOUNT", "-o", "tsv") + " --query"
	update := c.az("cosmosdb update", account.Resource, "ACCOUNT") + " --ip-range-filter"
	posix, powerShell := `have=$(%s) && [ -n "$have" ] && %s "$have,%s"`, " -and $have"
	if account.VNetFilter {
		posix, powerShell = `have=$(%s) && %s "${have:+$have,}%s"`, ""
	}
	// On Windows az is a batch file, which trips over parentheses in a query: PowerShell joins the list itself.
	return c.script(
		fmt.Sprintf(posix, show+` "join(',', ipRules[].ipAddressOrRange)"`, update, addresses),
		fmt.Sprintf(`$have = %s; if ($LASTEXITCODE -eq 0%s) { %s ((@($have) + '%s') -join ',') }`,
			show+" 'ipRules[].ipAddressOrRange'", powerShell, update, addresses))
}
