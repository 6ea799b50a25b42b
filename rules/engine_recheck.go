package rules

import (
	"cmp"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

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

// againCalling is this run's command, made to call the tool.
func (c *Case) againCalling(tool string) string {
	named := func(call evidence.Call) bool {
		return call.Purpose == evidence.Named && (tool == "" || call.Tool == tool)
	}
	if c.anyCall(named) || c.Job.Value != nil {
		return c.again()
	}
	flags := slices.DeleteFunc(slices.Clone(c.Asked.Flags), func(flag string) bool { return flag == "--no-calls" })
	return c.command(slices.Concat([]string{"mcpdoctor", "check", cmp.Or(c.Target.URL, "URL")}, flags, []string{"--call", c.callArgument(tool)})...)
}

var toolName = evidence.Pattern(`^\w[\w.:/-]{0,127}$`)

// callArgument is a value for --call, with a blank for each required argument.
func (c *Case) callArgument(name string) string {
	if !toolName().MatchString(name) {
		return "TOOL"
	}
	var blanks []string
	for _, argument := range byName(c.Tools.OrZero())[name].Required {
		if toolName().MatchString(argument) {
			blanks = append(blanks, `"`+argument+`":"…"`)
		}
	}
	if len(blanks) == 0 {
		return name
	}
	return name + "={" + strings.Join(blanks, ",") + "}"
}

func (c *Case) againWaiting() string { return c.again("--wait", "5m") }

// withoutCredentialFlags is the case as if the token came from MCPDOCTOR_TOKEN.
func (c *Case) withoutCredentialFlags() *Case {
	e := *c.Evidence
	e.Asked.Flags = nil
	for i := 0; i < len(c.Asked.Flags); i++ {
		flag := c.Asked.Flags[i]
		bearer := i+1 < len(c.Asked.Flags) && flag == "-H" && strings.HasPrefix(strings.ToLower(c.Asked.Flags[i+1]), "authorization:")
		if bearer || slices.Contains([]string{"--token-env", "--token-file", "--audience"}, flag) {
			i++
			continue
		}
		e.Asked.Flags = append(e.Asked.Flags, flag)
	}
	return newCase(&e, c.shell)
}

func (c *Case) defaultVerification() *Step {
	if c.Target.URL == "" && c.Logs.Value != nil {
		return &Step{"Save the log again and check it", c.again()}
	}
	return &Step{"Check again", c.again()}
}
