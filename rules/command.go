package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"mcpdoctor/probes/evidence"
)

// Shell is the language in which commands are printed.
type Shell string

// The shells.
const (
	POSIX      Shell = "posix"
	PowerShell Shell = "powershell"
)

var bareInPowerShell = regexp.MustCompile(`^(?:--?[a-zA-Z][\w-]*|[\w/][\w./:=+-]*)$`)

// PowerShell takes typographic single quotes for quotes too.
var powerShellQuotes = strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")

// Quote makes a value one inert word.
func (s Shell) Quote(word string) string {
	switch {
	case s != PowerShell:
		return shellescape.Quote(word)
	case bareInPowerShell.MatchString(word):
		return word
	}
	return "'" + powerShellQuotes.Replace(word) + "'"
}

// command quotes each word. Every observed value reaches a printed command through it.
func (c *Case) command(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = c.shell.Quote(word)
	}
	return strings.Join(quoted, " ")
}

// script picks the form of a command that needs the shell's own syntax.
func (c *Case) script(posix, powerShell string) string {
	if c.shell == PowerShell {
		return powerShell
	}
	return posix
}

// recheck is this run's command at another URL, or with further flags.
// A server from a configuration file is checked through that file, as its client would find it.
func (c *Case) recheck(address string, more ...string) string {
	if job, followed := c.Job.Get(); followed && !slices.ContainsFunc(more, onlyForCheck) {
		return c.jobCommand(address, slices.Concat(jobMode(job), more)...)
	}
	words := []string{"mcpdoctor", "check"}
	if address != "" && c.Entry.Value == nil {
		words = append(words, address)
	}
	return c.command(slices.Concat(words, c.Asked.Flags, more)...)
}

// again is this run's command with further flags.
func (c *Case) again(more ...string) string { return c.recheck(c.Target.URL, more...) }

var azureName = regexp.MustCompile(`^\w[\w.()-]*$`)

// nameOr validates a resource's name: on Windows az is a batch file, which quoting does not protect.
func nameOr(name, placeholder string) string {
	if azureName.MatchString(name) {
		return name
	}
	return placeholder
}

// az builds an Azure CLI command on a resource, with placeholders for what is unknown.
func (c *Case) az(verb string, on evidence.Resource, placeholder string, more ...string) string {
	words := slices.Concat([]string{"az"}, strings.Fields(verb),
		[]string{"-g", nameOr(on.ResourceGroup, "RESOURCE_GROUP"), "-n", nameOr(on.Name, placeholder)}, more)
	if subscription := nameOr(on.Subscription, ""); subscription != "" {
		words = append(words, "--subscription", subscription)
	}
	return c.command(words...)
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

func (c *Case) onContainerApps() bool {
	return c.Azure.App.Value != nil || strings.HasSuffix(hostOf(c.Target.URL), ".azurecontainerapps.io")
}

// redeploy is the command that rebuilds and deploys the server.
func (c *Case) redeploy() string {
	return c.command("azd", "deploy", nameOr(c.Azure.App.OrZero().AzdService, "SERVICE"))
}
