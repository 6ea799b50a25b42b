package demo

func headlineScenarios() []Scenario {
	return []Scenario{{
		Name: "mount-moved", Headline: true,
		Story: "A deploy moved the server to /mcp/mcp, and the agent still calls /mcp.",
		app:   app{path: "/mcp/mcp"},
	}, {
		Name: "stale-session", Headline: true,
		Story: "Three real clients connected, the server restarted, and they went on using their old sessions.",
		app:   app{stateful: true},
		steps: []step{connectAgents, restart, failAgents, passLog},
	}, {
		Name: "cosmos-firewall", Headline: true,
		Story: "The tool fails with the words of Cosmos DB's firewall; the error is a stand-in, as there is no Cosmos DB here.",
		app: app{failure: "CosmosHttpResponseError: (Forbidden) Request originated from IP 203.0.113.57 through public internet. " +
			"This is blocked by your Cosmos DB account firewall settings. More info: https://aka.ms/cosmosdb-tsg-forbidden"},
		flags: callMainTool(),
	}, {
		Name: "missing-aiohttp", Headline: true,
		Story: "The tool fails as Azure's async Python SDK does without aiohttp; the error is a stand-in, as this server is Go.",
		app:   app{failure: "ModuleNotFoundError: No module named 'aiohttp'"},
		flags: callMainTool(),
	}, {
		Name: "audience-mismatch", Headline: true,
		Story: "A stand-in for Easy Auth guards the server, and the client sends a token that is meant for Azure Resource Manager.",
		front: easyAuth,
		steps: []step{passToken(token{audience: "https://management.azure.com/"})},
	}}
}

func callMainTool() []string { return []string{"--call", mainTool} }
