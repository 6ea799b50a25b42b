package evidence

import (
	"cmp"
	"slices"
	"time"
)

// Probe names the experiment that a request belongs to.
type Probe string

// The experiments. Those named after a method send it on the doctor's own session.
const (
	Initialize     Probe = "initialize"        // at the URL exactly as given
	SecondClient   Probe = "second client"     // initialize again, with the marker
	OtherSlash     Probe = "other slash form"  // initialize with the trailing slash added or dropped
	OtherPath      Probe = "other path"        // initialize elsewhere on the origin
	Anonymous      Probe = "anonymous"         // initialize without the credentials
	AnonymousTools Probe = "anonymous listing" // tools/list without the credentials
	Discover       Probe = "server/discover"
	ModernTools    Probe = "tools/list (2026-07-28)"
	LegacyStream   Probe = "SSE stream"
	LegacyPost     Probe = "SSE initialize"
	Initialized    Probe = "notifications/initialized"
	ListTools      Probe = "tools/list"
	ListPrompts    Probe = "prompts/list"
	ListResources  Probe = "resources/list"
	SetLevel       Probe = "logging/setLevel"
	SetLevelLower  Probe = "logging/setlevel"
	Ping           Probe = "ping"
	CallTool       Probe = "tools/call"
	MadeUpSession  Probe = "made-up session"
	GivenSession   Probe = "given session"
	NewConnection  Probe = "new connection"
	GetStream      Probe = "GET stream"
	EndSession     Probe = "end session"
	Preflight      Probe = "CORS preflight"
	NoOrigin       Probe = "without Origin"
	HomePage       Probe = "home page"
	Health         Probe = "health"
	PlatformProbe  Probe = "platform probe" // GET of a path that the platform's own probes ask for
	ResetRoute     Probe = "reset route"
	UnknownRoute   Probe = "unknown route" // what a path that cannot exist answers
	Metadata       Probe = "resource metadata"
	IssuerDocument Probe = "issuer metadata"
	EndMarker      Probe = "end marker"
)

// Exchanges holds every request made, by experiment.
type Exchanges map[Probe][]Exchange

// First returns an experiment's first exchange.
func (x Exchanges) First(probe Probe) (Exchange, bool) {
	if len(x[probe]) == 0 {
		return Exchange{}, false
	}
	return x[probe][0], true
}

// Last returns an experiment's last exchange.
func (x Exchanges) Last(probe Probe) (Exchange, bool) {
	if len(x[probe]) == 0 {
		return Exchange{}, false
	}
	return x[probe][len(x[probe])-1], true
}

// Of returns the exchanges of several experiments.
func (x Exchanges) Of(probes ...Probe) []Exchange {
	var found []Exchange
	for _, probe := range probes {
		found = append(found, x[probe]...)
	}
	return found
}

// InOrder returns all exchanges in the order in which they were sent.
func (x Exchanges) InOrder() []Exchange {
	var all []Exchange
	for _, exchanges := range x {
		all = append(all, exchanges...)
	}
	slices.SortStableFunc(all, func(a, b Exchange) int {
		return cmp.Or(cmp.Compare(a.Started, b.Started), cmp.Compare(a.Probe, b.Probe))
	})
	return all
}

// Exchange is one request and what came of it, after any redirects.
type Exchange struct {
	Probe    Probe         `json:"probe"`
	Method   string        `json:"method"`
	URL      string        `json:"url"`
	Started  time.Duration `json:"started,omitempty"` // since the first probe
	Duration time.Duration `json:"duration,omitempty"`

	Redirects []Redirect `json:"redirects,omitempty"`
	Status    int        `json:"status,omitempty"`
	// Header holds the reply's headers of diagnostic worth, by lower-case name.
	Header map[string]string `json:"header,omitempty"`
	// Body is kept only when the reply holds no JSON-RPC result.
	Body string `json:"body,omitempty"`

	// Answered says that a JSON-RPC result came back for this request.
	Answered bool      `json:"answered,omitempty"`
	Error    *RPCError `json:"error,omitempty"`
	Failure  *Failure  `json:"failure,omitempty"`

	// Endpoint is where a legacy SSE stream said that requests go.
	Endpoint           string    `json:"endpoint,omitempty"`
	CertificateExpires time.Time `json:"certificate_expires,omitzero"`
}

// Succeeded reports a 2xx status.
func (x Exchange) Succeeded() bool { return x.Status/100 == 2 }

// FinalURL is where the redirects that were followed led.
func (x Exchange) FinalURL() string {
	for _, redirect := range slices.Backward(x.Redirects) {
		if redirect.Refused == "" {
			return redirect.Location
		}
	}
	return x.URL
}

// RPCError is a JSON-RPC error object.
type RPCError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

// The JSON-RPC and MCP error codes that have a bearing on a diagnosis.
const (
	ParseError         = -32700
	MethodNotFound     = -32601
	InvalidParams      = -32602
	HeaderMismatch     = -32020
	UnsupportedVersion = -32022
)

// Redirect is one 3xx hop.
type Redirect struct {
	Status   int             `json:"status"`
	Location string          `json:"location"`
	Refused  RedirectRefusal `json:"refused,omitempty"`
}

// RedirectRefusal is why a redirect was not followed.
type RedirectRefusal string

// The reasons not to follow a redirect.
const (
	DropsToHTTP   RedirectRefusal = "drops to http"
	OtherOrigin   RedirectRefusal = "other origin"
	ChangesMethod RedirectRefusal = "changes the method"
	Loops         RedirectRefusal = "loops"
	TooManyHops   RedirectRefusal = "too many hops"
	NotWanted     RedirectRefusal = "not wanted"
)

// Failure is why an exchange has no complete reply.
type Failure struct {
	Phase  Phase       `json:"phase"`
	Kind   FailureKind `json:"kind"`
	Detail string      `json:"detail,omitempty"`
}

// Phase is how far a request had come.
type Phase string

// The phases of a request, in order.
const (
	Resolving   Phase = "DNS lookup"
	Connecting  Phase = "connect"
	Tunnelling  Phase = "connect to the proxy"
	Securing    Phase = "TLS handshake"
	Waiting     Phase = "wait for the reply"
	ReadingBody Phase = "read of the reply"
)

// FailureKind tells failures apart by cause.
type FailureKind string

// The causes of a failed exchange.
const (
	NoSuchHost          FailureKind = "no such host"
	Refused             FailureKind = "connection refused"
	Reset               FailureKind = "connection closed"
	TimedOut            FailureKind = "timed out"
	CertExpired         FailureKind = "certificate expired"
	CertWrongName       FailureKind = "certificate for another name"
	CertUnknownCA       FailureKind = "certificate from an unknown authority"
	CertChainIncomplete FailureKind = "incomplete certificate chain"
	NotTLS              FailureKind = "not TLS"
	TooLarge            FailureKind = "too large"
	Malformed           FailureKind = "malformed"
	PrivateAddress      FailureKind = "private address not dialled"
	Abandoned           FailureKind = "called off"
	OtherFailure        FailureKind = "failed"
)
