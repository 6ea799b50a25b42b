package report

import (
	"fmt"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/view/traffic"
	"mcpdoctor/rules/words"
)

// detail is a labelled list below the findings, in text and Markdown alike. One with no item is left out.
type detail struct {
	label string
	items []string
}

const clientsLabel, calledLabel, readLabel = "Clients", "Called", "Read"

// detailsOf says what the run did and read. Without -v, a detail's items share one line.
func detailsOf(t rules.TargetDiagnosis, o Options) []detail {
	return []detail{
		{clientsLabel, clientsOf(t)},
		{calledLabel, callsOf(t.Evidence, o)},
		{"Traffic", trafficOf(t.Evidence)},
		{readLabel, sourcesOf(t.Evidence)},
	}
}

// callsOf names every tool that was called, since the doctor calls some unasked.
func callsOf(e *evidence.Evidence, o Options) []string {
	return each(e.Calls.OrZero(), func(call evidence.Call) string {
		timed := shortName(call.Tool) + " in " + words.Duration(max(call.Exchange.Duration, time.Millisecond))
		switch {
		case o.Verbose:
			return timed + ": " + outcomeOf(call)
		case call.Failed() && call.Purpose == evidence.Rejection:
			return timed + " (refused)"
		case call.Failed():
			return timed + " (failed)"
		}
		return timed
	})
}

// trafficOf says what real clients met, where a log shows it.
func trafficOf(e *evidence.Evidence) []string {
	if overview := traffic.Overview(e); overview != "" {
		return []string{overview}
	}
	return nil
}

// sourcesOf says what was read besides the server's own answers.
func sourcesOf(e *evidence.Evidence) []string {
	var sources []string
	if entry, configured := e.Entry.Get(); configured {
		sources = append(sources, fmt.Sprintf("%s:%d", entry.File, entry.Line))
	}
	if project, read := e.Project.Get(); read {
		sources = append(sources, "the project in "+project.Dir)
	}
	for _, log := range e.Logs.OrZero() {
		source := log.Name + ": " + countOrNo(int(log.Lines), "line")
		if log.Live && !log.Last.IsZero() {
			source += ", the newest " + words.Duration(max(e.CollectedAt.Sub(log.Last), 0)) + " old"
		}
		sources = append(sources, source)
	}
	if e.Azure.Identity != "" {
		sources = append(sources, "Azure, as "+e.Azure.Identity)
	}
	if app, read := e.Deployment.Get(); read && app.Platform == evidence.Kubernetes {
		sources = append(sources, fmt.Sprintf("%s %s/%s in %s", e.Cluster.Kind, e.Cluster.Namespace, app.Name, e.Cluster.Context))
	}
	return sources
}
