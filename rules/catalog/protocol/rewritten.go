package protocol

import (
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/urls"
)

// echoedPath is how Express, NestJS, Fastify, Spring and Rails repeat the path that has no route.
var echoedPath = evidence.Pattern(`(?:Cannot POST |Route POST:|"path": ?"|No route matches \[POST\] \\?")(/[\w./~-]*)`)

// withRewrite says so first where the server's 404 repeats another path than the one that was sent.
func withRewrite(finding *rules.Finding, x evidence.Exchange) *rules.Finding {
	echo := echoedPath().FindStringSubmatch(x.Body)
	sent := urls.PathOf(x.FinalURL())
	if echo == nil || urls.Canonical(echo[1]) == urls.Canonical(sent) || strings.ContainsAny(sent, "%[") { // the last is encoded or masked
		return finding
	}
	finding.Summary += ". A proxy rewrites the path: the server got " + echo[1]
	step := "Have the proxy or tunnel send " + sent + " to the server's MCP path, and not to " + echo[1]
	if strings.HasSuffix(sent, strings.TrimSuffix(echo[1], "/")) {
		step = "The proxy or tunnel strips a prefix. Have it pass the whole path on, and the whole host with it if the server has sign-in routes: " +
			"mount it at the root, or drop its rewrite (in nginx, the slash that ends proxy_pass)"
	}
	return finding.AdviseFirst(step)
}
