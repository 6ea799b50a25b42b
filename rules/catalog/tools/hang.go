package tools

import (
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/remedy"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/library"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/words"
)

const (
	slowWork     = "The work takes that long: return a job id at once and let the agent poll, or make the tool faster. Raise a proxy's read time-out only up to the client's"
	silentPeer   = "The tool waits, with no time-out, for a back end that does not answer, as when a firewall drops the server's outbound packets: try that address from where the server runs, and give the request a time-out"
	neverComes   = "It waits for something that never comes on a server, such as a sign-in in a browser, a child process that reads standard input, or a lock or pooled connection that is not given back: supply credentials by settings, and close the child's input"
	blockingCall = "The tool makes a blocking call inside the server's event loop or only worker: use the async client, or move the call to a thread (asyncio.to_thread, a worker thread), and give it a time-out"
	callsItself  = "It sends a request to its own server, which cannot answer while it waits: call that code directly, or await an async client"
	nodeOnWorker = "The Worker uses a transport made for Node, whose response is never finished once a handler awaits: serve MCP with createMcpHandler from the agents package, or with WebStandardStreamableHTTPServerTransport"
	questionHeld = "It asks the client for input, and the question is held back: turn JSON replies (json_response) off, and keep buffering middleware and proxies off the route"
	closedEarly  = "The tool finishes and its reply is lost, since the transport is closed or shared before then: build one for each request or session, and close it only when the response has ended"
)

// waiting is what a library prints as it starts to wait for a person or a download.
var waiting = evidence.NewSignature("waiting", `(?P<person>Please visit this URL to authorize|To sign in, use a web browser|Attempting to automatically open the SSO|Enter passphrase for|Are you sure you want to continue connecting)|`+
	`\.(?:tar\.gz|onnx|safetensors|bin): +\d\d?%\|`,
	"Please visit this URL to authorize", "To sign in, use a web browser", "Attempting to automatically open the SSO", "Enter passphrase for", "Are you sure you want to continue connecting", ".tar.gz: ", ".onnx: ", ".safetensors: ", ".bin: ").WithoutQueries()

// hangingCall ranks the causes of a call that was never answered, by what the server did meanwhile.
func hangingCall(c *rules.Case, waits timeline.Lines, call evidence.Call) *rules.Finding {
	finding := rules.Found("%s gave no answer within %s", call.Tool, words.Duration(c.Asked.CallTimeout))
	causes := []string{silentPeer, neverComes, closedEarly, slowWork}
	ping := call.Meanwhile
	wait, waited := lists.Last(timeline.Current(c, waits))
	waited = waited && failures.TimingOf(c, wait.Moment) >= failures.DuringCall
	switch {
	case waited && wait.Fields["person"] != "":
		finding.Citing(wait.Quote()).Summary += ": the server waits for a person to sign in at its own console"
		causes = []string{"Give the server a credential that needs no person: a service account, a managed identity, or the token file of a sign-in made elsewhere, on a volume"}
	case waited:
		finding.Citing(wait.Quote()).Summary += ": the server is still downloading a file at its first use"
		causes = []string{"Download it when the image is built, or keep its cache folder on a volume"}
	case call.Question != "":
		finding.Summary += ", after it asked the client for " + call.Question
		causes = []string{"The client's answer does not reach the tool that waits for it, since the server is stateless or another replica got it: keep sessions (" +
			library.How(c, library.KeepSessions) + ") and send each to one replica, or have the tool do without the question"}
	case len(call.Progress) > 1:
		finding.Summary += ", though it reported progress"
		causes = []string{slowWork}
	case ping != nil && replies.RanOutOfTime(*ping):
		finding.Summary += ", and the server answered no ping meanwhile"
		causes = []string{blockingCall, callsItself}
	case strings.Contains(call.Exchange.URL, ".workers.dev"):
		causes = []string{nodeOnWorker, silentPeer, slowWork}
	case ping != nil && ping.Answered:
		finding.Summary += ", while the server still answers pings"
		if call.Exchange.Status == 0 {
			causes = append(causes, questionHeld)
		}
	}
	if ping != nil {
		finding.Citing(rules.CiteExchange(*ping))
	}
	if logged, found := failures.Behind(c, call.Tool); found {
		finding.Citing(logged.Quote()).Advise("Begin with the tool's logged error, quoted above: the code may drop it and never reply")
	}
	if len(causes) > 1 {
		finding.Confidence, finding.Observed = rules.Possible, true
	}
	return remedy.Rank(finding, causes...)
}
