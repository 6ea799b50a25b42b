package rules

import (
	"slices"

	"mcpdoctor/probes/evidence"
)

var exposureRules = []Rule{
	{
		ID: "anonymous-access", Layer: SignIn, Severity: Warning,
		Title:      "Anyone can list the tools",
		Cause:      "The server answers without a credential, so whoever can reach it can probably call its tools too.",
		Proof:      "A server that is not on loopback answers tools/list with no credential, even if one was given for the other probes.",
		LookAlikes: "A server that is public on purpose, or that only its own network can reach: pass --ignore anonymous-access.",
		Fix:        "Require sign-in, in the server or in front of it.",
		check:      given(server, judgeAnonymousAccess).passingOnlyIf(triedAnonymously),
	},
	{
		ID: "reset-exposed", Layer: SignIn, Severity: Warning,
		Title:      "A reset route is exposed",
		Cause:      "Sample servers ship /admin/reset for tests. Whoever can reach it can wipe the server's data.",
		Proof:      "OPTIONS /admin/reset shows a route, and OPTIONS on a made-up path beside it does not. The route is never run.",
		LookAlikes: "A server that answers OPTIONS on every path.",
		Fix:        "Remove the route from production builds, or put it behind a role of its own.",
		check: given(probed(evidence.ResetRoute), func(c *Case, x evidence.Exchange) *Finding {
			control, sent := c.Exchanges.First(evidence.UnknownRoute)
			if !x.RouteExists() || !sent || control.RouteExists() || control.Status == 0 || c.throttled(control) {
				return nil
			}
			return found("The route /admin/reset exists").citing(citeExchange(x), citeExchange(control))
		}).restingOn(evidence.ResetRoute, evidence.UnknownRoute),
	},
	{
		ID: "secret-in-result", Layer: SignIn, Severity: Warning,
		Title:      "A tool's result holds a secret",
		Cause:      "Results go to the model, its provider and its traces, so the secret has left your control.",
		Proof:      "A successful result holds a connection string with a key, a private key, a token or a well-known kind of API key. It is never quoted.",
		LookAlikes: "A signed download link is meant to be handed over.",
		Fix:        "Leave the secret out of the result, and rotate it.",
		check: givenEach(calls, func(_ *Case, call evidence.Call) *Finding {
			if call.SecretKind == "" {
				return nil
			}
			return found("The result of %s holds what looks like a secret: %s", call.Tool, call.SecretKind).held(Likely).citing(citeCall(call))
		}).passingOnlyIf(gotResult),
	},
	{
		ID: "dev-bypass-auth", Layer: SignIn, Severity: Warning,
		Title:      "The development switch that skips sign-in is on",
		Cause:      "With DEV_BYPASS_AUTH=true the server does not check its callers' tokens.",
		Proof:      "DEV_BYPASS_AUTH is true in the app's settings, or in the project's files.",
		LookAlikes: "The platform's own sign-in may still stand in front of the server; anonymous-access says whether it does.",
		Fix:        "Set DEV_BYPASS_AUTH to false wherever the server is deployed.",
		Explains:   []ID{"anonymous-access"},
		check: firstOf(
			given(containerApp, judgeBypassInApp),
			given(func(c *Case) evidence.Fact[evidence.Project] { return c.Project }, judgeBypassInProject),
		),
	},
}

func judgeAnonymousAccess(c *Case, s evidence.Server) *Finding {
	probe := evidence.AnonymousTools
	if len(c.Asked.Credentials) == 0 {
		probe = evidence.ListTools
	}
	x := c.first(probe)
	if !x.Answered || evidence.IsLoopback(hostOf(s.URL)) {
		return nil
	}
	finding := found("%s lists its tools to anyone who can reach it", hostOf(s.URL)).citing(citeExchange(x))
	if auth := c.Azure.Auth.OrZero(); auth.ClientID != "" {
		finding.do("Once every agent sends a token, refuse those who do not", c.requireSignIn())
	}
	return finding
}

func judgeBypassInApp(c *Case, app evidence.ContainerApp) *Finding {
	i := slices.IndexFunc(app.Containers, func(container evidence.Container) bool { return container.DevBypassAuth })
	if i < 0 {
		return nil
	}
	container := app.Containers[i].Name
	return found("%s runs with DEV_BYPASS_AUTH=true, so the server does not check tokens", app.Name).
		citing(citeAzure("container app "+app.Name, "container %s: DEV_BYPASS_AUTH=true", container)).
		do("Turn it off, here and in the template that deploys the app",
			c.azApp("update", "--container-name", nameOr(container, "CONTAINER"), "--set-env-vars", "DEV_BYPASS_AUTH=false"))
}

func judgeBypassInProject(_ *Case, project evidence.Project) *Finding {
	if project.DevBypassAuth == "" {
		return nil
	}
	return found("%s sets DEV_BYPASS_AUTH to true, so a server deployed with it does not check tokens", project.DevBypassAuth).
		held(Likely).citing(Cite{FromFile, project.DevBypassAuth, "DEV_BYPASS_AUTH=true"})
}
