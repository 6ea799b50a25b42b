package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
)

// signature builds a log signature; see evidence.NewSignature.
var signature = evidence.NewSignature

// The lines that date a boot, in the order in which one boot prints them.
var (
	containerStarted = signature("container-started", "", "Started container '")
	frameworkBanner  = signature("framework-banner", `^\W*(?P<framework>FastMCP)(?: version:)? +(?P<version>\d+\.\d+\.\d+\w*)\W*$`, "FastMCP")
	bootLine         = signature("boot-line",
		`Starting MCP server .*with transport '(?P<transport>[\w-]+)'(?: \(stateless\))?(?: on (?P<url>https?://\S+))?`, "Starting MCP server")
	processStarted = signature("process-started", "", "Started server process")
	listening      = signature("listening",
		`(?:[Ll]istening (?:on|at):?|(?:Uvicorn|[Ss]erver) running (?:on|at)) (?:port:? ?(?P<port>\d+)|(?:https?://)?(?P<host>\[[\da-f:]+\]|[\w.*+-]*):(?P<port>\d+)(?P<path>/[\w./-]*)?)`,
		"istening on", "istening at", "Uvicorn running on", "erver running on", "erver running at")

	bootStages = []evidence.Signature{containerStarted, frameworkBanner, bootLine, processStarted, listening}
)

var (
	// parentStarted comes between uvicorn's listening line and its workers, each of which logs processStarted.
	parentStarted = signature("parent-started", "", "Started parent process")
	startedUp     = signature("started-up", "", "Application startup complete", "Application started. ")
	shuttingDown  = signature("shutting-down", `^(?:INFO:\s*)?Shutting down$|Application is shutting down`, "Shutting down", "Application is shutting down")
	// toolErrorLine heads the traceback of a failed tool.
	toolErrorLine = signature("tool-error",
		`Error (?:calling|executing) tool '?(?P<tool>[\w.:/-]*\w)|"(?P<tool>[\w.:/-]+)" threw an unhandled exception|Executed 'Functions\.(?P<tool>[\w-]+)' \(Failed|`+
			`Tool '(?P<tool>[\w.:/-]+)' raised an unexpected exception`,
		"Error calling tool", "Error executing tool", "threw an unhandled exception", "' (Failed", "raised an unexpected exception")
	// exceptionLine is the last line of a Python traceback, or the first of a Node or .NET one.
	exceptionLine = signature("exception",
		`^[ |]*(?:Unhandled exception\. |Exception: )?(?P<exception>(?:\w+\.)*(?:[A-Z]\w*)?(?:Error|Exception|Timeout)(?: \[\w+\]| \(\w+\)| )?: .*)`,
		"Error: ", "Error [", "Exception: ", "Exception : ", "Exception (", "Timeout: ")
)

// timelineSignatures are searched for whatever the rules are: they place every other event in time.
var timelineSignatures = slices.Concat([]evidence.Signature{parentStarted, startedUp, shuttingDown, toolErrorLine, exceptionLine}, bootStages, tracebackSignatures)

// authSidecar is the container in which Container Apps runs its built-in authentication.
const authSidecar = "http-auth"

// moment is a place in one of the logs.
type moment struct {
	evidence.Place
	log *evidence.Log
}

// compare orders two moments. Lines of different logs that lack a time are in no known order.
func (m moment) compare(other moment) int {
	switch {
	case m.log == other.log:
		return cmp.Compare(m.Order, other.Order)
	case m.Time.IsZero() || other.Time.IsZero():
		return 0
	}
	return m.Time.Compare(other.Time)
}

func (m moment) before(other moment) bool { return m.compare(other) < 0 }

func (m moment) sameStream(other moment) bool {
	return m.log == other.log && m.Replica == other.Replica
}

func (m moment) cite(text string) Cite {
	at := m.log.Name
	switch {
	case m.Line > 0 && !m.log.Live:
		at = fmt.Sprintf("%s:%d", at, m.Line)
	case !m.Time.IsZero():
		at = strings.TrimSuffix(fmt.Sprintf("%s, %s, %s", at, m.Time.UTC().Format("15:04:05 UTC"), m.Revision), ", ")
	}
	return Cite{FromLog, at, brief(text)}
}

// age counts from the check, or for a file from its last line.
func (c *Case) age(m moment) (age time.Duration, known bool) {
	now := m.log.Last
	if m.log.Live {
		now = c.CollectedAt
	}
	return max(now.Sub(m.Time), 0), !m.Time.IsZero() && !now.IsZero()
}

// ago words a moment's age, or returns "" when it is unknown.
func (c *Case) ago(m moment) string {
	switch age, known := c.age(m); {
	case !known:
		return ""
	case m.log.Live:
		return span(age) + " ago"
	case age < time.Second:
		return "at the log's end"
	default:
		return span(age) + " before the log ends"
	}
}

// logged is a signature's event.
type logged struct {
	moment
	text  string
	count int64
	evidence.Match
}

func (l logged) is(sought evidence.Signature) bool { return fits(sought, l.text) }

func fits(sought evidence.Signature, text string) bool {
	_, holds := sought.Find(text)
	return holds
}

func (l logged) quote() Cite { return l.cite(excerpt(l.text, l.Match)) }

// events returns a signature's events over all logs, oldest first.
func (c *Case) events(sought evidence.Signature) []logged {
	if events, cached := c.eventCache[sought.ID]; cached {
		return events
	}
	var events []logged
	all := c.Logs.OrZero()
	for i := range all {
		for _, event := range all[i].Series[sought.ID].Events {
			// The event did match before it was sealed, even if a mask now hides the pattern.
			match, _ := sought.Find(event.Text)
			events = append(events, logged{moment{event.Place, &all[i]}, event.Text, max(event.Count, 1), match})
		}
	}
	slices.SortStableFunc(events, func(a, b logged) int { return a.compare(b.moment) })
	c.eventCache[sought.ID] = slices.Clip(events)
	return c.eventCache[sought.ID]
}

// current returns the events that still bear on the deployment, oldest first.
func (c *Case) current(sought evidence.Signature) []logged {
	return only(c.events(sought), func(l logged) bool { return c.superseded(l.moment) == "" })
}

// inService is current for lines that a restart does not outdate: it leaves out only replaced revisions.
func (c *Case) inService(sought evidence.Signature) []logged {
	return only(c.events(sought), func(l logged) bool { return !c.retired(l.moment) })
}

// latest returns the newest event of some signatures in a moment's own stream, up to that moment.
func (c *Case) latest(until moment, sought ...evidence.Signature) (newest logged, exists bool) {
	for _, one := range sought {
		for _, event := range slices.Backward(c.events(one)) {
			if event.Order <= until.Order && event.sameStream(until) && event.Container != authSidecar {
				if !exists || event.Order > newest.Order {
					newest, exists = event, true
				}
				break
			}
		}
	}
	return newest, exists
}

// latestStage returns the line that last told of a start or a stop.
func (c *Case) latestStage(until moment) (logged, bool) {
	return c.latest(until, append([]evidence.Signature{startedUp, shuttingDown}, bootStages...)...)
}
