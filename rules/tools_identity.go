package rules

import (
	"cmp"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	noAzureToken = signature("no-azure-token", "",
		"load the proper Managed Identity", "DefaultAzureCredential failed to retrieve", "ChainedTokenCredential authentication failed",
		"ManagedIdentityCredential authentication", "ManagedIdentityCredential: Authentication failed", "Delegated Managed Identity found")
	// azureTokenAcquired follows the failures of a credential chain's earlier links.
	azureTokenAcquired = signature("azure-token-acquired", "", "Credential acquired a token from", "DefaultAzureCredential credential selected")
)

var identityRules = []Rule{
	{
		ID: "managed-identity", Layer: Tools, Severity: Fault,
		Title: "The server gets no Azure token",
		Cause: "The app has no managed identity, or AZURE_CLIENT_ID does not name the user-assigned one that it has.",
		Proof: "The Azure identity library's failure in a tool's error or in the log. " +
			"With Resource Manager, AZURE_CLIENT_ID is compared with the identities assigned.",
		LookAlikes: "With cosmos-rbac a token was had and then refused. A credential chain logs its failed links before one succeeds.",
		Fix:        "Assign an identity to the app. Set AZURE_CLIENT_ID to the client id of a user-assigned one, and leave it unset for the system-assigned one.",
		Explains:   brokenByError,
		check:      onError(noAzureToken, byHand, judgeManagedIdentity).reading(azureTokenAcquired),
	},
}

func judgeManagedIdentity(c *Case, seen sighting) *Finding {
	recovered := func(acquired logged) bool {
		return seen.logged.sameStream(acquired.moment) && seen.logged.before(acquired.moment)
	}
	if seen.logged != nil && slices.ContainsFunc(c.events(azureTokenAcquired), recovered) {
		return nil
	}
	app, known := c.Azure.App.Get()
	secret := slices.ContainsFunc(app.Containers, func(container evidence.Container) bool { return container.ClientIDIsSecret })
	if !known || secret { // there is nothing to compare
		return found("%s gets no token from the app's managed identity", seen.who()).
			do("See which identities the app has", c.azApp("identity show")).
			do("For a user-assigned one, set AZURE_CLIENT_ID to its client id; for the system-assigned one, leave it unset", c.setClientID(""))
	}
	setting := c.containerWithClientID().ClientID
	var assigned []string
	for _, identity := range app.Identities {
		assigned = append(assigned, cmp.Or(identity.ClientID, "system-assigned"))
	}
	return c.compareIdentities(seen.who(), setting, app.Identities).citing(citeAzure("container app "+app.Name,
		"identities: %s; AZURE_CLIENT_ID: %s", cmp.Or(listed(assigned), "none"), cmp.Or(setting, "not set")))
}

func (c *Case) compareIdentities(who, setting string, identities []evidence.ManagedIdentity) *Finding {
	userAssigned := only(identities, func(identity evidence.ManagedIdentity) bool { return identity.ClientID != "" })
	var finding *Finding
	switch {
	case len(identities) == 0:
		finding = found("%s gets no token because the app has no managed identity", who).
			do("Assign one, then give it the roles that the tools need", c.azApp("identity assign", "--system-assigned"))
		if setting == "" {
			return finding
		}
	case slices.ContainsFunc(identities, func(identity evidence.ManagedIdentity) bool { return strings.EqualFold(identity.ClientID, setting) }):
		return found("%s gets no token, although AZURE_CLIENT_ID agrees with the app's identities", who).
			advise("Check that the code passes no other client id and asks for a valid scope").
			do("Restart the revision, in case the identity was assigned after it started",
				c.azApp("revision restart", "--revision", nameOr(c.Azure.App.OrZero().LatestReadyRevision, "REVISION")))
	case setting == "":
		finding = found("%s gets no token because the app's identity is user-assigned and AZURE_CLIENT_ID is not set", who)
	default:
		finding = found("%s gets no token because AZURE_CLIENT_ID is %s, which is the client id of none of the app's identities", who, clip(setting, 60))
	}
	switch len(userAssigned) {
	case 0:
		return finding.do("Unset AZURE_CLIENT_ID, so that the system-assigned identity is used", c.updateContainer(c.containerWithClientID(), "--remove-env-vars", "AZURE_CLIENT_ID"))
	case 1:
		return finding.do("Set AZURE_CLIENT_ID to the identity's client id", c.setClientID(userAssigned[0].ClientID))
	}
	return finding.do("Set AZURE_CLIENT_ID to the client id of the identity that has the roles", c.setClientID(""))
}

func (c *Case) setClientID(id string) string {
	return c.updateContainer(c.containerWithClientID(), "--set-env-vars", "AZURE_CLIENT_ID="+guidOr(id, "CLIENT_ID"))
}

// containerWithClientID is the container that sets AZURE_CLIENT_ID, else the main one.
func (c *Case) containerWithClientID() evidence.Container {
	for _, container := range c.Azure.App.OrZero().Containers {
		if container.ClientID != "" {
			return container
		}
	}
	return c.mainContainer()
}

// onlyPrincipal is the principal id of the app's one identity, or a placeholder.
func (c *Case) onlyPrincipal() string {
	var id string
	if identities := c.Azure.App.OrZero().Identities; len(identities) == 1 {
		id = identities[0].PrincipalID
	}
	return guidOr(id, "PRINCIPAL_ID")
}
