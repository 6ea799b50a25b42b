package evidence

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
