package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

const closedEnvironment = "public network access on this managed environment is disabled"

// These signatures are for replies, and are not sought in logs.
var (
	unavailablePage = signature("unavailable-page", "",
		"Container App is stopped or does not exist", "Azure Container App - Unavailable", "This web app is stopped", "404 Web Site not found", closedEnvironment)
	placeholderPage = signature("placeholder-page", "", "Your Azure Container Apps app is live", "running with a Hello World image")
	placeholderName = signature("placeholder-name", "", "azuredocs/containerapps-helloworld", "azuredocs/aci-helloworld", "k8se/quickstart")
)

var ingressRules = []Rule{
	{
		ID: "app-unavailable", Layer: Platform, Severity: Fault,
		Title:      "The app is stopped or does not exist",
		Cause:      "The platform answers in the app's place: the app is stopped, deleted or has no active revision, or the host name is not its own.",
		Proof:      "The platform's stopped-or-missing page, or no handshake while Resource Manager shows the app as stopped.",
		LookAlikes: "An internal ingress shows the same page to the outside (ingress-internal). A wrong path gets the app's own 404 (mount-moved).",
		Fix:        "Start the app, or correct the host name.",
		Explains:   []ID{"not-mcp", "upstream-down", "unreachable"},
		check:      given(handshake, judgeUnavailable),
	},
	{
		ID: "ingress-internal", Layer: Platform, Severity: Fault,
		Title: "The app is not reachable from outside its network",
		Cause: "An internal ingress serves only the app's own environment, and an internal environment only its virtual network. " +
			"This machine is outside; the agent may not be.",
		Proof: "The app cannot be reached, and its host name holds .internal., the platform says that public access is disabled, " +
			"or Resource Manager shows an internal or absent ingress. " +
			"A warning under --client foundry when it does answer.",
		LookAlikes: "A stopped app shows the same page (app-unavailable).",
		Fix:        "Run the check where the agent runs. If the agent is outside too, require sign-in and make the ingress external.",
		Explains:   []ID{"app-unavailable", "dns-failed"},
		check:      given(handshake, judgeInternalIngress),
	},
	{
		ID: "placeholder-image", Layer: Platform, Severity: Fault,
		Title:      "The app runs the hello-world image",
		Cause:      "Provisioning creates the app with a sample image, and can put it back later. Only a deploy replaces it with the server.",
		Proof:      "The hello-world page at /, or its image in Resource Manager.",
		LookAlikes: "It listens on port 80, so it also shows as port-mismatch. Behind a failed deploy the fault is that deploy's.",
		Fix:        "Deploy the server's own image.",
		Explains:   []ID{"port-mismatch", "not-mcp"},
		check:      firstOf(given(containerApp, judgePlaceholderImage), given(handshake, judgePlaceholderPage)),
	},
}

func judgeUnavailable(c *Case, x evidence.Exchange) *Finding {
	app, known := c.Azure.App.Get()
	shown := fits(unavailablePage, x.Body)
	if c.answers() || c.rollingOut() || !shown && !app.Stopped {
		return nil
	}
	finding := c.whyUnavailable(app, known, hostOf(x.URL)).about(wholeServer)
	if shown {
		finding.citingFirst(citeExchange(x))
	}
	return finding
}

func (c *Case) whyUnavailable(app evidence.ContainerApp, known bool, host string) *Finding {
	at := "container app " + app.Name
	revisions, listed := c.Azure.Revisions.Get()
	serves := func(r evidence.Revision) bool {
		return r.Active && (app.PinnedRevision == "" || strings.EqualFold(r.Name, app.PinnedRevision))
	}
	switch {
	case app.Stopped:
		return found("The container app %s is stopped", app.Name).citing(citeAzure(at, "runningStatus: Stopped")).do("Start it", c.startApp(app.Resource))
	case listed && !slices.ContainsFunc(revisions, serves):
		return found("The container app %s has no active revision at this address", app.Name).citing(citeAzure(at, "%s, none active here", counted(len(revisions), "revision"))).
			do("Activate one", c.azApp("revision activate", "--revision", nameOr(cmp.Or(app.PinnedRevision, app.LatestReadyRevision), "REVISION")))
	case known && app.Ingress != nil && !strings.EqualFold(app.Ingress.Host, host):
		return found("The container app %s is at %s, and the platform knows no app at %s", app.Name, app.Ingress.Host, host).
			citing(citeAzure(at, "ingress.fqdn: %s", app.Ingress.Host)).
			advise("Use the app's own host name in the agent's configuration").
			verifiedBy("Check that address", c.recheck("https://"+nameOr(app.Ingress.Host, "HOST")+pathOf(c.Target.URL)))
	case strings.HasSuffix(host, ".azurewebsites.net"):
		site := c.Azure.FunctionApp.OrZero()
		site.Name = cmp.Or(site.Name, strings.Split(host, ".")[0])
		return found("The platform says that the app at %s is stopped, over its quota or missing", host).
			do("Start it (for a web app: az webapp start)", c.az("functionapp start", site, "APP"))
	}
	return found("The platform says that the app at %s is stopped or does not exist", host).
		do("See whether it exists, runs and has an external ingress at this name",
			c.azApp("show", "--query", "[properties.runningStatus, properties.configuration.ingress.external, properties.configuration.ingress.fqdn]"))
}

// startApp goes through the REST API, for which az containerapp has no verb.
func (c *Case) startApp(app evidence.Resource) string {
	return c.command("az", "rest", "--method", "post", "--url", fmt.Sprintf(
		"https://management.azure.com/subscriptions/%s/resourceGroups/%s/providers/Microsoft.App/containerApps/%s/start?api-version=2025-01-01",
		nameOr(app.Subscription, "SUBSCRIPTION"), nameOr(app.ResourceGroup, "RESOURCE_GROUP"), nameOr(app.Name, "APP")))
}

func judgeInternalIngress(c *Case, x evidence.Exchange) *Finding {
	finding := c.whyInternal(x)
	unreached := fits(unavailablePage, x.Body) || connectionFailed(x) || failedWhile(x, evidence.Resolving)
	switch {
	case finding == nil || c.Azure.App.OrZero().Stopped:
		return nil
	case c.answers() && c.foundry():
		finding.Summary += ": it answers here, but Foundry's hosted agents call from outside"
		finding.Fix = slices.Insert(finding.Fix, 0, Step{Text: "Give the agent a private network path to the app (Standard Agent Setup)"})
		return finding.as(Warning)
	case !c.answers() && unreached:
		finding.Summary += ", so this machine cannot reach it; an agent that runs inside still may"
		return finding.citingFirst(citeExchange(x))
	}
	return nil
}

func (c *Case) whyInternal(x evidence.Exchange) *Finding {
	app, known := c.Azure.App.Get()
	at, host := "container app "+app.Name, hostOf(x.URL)
	const onceSignInIsOn = "If the agent is outside too, require sign-in first, then open the ingress"
	switch {
	case strings.Contains(x.Body, closedEnvironment):
		return found("The environment of the app at %s has public network access disabled", host).
			advise("Run the check from a network that has a private endpoint of the environment")
	case known && app.Ingress == nil:
		return found("%s has no ingress", app.Name).citing(citeAzure(at, "ingress: none")).
			do("Require sign-in first, then enable it on the server's port", c.azApp("ingress enable", "--type", "external", "--target-port", "PORT"))
	case known && !app.Ingress.External:
		return found("The ingress of %s is internal to its environment", app.Name).citing(citeAzure(at, "ingress.external: false")).do(c.updateIngress(onceSignInIsOn, "--type", "external"))
	case app.InternalEnvironment && (x.Status == 0 || c.answers()):
		return found("The environment of %s is internal to its virtual network", app.Name).citing(citeAzure(at, "environment: internal, or publicNetworkAccess: Disabled")).
			advise("Run the check from that network, with a private DNS zone for the environment's domain")
	case !c.onContainerApps() || !strings.Contains(host, ".internal."):
		return nil
	}
	finding := found("%s is an address inside the app's environment", host).citing(Cite{FromProbe, "host name", host})
	if known {
		return finding.advise("From outside, use the app's external host name %s", app.Ingress.Host)
	}
	return finding.do(c.updateIngress(onceSignInIsOn+" and drop .internal from the URL", "--type", "external"))
}

func judgePlaceholderImage(c *Case, app evidence.ContainerApp) *Finding {
	_, unready := c.unreadyRevision()
	for _, container := range app.Containers {
		if fits(placeholderName, container.Image) && (!c.answers() || unready) && !app.Stopped {
			return c.adviseRealImage(found("The newest revision of %s runs the sample image %s, not the MCP server", app.Name, container.Image).
				citing(citeAzure("container app "+app.Name, "container %s: image %s", container.Name, container.Image)))
		}
	}
	return nil
}

func judgePlaceholderPage(c *Case, _ evidence.Exchange) *Finding {
	// While the server's own image fails to take over, the sample keeps answering.
	if _, unready := c.unreadyRevision(); unready || c.answers() {
		return nil
	}
	for _, x := range c.Exchanges.Of(evidence.HomePage, evidence.Initialize) {
		if match, sample := placeholderPage.Find(x.Body); sample {
			return c.adviseRealImage(found("%s serves the platform's hello-world page, not the MCP server", hostOf(x.URL)).
				citing(Cite{FromProbe, requestLine(x), x.Body[match.Start:match.End]}))
		}
	}
	return nil
}

func (c *Case) adviseRealImage(finding *Finding) *Finding {
	return finding.do("Deploy the server's image; azd provision alone can put the sample back", c.redeploy()).
		verifiedBy("Wait for the new revision", c.againWaiting())
}
