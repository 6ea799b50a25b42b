package rules

import (
	"slices"

	"mcpdoctor/probes/evidence"
)

// The inputs that rules of several layers share.

func server(c *Case) evidence.Fact[evidence.Server]             { return c.Server }
func toolList(c *Case) evidence.Fact[evidence.ToolList]         { return c.Tools }
func calls(c *Case) evidence.Fact[[]evidence.Call]              { return c.Calls }
func logs(c *Case) evidence.Fact[[]evidence.Log]                { return c.Logs }
func containerApp(c *Case) evidence.Fact[evidence.ContainerApp] { return c.Azure.App }

// probed is an experiment's first exchange. One that a failed handshake prevented is unchecked.
func probed(probe evidence.Probe) input[evidence.Exchange] {
	return func(c *Case) evidence.Fact[evidence.Exchange] {
		if x, sent := c.Exchanges.First(probe); sent {
			return evidence.Known(x)
		}
		return evidence.Fact[evidence.Exchange]{Gap: c.Server.Gap}
	}
}

// handshake is the initialize at the URL as given.
var handshake = probed(evidence.Initialize)

// appReply is the handshake, if the app itself replied to it.
func appReply(c *Case) evidence.Fact[evidence.Exchange] {
	if c.runs() {
		return handshake(c)
	}
	return evidence.Fact[evidence.Exchange]{Gap: c.Server.Gap}
}

// logsAlone is the logs of a run that has no URL to probe.
func logsAlone(c *Case) evidence.Fact[[]evidence.Log] {
	if c.Target.URL != "" {
		return evidence.Fact[[]evidence.Log]{}
	}
	return c.Logs
}

func revisions(c *Case) evidence.Fact[[]evidence.Revision] { return c.Azure.Revisions }

func baseline(c *Case) evidence.Fact[evidence.Evidence] {
	return evidence.Fact[evidence.Evidence]{Value: c.Baseline}
}

// offeredTools is the list of tools, which is empty for a server that neither declares nor has that method.
func offeredTools(c *Case) evidence.Fact[evidence.ToolList] {
	if x := c.first(evidence.ListTools); methodNotFound(x) && !slices.Contains(c.Server.OrZero().Capabilities, "tools") {
		return evidence.Known(evidence.ToolList{})
	}
	return c.Tools
}
