package rules

import (
	"cmp"
	"net/http"
	"slices"

	"mcpdoctor/probes/evidence"
)

func (c *Case) anyCall(holds func(evidence.Call) bool) bool {
	return slices.ContainsFunc(c.Calls.OrZero(), holds)
}

func (c *Case) answeredWell(tool string) bool {
	made := only(c.Calls.OrZero(), func(call evidence.Call) bool { return call.Tool == tool })
	return len(made) > 0 && !slices.ContainsFunc(made, evidence.Call.Failed)
}

// maskedError is how frameworks and careful authors word an error whose cause only the log has.
var maskedError = evidence.Pattern(`(?i)^(?:Error (?:calling|executing) tool:? '?[\w.:/-]+'?:?|An error occurred(?: invoking '[^']*')?|` +
	`.{0,60}(?:internal(?: server)? error|unexpected error|something went wrong|(?:tool|call|request|operation|query|execution) failed|see (?:the )?(?:server )?logs?).{0,60})\.?$`)

// failedSilently reports whether a call of the tool, or of any tool if it is "", failed without saying why.
func (c *Case) failedSilently(tool string) bool {
	return c.anyCall(func(call evidence.Call) bool {
		text := failureText(call)
		return call.Failed() && (tool == "" || call.Tool == tool) && (text == "" || maskedError().MatchString(text))
	})
}

// methodFailedSilently is failedSilently for the handshake and the lists.
func (c *Case) methodFailedSilently(method evidence.Probe) bool {
	x := c.first(method)
	return x.Status == http.StatusInternalServerError && x.Error == nil || x.Error != nil && maskedError().MatchString(x.Error.Message)
}

func failureText(call evidence.Call) string { return cmp.Or(call.Error, call.Exchange.Said()) }

// exceptionOf is the log's last exception, unless the log says that it is another tool's.
func (c *Case) exceptionOf(tool string) (logged, bool) {
	for _, exception := range slices.Backward(c.current(exceptionLine)) {
		if behind := c.toolBehind(exception.moment); behind == tool || behind == "" && c.failedSilently(tool) {
			return exception, true
		}
	}
	return logged{}, false
}

func byName(list evidence.ToolList) map[string]evidence.Tool {
	tools := map[string]evidence.Tool{}
	for _, tool := range list.Tools {
		tools[tool.Name] = tool
	}
	return tools
}

func namesOf(list evidence.ToolList) []string {
	names := make([]string, len(list.Tools))
	for i, tool := range list.Tools {
		names[i] = tool.Name
	}
	return names
}
