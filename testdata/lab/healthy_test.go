//go:build lab

package lab

import (
	"slices"
	"testing"
)

const listDatabases = "list_databases"

// soundServers holds every make of server, in each of its modes.
var soundServers = []program{
	fastMCP2, fastMCP3, fastMCP4, pythonSDK1, pythonSDK2, typeScriptSDK1, typeScriptSDK2, everything, playwright, goSDK, mcpGo,
	fastMCP2.variant("STATELESS"), fastMCP3.variant("STATELESS"), fastMCP4.variant("STATELESS"),
	pythonSDK1.variant("STATELESS"), pythonSDK2.variant("STATELESS"), typeScriptSDK1.variant("STATELESS"),
	goSDK.variant("STATELESS"), mcpGo.variant("STATEFUL"),
}

// harmlessTool names a tool of the program that needs no argument.
func harmlessTool(p program) string {
	if p.name == everything.name {
		return "get-tiny-image"
	}
	return listDatabases
}

func TestSoundServersAreHealthy(t *testing.T) {
	t.Parallel()
	each(t, soundServers, func(t *testing.T, p program) {
		app := start(t, p)
		flags := []string{"--logs", app.log, "--call", harmlessTool(p)}
		if p.name == playwright.name { // Every one of its tools starts a browser.
			flags = []string{"--logs", app.log, "--no-calls"}
		}
		// Each check reads the lines that the earlier ones left in the logs.
		for range 3 {
			check(t, app.url, flags...).healthy()
		}
		for _, directives := range []string{"", streaming} {
			proxy := behindNginx(t, directives, app)
			for range 3 {
				check(t, proxy.url, slices.Concat(flags, []string{"--logs", proxy.log})...).healthy()
			}
			proxy.stop()
			if open := openSessions(t, proxy); len(open) > 0 {
				t.Errorf("the checks left sessions open: %q", open)
			}
		}
	})
}

func TestUnaskedCallsRaiseNoAlarm(t *testing.T) {
	t.Parallel()
	each(t, []program{fastMCP4, everything, mcpGo}, func(t *testing.T, p program) {
		check(t, start(t, p).url).healthy()
	})
}

func TestPlaywrightWithoutABrowser(t *testing.T) {
	t.Parallel()
	check(t, start(t, playwright).url, "--call", "browser_snapshot").fault("browser-missing")
}
