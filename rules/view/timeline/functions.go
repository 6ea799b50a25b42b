package timeline

// The lines of the Azure Functions host.
var (
	// HostStarted says nothing of the app's code, which a worker loads.
	HostStarted = common("functions-host-started", "", "Host started (")
	// FunctionsNotLoaded is the host's word that it could not load some, or that it runs with none.
	FunctionsNotLoaded = common("functions-not-loaded",
		`binding type\(s\) '(?P<binding>[^']+)' (?:were not found|are not registered)|Worker failed to index functions|(?P<none>No job functions found|\b0 functions loaded)`,
		"binding type(s)", "Worker failed to index functions", "No job functions found", "0 functions loaded")
	// HandlerAwaited is the host looking for a custom handler, which it calls on loopback.
	HandlerAwaited = common("handler-awaited", `HttpWorker to be initialized\. Request to: https?://[\w.]+:(?P<target>\d+)|Initializing HttpWorker timed out`, "HttpWorker")
)
