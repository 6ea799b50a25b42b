package azure

import (
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/clients"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/remedy"
	"mcpdoctor/rules/remedy/az"
	"mcpdoctor/rules/view/gateways"
	"mcpdoctor/rules/view/hosting"
	"mcpdoctor/rules/view/input"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/rollout"
)

// These signatures are for replies, and are not sought in logs.
var (
	placeholderPage = evidence.NewSignature("placeholder-page", "", "Your Azure Container Apps app is live", "running with a Hello World image")
	placeholderName = evidence.NewSignature("placeholder-name", "", "azuredocs/containerapps-helloworld", "azuredocs/aci-helloworld", "k8se/quickstart")
)

var ingressRules = []rules.Rule{
	{
		ID: "ingress-internal", Layer: rules.Platform, Severity: rules.Fault,
		Title: "The app is not reachable from outside its network",
		Cause: "An internal ingress serves only the app's own environment, and an internal environment only its virtual network. " +
			"This machine is outside; the agent may not be.",
		Proof: "The app cannot be reached, and its host name holds .internal., the platform says that public access is disabled, " +
			"or Resource Manager shows an internal or absent ingress. " +
			"When it does answer it is a note, unless --client names a hosted client.",
		Problems:   []clients.Problem{clients.PrivateAddress},
		LookAlikes: "A stopped app shows the same page (app-unavailable).",
		Fix:        "Run the check where the agent runs. If the agent is outside too, require sign-in and make the ingress external.",
		Explains:   []rules.ID{"app-unavailable", "dns-failed", "ip-restricted"},
		Check:      rules.Given(input.Handshake, judgeInternalIngress),
	},
	{
		ID: "placeholder-image", Layer: rules.Platform, Severity: rules.Fault,
		Title:      "The app runs the hello-world image",
		Cause:      "Provisioning creates the app with a sample image, and can put it back later. Only a deploy replaces it with the server.",
		Proof:      "The hello-world page at /, or its image in Resource Manager.",
		LookAlikes: "It listens on port 80, so it also shows as port-mismatch. Behind a failed deploy the fault is that deploy's.",
		Fix:        "Deploy the server's own image.",
		Explains:   []rules.ID{"port-mismatch", "not-mcp"},
		Check:      rules.FirstOf(rules.Given(input.Deployment, judgePlaceholderImage), rules.Given(input.Handshake, judgePlaceholderPage)),
	},
}

func judgeInternalIngress(c *rules.Case, x evidence.Exchange) *rules.Finding {
	ingress := c.Deployment.OrZero().Ingress
	switch {
	case ingress != nil && ingress.Indirect: // behind a gateway, an app should be internal
		return nil
	case hosting.Platform(c) == evidence.AppService && ingress != nil && ingress.PrivateNetwork && gateways.RestrictedByAddress(x):
		return rules.Found("The %s has public network access disabled, so this machine cannot reach it; an agent that runs inside still may", hosting.Name(c)).
			Citing(rules.CiteExchange(x), hosting.Cite(c, "publicNetworkAccess: Disabled")).
			Advise("Run the check from a network that has a private endpoint of the app. No IP rule applies while public access is off")
	case !hosting.OnContainerApps(c):
		return nil
	}
	finding := whyInternal(c, x)
	unreached := hosting.UnavailablePage.Fits(x.Body) || replies.ConnectionFailed(x) || replies.FailedWhile(x, evidence.Resolving)
	switch {
	case finding == nil || c.Deployment.OrZero().Stopped:
		return nil
	case replies.Answers(c):
		finding.Summary += ": it answers here, but hosted agents call from outside"
		finding.AdviseFirst("Give the agent a private network path to the app (for Foundry, Standard Agent Setup)")
		return finding.WithSeverity(rules.Note).Breaking(clients.By(clients.PrivateAddress))
	case !replies.Answers(c) && unreached:
		finding.Summary += ", so this machine cannot reach it; an agent that runs inside still may"
		return finding.CitingFirst(rules.CiteExchange(x))
	}
	return nil
}

func whyInternal(c *rules.Case, x evidence.Exchange) *rules.Finding {
	app, known := c.Deployment.Get()
	host := urls.HostOf(x.URL)
	const onceSignInIsOn = "If the agent is outside too, require sign-in first, then open the ingress"
	switch {
	case strings.Contains(x.Body, hosting.ClosedEnvironment):
		return rules.Found("The environment of the app at %s has public network access disabled", host).
			Advise("Run the check from a network that has a private endpoint of the environment")
	case known && app.Ingress == nil:
		return rules.Found("%s has no ingress", app.Name).Citing(hosting.Cite(c, "ingress: none")).
			Do("Require sign-in first, then enable it on the server's port", az.App(c, "ingress enable", "--type", "external", "--target-port", "PORT"))
	case known && !app.Ingress.External:
		return rules.Found("The ingress of %s is internal to its environment", app.Name).Citing(hosting.Cite(c, "ingress.external: false")).Do(az.UpdateIngress(c, onceSignInIsOn, "--type", "external"))
	case known && app.Ingress.PrivateNetwork && (x.Status == 0 || replies.Answers(c)):
		return rules.Found("The environment of %s is internal to its virtual network", app.Name).Citing(hosting.Cite(c, "environment: internal, or publicNetworkAccess: Disabled")).
			Advise("Run the check from that network, with a private DNS zone for the environment's domain")
	case !strings.Contains(host, ".internal."):
		return nil
	}
	finding := rules.Found("%s is an address inside the app's environment", host).Citing(rules.Cite{Source: rules.FromProbe, At: "host name", Text: host})
	if known {
		return finding.Advise("From outside, use the app's external host name %s", app.Ingress.Host)
	}
	return finding.Do(az.UpdateIngress(c, onceSignInIsOn+" and drop .internal from the URL", "--type", "external"))
}

func judgePlaceholderImage(c *rules.Case, app evidence.Deployment) *rules.Finding {
	_, unready := rollout.UnreadyRevision(c)
	for _, container := range app.Containers {
		if placeholderName.Fits(container.Image) && (!replies.Answers(c) || unready) && !app.Stopped {
			return adviseRealImage(c, rules.Found("The newest revision of %s runs the sample image %s, not the MCP server", app.Name, container.Image).
				Citing(hosting.Cite(c, "container %s: image %s", container.Name, container.Image)))
		}
	}
	return nil
}

func judgePlaceholderPage(c *rules.Case, _ evidence.Exchange) *rules.Finding {
	// While the server's own image fails to take over, the sample keeps answering.
	if _, unready := rollout.UnreadyRevision(c); unready || replies.Answers(c) {
		return nil
	}
	for _, x := range c.Exchanges.Of(evidence.HomePage, evidence.Initialize) {
		if match, sample := placeholderPage.Find(x.Body); sample {
			return adviseRealImage(c, rules.Found("%s serves the platform's hello-world page, not the MCP server", urls.HostOf(x.URL)).
				Citing(rules.Cite{Source: rules.FromProbe, At: rules.RequestLine(x), Text: x.Body[match.Start:match.End]}))
		}
	}
	return nil
}

func adviseRealImage(c *rules.Case, finding *rules.Finding) *rules.Finding {
	return finding.Do("Deploy the server's image; azd provision alone can put the sample back", remedy.For(c).Redeploy()).
		VerifiedBy("Wait for the new revision", c.AgainWaiting())
}
