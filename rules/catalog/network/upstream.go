package network

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/fronts"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/remedy"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/gateways"
	"mcpdoctor/rules/view/hosting"
	"mcpdoctor/rules/view/outage"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/words"
)

// What keeps a server from answering, where nothing tells which.
const (
	crashed    = "The server crashed or is still starting"
	wrongPlace = "It listens on another port, or only on 127.0.0.1: bind 0.0.0.0 at the port that requests are sent to"
	hangs      = "The server is still starting, or hangs on a back end or in blocking code: restart it, and move such work to a thread with a time-out"
)

const (
	missingBackEnd = "The MCP back end of this route is not deployed or not running, or the gateway has a wrong or default address for it: deploy it, and set the gateway's upstream URL to its name and port"
	notRunning     = "The server is not running: it was never started, has crashed or is still starting, or is turned off in the app that hosts it. Start it with its HTTP transport"
	printedURL     = "The server is on another machine, in another container or across WSL, and printed this URL with its default address: put its real host in place of localhost, and set its public or base URL setting to that"
	silentStdio    = "It runs the stdio transport, which opens no port and often prints nothing: check that the flag or variable that selects HTTP has the very name that the code reads, and that it reaches the process"
)

const (
	anyAddress = "0.0.0.0"
	realHost   = "put localhost in its place, or the name of the server's machine or container"
)

func judgeUpstream(c *rules.Case, x evidence.Exchange) *rules.Finding {
	if !replies.UpstreamDown(c, x) {
		return nil
	}
	host, status := urls.HostOf(x.URL), evidence.StatusLine(x.Status)
	finding := rules.Found("A proxy at %s answers %s in the server's place", host, status).WithConfidence(rules.Likely).Citing(rules.CiteExchange(x))
	causes := []string{crashed, wrongPlace}
	switch own, placeholder := fronts.ReplyOf(x), replies.Placeholder(c); {
	case placeholder.Front != nil:
		finding, causes = gateways.Describe(placeholder, replies.First(c, evidence.HomePage)), placeholder.Causes
	case own.Front != nil:
		finding, causes = gateways.Describe(own, x), own.Causes
	case replies.FromApp(x):
		finding.Summary = "The app at " + host + " answers " + status + " itself, as a gateway does that cannot use the server behind it"
		causes = []string{"The gateway has a wrong URL or transport for that server: check that URL with mcpdoctor, and register it as Streamable HTTP or SSE to fit", "That server is down, or refuses the gateway's credential or Host"}
	case x.Status == http.StatusServiceUnavailable:
		finding.Summary, finding.Confidence = host+" answers "+status+", and does not show whether a proxy or the server says so", rules.Possible
		causes = append(causes, "The server refuses requests itself, because it is overloaded or not ready")
	case x.Status == http.StatusGatewayTimeout:
		causes = []string{hangs, "A firewall between the proxy and the server drops the packets"}
		if strings.TrimSpace(x.Body) == http.StatusText(x.Status) {
			causes = append([]string{"The proxy is Traefik, which words it so, and uses an address on a Docker network that it is not on: attach both to one network, and name it in the label traefik.docker.network"}, causes...)
		}
	}
	if home := replies.First(c, evidence.HomePage); home.Succeeded() && replies.Placeholder(c).Front == nil && urls.PathOf(x.URL) != "/" {
		finding.Citing(rules.Cite{Source: rules.FromProbe, At: rules.RequestLine(home), Text: evidence.StatusLine(home.Status) + ", so not all of the host is down"})
		causes = append([]string{onlyThisPath(x)}, causes...)
	}
	if stranger := replies.First(c, evidence.NoCredential); stranger.RefusesCaller() && x.Status == http.StatusBadGateway && fronts.ReplyOf(x).Front == nil {
		finding.Citing(rules.CiteExchange(stranger)).Summary += ". Without the credential it answers " + evidence.StatusLine(stranger.Status) + ", so the sign-in step runs, and the failure comes in it or behind it"
		causes = append([]string{missingBackEnd}, slices.DeleteFunc(slices.Clone(causes), func(cause string) bool { return cause == onlyThisPath(x) })...)
	}
	// A proxy's reason for a 502 says less than the server's log does.
	if shows, cause := failures.OwnReason(c, x); shows != "" && (x.Status == http.StatusServiceUnavailable || failures.Outage(c, x) == nil) {
		finding.Summary, finding.Confidence, causes = host+" answers "+status+". "+shows, rules.Likely, append([]string{cause}, causes...)
	} else if replies.Placeholder(c).Front == nil && !replies.FromApp(x) {
		causes = addReading(c, x, finding, causes)
	}
	return remedy.Investigate(c, finding.About(replies.WholeServer), x, causes...)
}

// addReading says what the log shows, and returns the causes that are left to rank.
func addReading(c *rules.Case, x evidence.Exchange, finding *rules.Finding, causes []string) []string {
	reading := failures.Outage(c, x)
	if reading == nil && logIsEmpty(c) && !replies.Hangs(x) && !x.FailedWith(evidence.TimedOut) {
		finding.Summary += ". The log is empty, while an HTTP server usually prints its address and a crash its error"
		return []string{silentStdio, "The container's command is overridden, or its entry file only defines the server and never runs it, or its output is held back or goes elsewhere: run its command by hand, unbuffered (PYTHONUNBUFFERED=1)", wrongPlace}
	}
	if reading != nil && reading.Line.Log != nil {
		finding.Confidence = rules.Likely
	}
	if reading != nil && reading.Firm {
		remedy.Rank(finding, reading.AddTo(finding, nil)...)
		return nil
	}
	return reading.AddTo(finding, causes)
}

// onlyThisPath is the likeliest cause on a host whose home page answers.
func onlyThisPath(x evidence.Exchange) string {
	if x.Status == http.StatusServiceUnavailable && fronts.ReplyOf(x).Front == nil {
		return "The app runs and turns MCP requests away, because its MCP part is off or failed to start, or its limit of sessions is reached: look for that in its log"
	}
	return "This path has a back end of its own, which is stopped or is not at the address and port that its route names: start it, or correct that route"
}

func judgeUnreachable(c *rules.Case, x evidence.Exchange) *rules.Finding {
	if _, recovered := answeredAfterSilence(c); !replies.ConnectionFailed(x) || recovered {
		return nil
	}
	address := urls.AuthorityOf(x.URL)
	firewall := outage.Dropping(c, x)
	var finding *rules.Finding
	var causes []string
	switch connected := x.Failure.Phase == evidence.Waiting; {
	case x.Failure.Kind == evidence.Refused:
		finding, causes = rules.Found("Nothing listens at %s: the connection was refused", address), []string{crashed, wrongPlace}
		if urls.HostOf(x.URL) == anyAddress {
			causes = append([]string{"The URL was copied from the server's log, where 0.0.0.0 means all of its own addresses: " + realHost}, causes...)
		} else if evidence.IsLoopback(urls.HostOf(x.URL)) && c.Logs.Value == nil {
			causes = []string{notRunning, wrongPlace, printedURL}
			if address == urls.HostOf(x.URL) { // a server that is started by hand has a port of its own
				causes = []string{printedURL, notRunning, wrongPlace}
			} else if port := appsOwnPort().FindStringSubmatch(x.URL); port != nil { // such a port seldom has TLS
				causes = slices.Insert(causes, 1, portNotPublished(port[1]))
			}
		} else if port := appsOwnPort().FindStringSubmatch(x.URL); port != nil && urls.HostOf(x.URL) != "localhost" {
			causes = slices.Insert(causes, 0, portNotPublished(port[1]))
		}
	case x.Failure.Phase == evidence.Securing:
		finding = rules.Found("%s takes the connection, and never completes the TLS handshake", address)
		causes = []string{"What ends TLS is down or hangs, behind a load balancer or a forwarded port: restart that proxy", "The proxy has no certificate or route for this name", firewall}
	case x.Failure.Kind == evidence.TimedOut:
		finding = rules.Found("%s did not answer within %s; time ran out during the %s", address, words.Duration(c.Asked.Timeout), x.Failure.Phase)
		causes = []string{firewall, "The address is old, or its machine is off"}
		if _, _, inCluster := hosting.ServiceNamed(c, urls.HostOf(x.URL)); inCluster {
			causes[1] = "The Service has no such port, or this machine is outside the cluster: compare the URL with kubectl get service, and check from a pod or through kubectl port-forward"
		} else if port := appsOwnPort().FindStringSubmatch(x.URL); port != nil && !connected {
			causes = slices.Insert(causes, 0, portNotPublished(port[1]))
		}
		if connected {
			causes = append(heldBack(c, x), hangs, bodyRead, outage.NeverPassedOn)
		}
	case x.Failure.Kind == evidence.OtherFailure:
		finding, causes = rules.Found("%s cannot be reached from this machine", address), []string{firewall}
	default:
		finding = rules.Found("%s dropped the request during the %s", address, x.Failure.Phase)
		causes = []string{
			"A forwarded port has nothing behind it, as when a server in a container listens on 127.0.0.1: bind 0.0.0.0",
			"The server in the container runs the stdio transport or has ended, or listens on another port than the published one", "The server crashes on the request", "The port expects the other of http and https",
		}
		if x.Duration > outage.HeldOpen {
			causes = []string{hangs, "It is a gateway, and waits for a server behind it that is registered with the wrong transport or port"}
		}
	}
	// That nothing answers is certain. The confidence is that of the cause which the fix begins with.
	finding.WithConfidence(rules.Likely).About(replies.WholeServer).Citing(rules.CiteExchange(x))
	if front := hostedWithPort(x); front != nil {
		return finding.Advise("%s publishes only the standard ports: take the port out of the URL, and use https://", front.Name)
	}
	if last, panics := panicsOnRequest(c, x); panics {
		finding.Summary += ", as Go does when a handler panics: " + last.Brief()
		return finding.Citing(last.Last().Cite(last.Brief())).
			Advise("Correct the handler or middleware at %s, and redeploy. It may expect a header or a context value that this request lacks", cmp.Or(last.AppFrame.String(), "the top of that stack"))
	}
	if end := outage.EndedWithStdio(c); end != nil { // the log's last errors are those of the shutdown
		return remedy.Rank(finding, end.AddTo(finding, nil)...)
	}
	if narrowed := narrowSilence(c, x, finding); narrowed != nil {
		if replies.RefusesAccept(replies.First(c, evidence.WrongAccept)) { // the log's last error may be that refusal of ours
			return remedy.Rank(finding, narrowed...)
		}
		return remedy.Investigate(c, finding, x, narrowed...)
	}
	causes = addReading(c, x, finding.WithConfidence(rules.Possible), causes)
	return remedy.Investigate(c, finding, x, causes...)
}

// panicsOnRequest returns the newest error of a Go server that drops the handshake, if that is a handler's panic.
func panicsOnRequest(c *rules.Case, x evidence.Exchange) (*failures.Failure, bool) {
	last, logged := lists.Last(failures.Current(c))
	dropped := replies.FailedWhile(x, evidence.Waiting) && !replies.RanOutOfTime(x)
	return last, logged && dropped && last.RecoveredPanic()
}

// logIsEmpty holds also beside a client's log, where the empty one is only among the gaps.
func logIsEmpty(c *rules.Case) bool {
	empty := func(gap evidence.Gap) bool { return gap.Why == evidence.EmptyLog }
	return c.Logs.Gap != nil && (empty(*c.Logs.Gap) || slices.ContainsFunc(c.Gaps, empty))
}

// hostedWithPort returns the platform of a URL that has another port than the standard ones, as when it is copied from the server's log.
func hostedWithPort(x evidence.Exchange) *fronts.Front {
	port := outage.Dialled(x)
	if port == "" || port == "80" || port == "443" || replies.FailedWhile(x, evidence.Waiting) {
		return nil
	}
	return append(lists.Only(fronts.OnTheWay(x), func(front *fronts.Front) bool { return !front.AnyPort }), nil)[0]
}

// heldBack names the fronts that may be keeping a streamed answer to themselves.
func heldBack(c *rules.Case, x evidence.Exchange) (causes []string) {
	for _, advice := range remedy.Settings(c, x, func(front *fronts.Front) string { return front.Buffering }) {
		causes = append(causes, "The answer is a stream, and the gateway holds it back. "+advice)
	}
	return causes
}

// appsOwnPort matches https to a name at a port on which frameworks serve plain HTTP.
var appsOwnPort = evidence.Pattern(`^https://(?:[^/:]+\.[a-z]+|localhost):([3-58]00\d|8080|10000)(?:/|$)`)

func portNotPublished(port string) string {
	return "Port " + port + " is the app's own, and the platform or proxy that gives it https publishes only 443: take :" + port + " out of the URL, and out of the server's public base URL"
}
