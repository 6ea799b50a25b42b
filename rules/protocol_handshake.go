package rules

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	lifespanMissing = signature("lifespan-missing", "", "Task group is not initialized", "task group was not initialized")
	// emptyBody is how the Go SDK words it without JSON-RPC.
	emptyBody = signature("empty-body", "", "requires a non-empty body")
)

var handshakeRules = []Rule{
	{
		ID: "server-error", Layer: Protocol, Severity: Fault,
		Title:      "The server fails the handshake",
		Cause:      "It is reached, and answers initialize with an error or with something that no client can read.",
		Proof:      "A 5xx that is not a proxy's, a JSON-RPC error, or a reply that is malformed, cut off or past the size limit.",
		LookAlikes: "502, 503 and 504 come from a proxy: upstream-down.",
		Fix:        "The server's log has the exception: pass --logs FILE, or sign in with az login so that it is read from Azure.",
		Explains:   []ID{"logged-exception"},
		check:      given(handshake, judgeServerError),
	},
	{
		ID: "lifespan-missing", Layer: Protocol, Severity: Fault,
		Title:      "The MCP app is mounted without its lifespan",
		Cause:      "The parent Starlette or FastAPI app never starts the MCP session manager, so every MCP request is a 500 while /health answers.",
		Proof:      "\"Task group is not initialized\" in the log or the reply.",
		LookAlikes: "The same line follows a crash of the session manager; then the log shows earlier requests that succeeded.",
		Fix:        "Pass the MCP app's lifespan to the parent: FastAPI(lifespan=mcp_app.lifespan). With the Python SDK, enter mcp.session_manager.run() in the parent's lifespan.",
		Explains:   []ID{"server-error"},
		check: onError(lifespanMissing, byAnswering, func(c *Case, s sighting) *Finding {
			served := func(path string) bool { return c.currentTraffic(path).shookHands() }
			if _, booted := c.boot(); booted && s.logged != nil && slices.ContainsFunc(c.loggedPaths(), served) {
				return found("The MCP session manager served clients and has since stopped").
					advise("Restart the server, and correct the exception that the log shows before this one")
			}
			return found("The MCP session manager was never started")
		}),
	},
	{
		ID: "accept-rejected", Layer: Protocol, Severity: Fault,
		Title:      "A hop rewrites the Accept header",
		Cause:      "MCP servers need both application/json and text/event-stream in Accept. Both were sent, and the server saw something else.",
		Proof:      "406, or the Go SDK's 400 about Accept, in answer to the handshake.",
		LookAlikes: "A 406 for a browser's or a health check's GET is normal.",
		Fix:        "Have the proxy, gateway or middleware forward Accept unchanged.",
		Explains:   []ID{"server-error", "not-mcp"},
		check: given(appReply, func(_ *Case, x evidence.Exchange) *Finding {
			if x.Status != http.StatusNotAcceptable && !strings.Contains(x.Said(), "Accept must contain") {
				return nil
			}
			return found("The server refuses the Accept header, although it named both types").citing(citeExchange(x))
		}),
	},
	{
		ID: "body-consumed", Layer: Protocol, Severity: Fault,
		Title:      "Middleware consumes the request's body",
		Cause:      "Something read the body before the MCP transport did, which then finds it empty.",
		Proof:      "A valid initialize gets the parse error -32700, or the Go SDK's 400 about an empty body.",
		LookAlikes: "Any other error in answer to the handshake is server-error.",
		Fix:        "Hand the parsed body on, as in transport.handleRequest(req, res, req.body), or keep body parsers off the MCP route.",
		Explains:   []ID{"server-error", "not-mcp"},
		check: given(appReply, func(_ *Case, x evidence.Exchange) *Finding {
			if !hasErrorCode(x, evidence.ParseError) && !says(x, emptyBody) {
				return nil
			}
			return found("The server cannot parse a valid request: the body does not reach it").citing(citeExchange(x))
		}),
	},
	{
		ID: "header-stripped", Layer: Protocol, Severity: Fault,
		Title:      "A hop drops the Mcp-* headers",
		Cause:      "A proxy or gateway forwards only the headers that it knows, so the handshake works and every later request is refused.",
		Proof:      "The server asks for a session id that it was sent, or that never arrived here; or it answers -32020 about a header that was sent.",
		LookAlikes: "Replicas refuse only some requests, and say that the session is unknown, not missing.",
		Fix:        "Forward Mcp-Session-Id, Mcp-Protocol-Version, Mcp-Method and Mcp-Name in both directions, or run the server stateless.",
		Explains:   []ID{"method-failed", "method-missing", "tool-failed", "get-stream-broken", "stale-session", "server-error"},
		check:      given(appReply, strippedHeader).restingOn(evidence.ListTools),
	},
}

func judgeServerError(c *Case, x evidence.Exchange) *Finding {
	if !brokenAnswer(x) || c.answers() && !c.crashesOnInitialize(x) {
		return nil
	}
	finding := found("The server answers initialize with %s", evidence.StatusLine(x.Status))
	if x.Error != nil {
		finding = found("The server answers initialize with error %d", x.Error.Code)
	} else if x.Failure != nil {
		finding = found("The reply to initialize cannot be used: %s", clip(cmp.Or(x.Failure.Detail, x.Failure.String()), 160))
	}
	finding.about(wholeServer).citing(citeExchange(x))
	if exception, logged := last(c.current(exceptionLine)); logged {
		finding.citing(exception.quote()).advise("Correct the exception in the log, and redeploy")
	} else if c.Logs.Value != nil {
		finding.advise("The log holds no exception. Look at the middleware and proxies between the port and the MCP handler")
	}
	return finding
}

// brokenAnswer holds for a reply that is the MCP server's own, and is no good.
func brokenAnswer(x evidence.Exchange) bool {
	switch {
	case x.Answered, foreignAnswer(x), unanswered(x), fromDeadUpstream(x), blockedByProxy(x), tooManyRequests(x), x.RefusesCaller():
		return false
	}
	_, stopped := refusedHop(x)
	return !stopped
}

// crashesOnInitialize tells a server that fails the older handshake from one that declines it.
func (c *Case) crashesOnInitialize(x evidence.Exchange) bool {
	return x.Status >= http.StatusInternalServerError && c.Server.OrZero().URL == x.FinalURL()
}

func missesHeader(x evidence.Exchange) bool {
	return hasErrorCode(x, evidence.HeaderMismatch)
}

func strippedHeader(c *Case, _ evidence.Exchange) *Finding {
	for _, x := range c.Exchanges.Of(evidence.Discover, evidence.ModernTools, evidence.ListTools) {
		if missesHeader(x) {
			return found("The server misses an Mcp-* header that was sent").citing(citeExchange(x)).
				covering(append(c.subjectsThat(missesHeader), wholeServer)...)
		}
	}
	x, lost := c.lostSessionHeader()
	switch {
	case !lost:
		return nil
	case c.Server.OrZero().IssuedSession:
		return found("Mcp-Session-Id is dropped on the way to the server").citing(citeExchange(x))
	}
	return found("The server wants a session id, and Mcp-Session-Id is dropped on the way back from it").citing(citeExchange(x))
}

var (
	missingSessionHeader = signature("missing-session-header", "", "Missing session ID", "Mcp-Session-Id header is required",
		"can only be created by an initialize request", "invalid during session initialization")
	// notInitialized is said of a missing id, and also by a replica that has seen no handshake.
	notInitialized = signature("not-initialized", "", "Server not initialized")
)

// lostSessionHeader finds the refusal that shows the session header to be lost, in either direction.
func (c *Case) lostSessionHeader() (evidence.Exchange, bool) {
	s := c.Server.OrZero()
	x, sent := c.Exchanges.First(evidence.ListTools)
	switch {
	case !sent || x.Answered || s.Era != evidence.Streamable:
		return x, false
	case fits(missingSessionHeader, x.Said()):
		return x, true
	case !s.IssuedSession:
		return x, x.Status/100 == 4 && (aboutSession(x) || fits(notInitialized, x.Said()))
	}
	// Where the wording is the same as for an unknown id, only this tells: no replica ever knew the session.
	followUps := c.followUps()
	neverKnown := len(followUps) > replicaQuorum && every(followUps, evidence.Exchange.RefusesSession)
	return x, neverKnown && !strings.Contains(strings.ToLower(x.Said()), "not found")
}
