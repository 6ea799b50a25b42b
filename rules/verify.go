package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// againCalling is this run's command, made to call the tool.
func (c *Case) againCalling(tool string) string {
	named := func(call evidence.Call) bool {
		return call.Purpose == evidence.Named && (tool == "" || call.Tool == tool)
	}
	if slices.ContainsFunc(c.Calls.OrZero(), named) || c.Job.Value != nil {
		return c.again()
	}
	flags := slices.DeleteFunc(slices.Clone(c.Asked.Flags), func(flag string) bool { return flag == "--no-calls" })
	return c.command(slices.Concat([]string{"mcpdoctor", "check", cmp.Or(c.Target.URL, "URL")}, flags, []string{"--call", c.callArgument(tool)})...)
}

var toolName = regexp.MustCompile(`^\w[\w.:/-]{0,127}$`)

// callArgument is a value for --call, with a blank for each required argument.
func (c *Case) callArgument(name string) string {
	if !toolName.MatchString(name) {
		return "TOOL"
	}
	var blanks []string
	tool, _ := findTool(c.Tools.OrZero(), name)
	for _, argument := range tool.Required {
		if toolName.MatchString(argument) {
			blanks = append(blanks, `"`+argument+`":"…"`)
		}
	}
	if len(blanks) == 0 {
		return name
	}
	return name + "={" + strings.Join(blanks, ",") + "}"
}

func findTool(list evidence.ToolList, name string) (evidence.Tool, bool) {
	if i := slices.IndexFunc(list.Tools, func(t evidence.Tool) bool { return t.Name == name }); i >= 0 {
		return list.Tools[i], true
	}
	return evidence.Tool{}, false
}

func (c *Case) againWaiting() string {
	if slices.Contains(c.Asked.Flags, "--wait") {
		return c.again()
	}
	return c.again("--wait", "5m")
}
