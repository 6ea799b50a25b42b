//go:build lab

package lab

import (
	"testing"
	"time"
)

func TestMountMoved(t *testing.T) {
	t.Parallel()
	each(t, pythonServers, func(t *testing.T, p program) {
		app := start(t, p.with("MOUNT=/mcp/mcp"))
		check(t, app.url).fault("mount-moved", app.url+"/mcp")
		check(t, app.url+"/mcp", "--logs", app.log).healthy()
	})
}

func TestMountMovedToWhereOnlyTheLogSays(t *testing.T) {
	t.Parallel()
	each(t, fastMCPs, func(t *testing.T, p program) {
		app := start(t, p.with("MOUNT=/cases/v2"))
		check(t, app.url, "--logs", app.log).fault("mount-moved", "FastMCP", "/cases/v2")
	})
}

func TestTrailingSlash(t *testing.T) {
	t.Parallel()
	each(t, []program{fastMCP2, fastMCP3, fastMCP4, goSDK, mcpGo}, func(t *testing.T, p program) {
		app := start(t, p)
		if slashed := check(t, app.url+"/"); p.name == goSDK.name || p.name == mcpGo.name {
			slashed.fault("mount-moved", app.url)
		} else {
			slashed.healthy("slash-redirect")
		}
	})
}

func TestStaleSession(t *testing.T) {
	t.Parallel()
	each(t, pythonServers, func(t *testing.T, p program) {
		app := start(t, p)
		agent := connect(t, plainClient, app.url)
		must(t, agent.call(listDatabases))
		check(t, app.url, "--logs", app.log).healthy()

		app.deploy(p)
		if agent.call(listDatabases) == nil {
			t.Fatal("the agent's session survived the redeploy")
		}
		// The doctor's own handshakes must not pass for the agent's recovery.
		for range 3 {
			check(t, app.url, "--logs", app.log).fault("stale-session")
		}

		agent.kill()
		must(t, connect(t, plainClient, app.url).call(listDatabases))
		check(t, app.url, "--logs", app.log).healthy()
	})
}

func TestStatelessServersStrandNobody(t *testing.T) {
	t.Parallel()
	each(t, []program{fastMCP3.variant("STATELESS"), pythonSDK2.variant("STATELESS")}, func(t *testing.T, p program) {
		app := start(t, p)
		agent := connect(t, plainClient, app.url)
		must(t, agent.call(listDatabases))
		app.deploy(p)
		must(t, agent.call(listDatabases))
		check(t, app.url, "--logs", app.log).healthy()
	})
}

func TestCosmosFirewall(t *testing.T) {
	t.Parallel()
	each(t, append([]program{fastMCP3.variant("MASK_ERRORS")}, pythonServers...), func(t *testing.T, p program) {
		account := startCosmos(t)
		app := start(t, p.with(account.setting, withAiohttp))
		flags := []string{"--call", listDatabases, "--logs", app.log}
		check(t, app.url, flags...).fault("cosmos-firewall", blockedAddress)

		account.open.Store(true)
		check(t, app.url, flags...).works()
	})
}

func TestMissingAiohttp(t *testing.T) {
	t.Parallel()
	each(t, append([]program{fastMCP3.variant("MASK_ERRORS")}, pythonServers...), func(t *testing.T, p program) {
		account := startCosmos(t)
		account.open.Store(true)
		app := start(t, p.with(account.setting))
		flags := []string{"--call", listDatabases, "--logs", app.log}
		check(t, app.url, flags...).fault("missing-aiohttp")

		app.deploy(p.with(account.setting, withAiohttp))
		check(t, app.url, flags...).works()
	})
}

func TestAudienceMismatch(t *testing.T) {
	t.Parallel()
	each(t, fastMCPs, func(t *testing.T, p program) {
		signIn := startIssuer(t)
		app := start(t, signIn.guard(p))
		checkWith := func(audience string, lifetime time.Duration) report {
			return check(t, app.url, "--token-file", signIn.tokenFile(t, audience, lifetime), "--logs", app.log)
		}
		checkWith("api://another-api", time.Hour).fault("audience-mismatch", "api://another-api", app.url)
		checkWith(app.url, -time.Hour).fault("token-expired")
		checkWith(app.url, time.Hour).healthy()
	})
}

func TestAServerForTheOldSDKOnTheNewOne(t *testing.T) {
	t.Parallel()
	app := newServer(t)
	<-app.launch(python(pythonSDK2.name, "servers/python/sdk1_server.py"))
	check(t, behindNginx(t, "", app).url, "--logs", app.log).fault("dependency-break")
}
