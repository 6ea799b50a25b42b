package rules

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// The conditions of passingOnlyIf: each says that a run went far enough to test some rules.

func wasResolved(c *Case) bool { return !blockedByProxy(c.first(evidence.Initialize)) }

func wasDialled(c *Case) bool {
	x := c.first(evidence.Initialize)
	return !blockedByProxy(x) && !failedWhile(x, evidence.Resolving)
}

func gotReply(c *Case) bool { return c.first(evidence.Initialize).Status != 0 && wasDialled(c) }

func gotSecureReply(c *Case) bool { return gotReply(c) && strings.HasPrefix(c.Target.URL, "https:") }

func sawCertificate(c *Case) bool { return !c.first(evidence.Initialize).CertificateExpires.IsZero() }

func sentOrigin(c *Case) bool { return c.Asked.Origin != "" && c.runs() }

func askedForToken(c *Case) bool { return c.Asked.Audience != "" }

func sentCredential(c *Case) bool { return len(c.Asked.Credentials) > 0 && !c.Asked.Withheld }

func sentReadableToken(c *Case) bool { return c.Token.Value != nil && !c.Asked.Withheld }

// triedAnonymously leaves out loopback, where anonymous access is not judged.
func triedAnonymously(c *Case) bool {
	attempts := c.Exchanges.Of(evidence.Anonymous, evidence.AnonymousTools)
	if len(c.Asked.Credentials) == 0 {
		attempts = c.Exchanges.Of(evidence.ListTools)
	}
	return len(attempts) > 0 && !slices.ContainsFunc(attempts, c.hindered) && !evidence.IsLoopback(hostOf(c.Target.URL))
}

// readModernList leaves out a job, which lists the tools only to find its own.
func readModernList(c *Case) bool {
	again := c.first(evidence.ModernTools)
	return again.Answered || c.Server.OrZero().Era == evidence.Modern && c.Tools.Value != nil && c.Job.Value == nil
}

func soughtTools(c *Case) bool {
	return !c.Tools.OrZero().Partial && (len(c.Asked.ExpectTools) > 0 || madeNamedCall(c))
}

func exercisedTools(c *Case) bool {
	return c.Calls.Value != nil || c.Logs.Value != nil || c.Job.Value != nil
}

func reachedTool(c *Case) bool {
	return c.anyCall(func(call evidence.Call) bool { return !c.turnedAway(call.Exchange) })
}

func gotResult(c *Case) bool {
	return c.anyCall(func(call evidence.Call) bool { return !call.Failed() })
}

func madeNamedCall(c *Case) bool {
	return c.anyCall(func(call evidence.Call) bool {
		return call.Purpose != evidence.Automatic && !c.turnedAway(call.Exchange)
	})
}

func sawProgress(c *Case) bool {
	return c.anyCall(func(call evidence.Call) bool { return len(call.Progress) > 1 })
}

func sawRefusal(c *Case) bool { return c.anyCall(refusedAsExpected) }

func jobWasAccepted(c *Case) bool {
	outcome := c.Job.OrZero().Outcome
	return outcome != evidence.JobRejected && outcome != evidence.JobUnanswered
}

func jobHasEnded(c *Case) bool {
	return slices.Contains([]evidence.JobOutcome{evidence.JobSucceeded, evidence.JobFailed, evidence.JobCancelled}, c.Job.OrZero().Outcome)
}

func artifactIsSound(c *Case) bool { return defectOf(artifactOfJob(c).OrZero()) == noDefect }
