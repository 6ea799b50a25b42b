package rules

import (
	"cmp"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

var azureName = evidence.Pattern(`^\w[\w.()-]*$`)

// nameOr validates a resource's name: on Windows az is a batch file, which quoting does not protect.
func nameOr(name, placeholder string) string { return validOr(azureName(), name, placeholder) }

func guidOr(id, placeholder string) string { return validOr(onlyGUID(), id, placeholder) }

// az builds an Azure CLI command on a resource, with placeholders for what is unknown.
func (c *Case) az(verb string, on evidence.Resource, placeholder string, more ...string) string {
	resource := []string{"-g", nameOr(on.ResourceGroup, "RESOURCE_GROUP"), "-n", nameOr(on.Name, placeholder)}
	return c.command(slices.Concat([]string{"az"}, strings.Fields(verb), resource, more, subscriptionFlag(on))...)
}

func subscriptionFlag(on evidence.Resource) []string {
	if !azureName().MatchString(on.Subscription) {
		return nil
	}
	return []string{"--subscription", on.Subscription}
}

// azApp builds an `az containerapp` command on the target's app.
func (c *Case) azApp(verb string, more ...string) string {
	app := c.Azure.App.OrZero().Resource
	if c.onContainerApps() {
		label, _, _ := strings.Cut(hostOf(c.Target.URL), ".")
		name, _, _ := strings.Cut(label, "--")
		app.Name = cmp.Or(app.Name, name)
	}
	return c.az("containerapp "+verb, app, "APP", more...)
}

// redeploy is the command that rebuilds and deploys the server.
func (c *Case) redeploy() string {
	return c.command("azd", "deploy", nameOr(c.Azure.App.OrZero().AzdService, "SERVICE"))
}

// updateContainer names the container where az insists on it: in an app that has several.
func (c *Case) updateContainer(container evidence.Container, changes ...string) string {
	if len(c.Azure.App.OrZero().Containers) > 1 {
		changes = append(changes, "--container-name", nameOr(container.Name, "CONTAINER"))
	}
	return c.azApp("update", changes...)
}

// updateIngress keeps allowInsecure, which `ingress update` turns off unless it is told otherwise.
func (c *Case) updateIngress(text string, flags ...string) (step, command string) {
	switch ingress := c.Azure.App.OrZero().Ingress; {
	case ingress == nil:
		text += ". Add --allow-insecure if the app takes plain HTTP"
	case ingress.AllowInsecure:
		flags = append(flags, "--allow-insecure")
	}
	return text, c.azApp("ingress update", flags...)
}

// showLogs prints a revision's console log, or the app's if none is named.
func (c *Case) showLogs(revision string) string {
	if revision == "" {
		return c.azApp("logs show", "--tail", "300")
	}
	return c.azApp("logs show", "--revision", nameOr(revision, "REVISION"), "--tail", "300")
}

func (c *Case) showSystemLog() string {
	return c.azApp("logs show", "--type", "system", "--tail", "300")
}
