//go:build lab

package lab

import (
	"flag"
	"runtime"
	"sync/atomic"
	"testing"
)

var soakChecks = flag.Int("soak", 20, "how often each server is checked under CPU load")

// It is not parallel, so that its load slows no other test.
func TestSoundServersStayHealthyUnderLoad(t *testing.T) {
	var done atomic.Bool
	t.Cleanup(func() { done.Store(true) })
	for range runtime.NumCPU() {
		go func() {
			for !done.Load() {
				runtime.Gosched()
			}
		}()
	}
	servers := []program{
		fastMCP2, fastMCP3, fastMCP4, pythonSDK1, pythonSDK2, typeScriptSDK1, typeScriptSDK2, everything, goSDK, mcpGo.variant("STATEFUL"),
	}
	each(t, servers, func(t *testing.T, p program) {
		app := start(t, p)
		proxy := behindNginx(t, streaming, app)
		for range *soakChecks {
			check(t, proxy.url, "--logs", app.log, "--logs", proxy.log, "--call", harmlessTool(p)).healthy()
		}
		proxy.stop()
		if open := openSessions(t, proxy); len(open) > 0 {
			t.Errorf("the checks left %d sessions open", len(open))
		}
	})
}
