package azure

import (
	"cmp"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/catalog/internal/symptoms"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/remedy"
	"mcpdoctor/rules/remedy/az"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/hosting"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/words"
)

var (
	noAzureToken = evidence.NewSignature("no-azure-token", "",
		"load the proper Managed Identity", "DefaultAzureCredential failed to retrieve", "ChainedTokenCredential authentication failed",
		"ManagedIdentityCredential authentication", "ManagedIdentityCredential: Authentication failed", "Delegated Managed Identity found")
	// azureTokenAcquired follows the failures of a credential chain's earlier links.
	azureTokenAcquired = evidence.NewSignature("azure-token-acquired", "", "Credential acquired a token from", "DefaultAzureCredential credential selected")
)

var identityRules = []rules.Rule{
	{
		ID: "managed-identity", Layer: rules.Tools, Severity: rules.Fault,
		Title: "The server gets no Azure token",
		Cause: "The app has no managed identity, or AZURE_CLIENT_ID does not name the user-assigned one that it has.",
		Proof: "The Azure identity library's failure in a tool's error or in the log. " +
			"With Resource Manager, AZURE_CLIENT_ID is compared with the identities assigned.",
		LookAlikes: "With cosmos-rbac a token was had and then refused. A credential chain logs its failed links before one succeeds.",
		Fix:        "Assign an identity to the app. Set AZURE_CLIENT_ID to the client id of a user-assigned one, and leave it unset for the system-assigned one.",
		Explains:   symptoms.BrokenByError,
		Check:      timeline.Reading(azureTokenAcquired, unlessAcquiredSince),
	},
}

func unlessAcquiredSince(acquired timeline.Lines) rules.Check {
	return failures.OnError(noAzureToken, failures.ByHand, func(c *rules.Case, seen failures.ErrorMatch) *rules.Finding {
		later := func(line timeline.Line) bool {
			return seen.Last().SameStream(line.Moment) && seen.Last().Before(line.Moment)
		}
		if !seen.Live() && slices.ContainsFunc(timeline.Events(c, acquired), later) {
			return nil
		}
		return judgeManagedIdentity(c, seen)
	})
}

func judgeManagedIdentity(c *rules.Case, seen failures.ErrorMatch) *rules.Finding {
	app, known := c.Deployment.Get()
	secret := slices.ContainsFunc(app.Containers, func(container evidence.Container) bool { return container.Settings[evidence.ClientIDVariable].Hidden })
	if known && hosting.Platform(c) == evidence.AppService && len(c.Azure.App.Identities) == 0 {
		return withoutIdentity(c, seen.Who()).Citing(hosting.Cite(c, "identities: none"))
	}
	if !known || !hosting.OnContainerApps(c) || secret { // there is nothing to compare
		return rules.Found("%s got no token from the app's managed identity", seen.Who()).
			Do("See which identities the app has", az.ShowIdentities(c)).
			Do("For a user-assigned one, set AZURE_CLIENT_ID to its client id; for the system-assigned one, leave it unset", setClientID(c, "")).
			Advise("Outside Azure there is no such identity, and a container lacks a developer's sign-in: set AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET").
			WithConfidence(rules.Likely)
	}
	setting, set := containerWithClientID(c).Settings[evidence.ClientIDVariable]
	var assigned []string
	for _, identity := range c.Azure.App.Identities {
		assigned = append(assigned, cmp.Or(identity.ClientID, "system-assigned"))
	}
	finding, shown := compareIdentities(c, seen.Who(), setting.Value, c.Azure.App.Identities), cmp.Or(setting.Value, "not set")
	if set && strings.TrimSpace(setting.Value) == "" {
		shown = "empty"
		if len(assigned) > 0 {
			finding = emptyClientID(c, seen.Who())
		}
	}
	return finding.Citing(hosting.Cite(c, "identities: %s; AZURE_CLIENT_ID: %s", cmp.Or(words.List(assigned), "none"), shown))
}

func withoutIdentity(c *rules.Case, who string) *rules.Finding {
	return rules.Found("%s got no token because the app has no managed identity", who).
		Do("Assign one, then give it the roles that the tools need", az.AssignIdentity(c))
}

// emptyClientID is not the same as an unset one: some libraries ask for the identity whose client id is "".
func emptyClientID(c *rules.Case, who string) *rules.Finding {
	finding := rules.Found("%s got no token because AZURE_CLIENT_ID is set but empty, which names none of the app's identities", who)
	if len(userAssigned(c)) < len(c.Azure.App.Identities) {
		finding.WithConfidence(rules.Likely).Advise("For the system-assigned identity, take the empty variable out, here and in the template that deploys the app")
	}
	if len(userAssigned(c)) > 0 {
		adviseClientID(c, finding)
	}
	return finding
}

func userAssigned(c *rules.Case) []evidence.ManagedIdentity {
	return lists.Only(c.Azure.App.Identities, func(identity evidence.ManagedIdentity) bool { return identity.ClientID != "" })
}

func compareIdentities(c *rules.Case, who, setting string, identities []evidence.ManagedIdentity) *rules.Finding {
	var finding *rules.Finding
	switch {
	case len(identities) == 0:
		finding = withoutIdentity(c, who)
		if setting == "" {
			return finding
		}
	case slices.ContainsFunc(identities, func(identity evidence.ManagedIdentity) bool { return strings.EqualFold(identity.ClientID, setting) }):
		return rules.Found("%s got no token, although AZURE_CLIENT_ID agrees with the app's identities", who).
			Advise("Check that the code passes no other client id and asks for a valid scope").
			Do("Restart the revision, in case the identity was assigned after it started",
				remedy.For(c).Restart())
	case setting == "":
		finding = rules.Found("%s got no token because the app's identity is user-assigned and AZURE_CLIENT_ID is not set", who)
	default:
		finding = rules.Found("%s got no token because AZURE_CLIENT_ID is %s, which is the client id of none of the app's identities", who, words.Clip(setting, 60))
	}
	return adviseClientID(c, finding)
}

func adviseClientID(c *rules.Case, finding *rules.Finding) *rules.Finding {
	switch identities := userAssigned(c); len(identities) {
	case 0:
		return finding.Do("Attach the identity that AZURE_CLIENT_ID names. Or, if the system-assigned one is meant, unset AZURE_CLIENT_ID",
			az.App(c, "identity assign", "--user-assigned", "IDENTITY_RESOURCE_ID"))
	case 1:
		return finding.Do("Set AZURE_CLIENT_ID to the identity's client id", setClientID(c, identities[0].ClientID))
	}
	return finding.Do("Set AZURE_CLIENT_ID to the client id of the identity that has the roles", setClientID(c, ""))
}

func setClientID(c *rules.Case, id string) string {
	return remedy.For(c).SetVariable(containerWithClientID(c).Name, evidence.ClientIDVariable, az.GUIDOr(id, "CLIENT_ID"))
}

// containerWithClientID is the container that sets AZURE_CLIENT_ID, else the main one.
func containerWithClientID(c *rules.Case) evidence.Container {
	for _, container := range c.Deployment.OrZero().Containers {
		if _, set := container.Settings[evidence.ClientIDVariable]; set {
			return container
		}
	}
	return hosting.ServerContainer(c)
}
