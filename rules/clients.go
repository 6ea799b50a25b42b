package rules

import (
	"slices"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules/clients"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/words"
)

// ClientResult is how one client fares with a target.
type ClientResult struct {
	Client  string
	Verdict ClientVerdict
	// Rules are those of the findings that break it.
	Rules []ID
}

// ClientVerdict says how many of the tools work for a client.
type ClientVerdict string

// The verdicts on a client.
const (
	NoKnownProblem ClientVerdict = "ok"
	// Degraded is also the worst that a doubtful loss gives.
	Degraded ClientVerdict = "degraded"
	Blocked  ClientVerdict = "blocked"
)

// Breaking says which clients a finding breaks. For a client that the user named it is then a fault,
// or a warning if the loss is in doubt. A fault that does not say so breaks all clients alike.
func (f *Finding) Breaking(breaks clients.Breaks) *Finding {
	f.Breaks, f.byProfile = breaks, true
	return f
}

// AtMost keeps a named client from making the finding any worse than this.
func (f *Finding) AtMost(severity Severity) *Finding { f.ceiling = severity; return f }

// SeverityFor is a usual severity, raised if the user named a client that minds.
func (c *Case) SeverityFor(breaks clients.Breaks, usual Severity) Severity {
	switch named := c.Named(breaks); {
	case len(named.Certain()) > 0:
		return Fault
	case len(named) > 0 && usual == Note:
		return Warning
	}
	return usual
}

// Named keeps the breaks of the clients that the user named.
func (c *Case) Named(breaks clients.Breaks) clients.Breaks { return breaks.Only(c.Asked.Clients...) }

// weighForClients raises a finding for the named clients, and quotes what is known of the clients that it breaks.
func (f *Finding) weighForClients(c *Case) {
	if raised := c.SeverityFor(f.Breaks, f.Severity); raised != f.Severity && !f.Past {
		f.Severity = slices.MaxFunc([]Severity{raised, f.ceiling}, func(a, b Severity) int { return a.Rank() - b.Rank() })
	}
	if f.Severity == Warning && !f.Past && c.Tools.Value != nil && len(c.Named(f.Breaks).Clients()) > 0 {
		f.Leads = true // what may break the user's own client comes before the other warnings
	}
	f.setAsideForOthers(c)
	f.Evidence = slices.Concat(f.Evidence, citeFacts(c.Named(f.Breaks).With(f.Breaks.Certain()).With(f.Breaks)))
}

// NamedClients returns the profiles of the clients that the user named, or whose logs were given.
func (c *Case) NamedClients() []*clients.Profile {
	return c.Named(clients.Everyone(clients.Tool)).Clients()
}

// AsksAboutClients reports that the user has certain clients in mind, and not any.
func (c *Case) AsksAboutClients() bool {
	return len(c.Asked.Clients) > 0 && !slices.Contains(c.Asked.Clients, clients.Any)
}

// setAsideForOthers keeps what breaks only other clients than the named ones from leading.
// It stays a warning unless those were run, since the other profiles lack much of what their clients mind.
func (f *Finding) setAsideForOthers(c *Case) {
	named := c.NamedClients()
	if len(named) == 0 || !c.AsksAboutClients() || len(f.Breaks.Clients()) == 0 || len(c.Named(f.Breaks)) > 0 || f.failsClients || !listedTools(c.Evidence) {
		return
	}
	f.forOthers, f.Leads = true, false
	if f.Severity == Warning && !f.Inconclusive && lists.Every(named, (*clients.Profile).WasRun) {
		f.Severity, f.lowered = Note, true
	}
}

const maxCitedFacts = 4

func citeFacts(breaks clients.Breaks) (cites []Cite) {
	for len(breaks) > 0 && len(cites) < maxCitedFacts {
		first := breaks[0]
		same := func(one clients.Break) bool { return one.Says == first.Says }
		if titles := lists.Only(breaks, same).Titles(); len(titles) > 0 {
			cites = append(cites, Cite{FromClient, words.Clients(titles), first.Says})
		}
		breaks = slices.DeleteFunc(breaks, same)
	}
	return cites
}

// judgeClients lays the faults that are the same for all on every client, and sums up how each client fares.
func (d *TargetDiagnosis) judgeClients() {
	var all, distinctive []Finding
	for i := range d.Findings {
		root := &d.Findings[i]
		hitsAll := !root.byProfile && root.Severity == Fault
		if hitsAll {
			root.Breaks = clients.Everyone(d.lossTo(*root))
		} else {
			distinctive = append(append(distinctive, *root), root.Symptoms...)
		}
		all = append(append(all, *root), root.Symptoms...)
	}
	troubled := slices.ContainsFunc(d.Findings, func(f Finding) bool { return f.Decides() || f.Leads })
	particular := lists.Only(distinctive, func(f Finding) bool {
		return f.byProfile && (f.Severity != Note || f.NeedsFix()) && (!troubled || !f.IsRemark())
	})
	for _, name := range clients.Names() {
		d.Clients = append(d.Clients, resultFor(name, all))
		d.Differences = append(d.Differences, resultFor(name, particular))
	}
}

// lossTo is what a fault takes from any client. One that leaves the tools working, as an open door does, takes nothing.
func (d TargetDiagnosis) lossTo(fault Finding) clients.Loss {
	inLayers := func(layers ...Layer) bool {
		return slices.ContainsFunc(append([]Finding{fault}, fault.Symptoms...), func(f Finding) bool { return slices.Contains(layers, f.Layer) })
	}
	switch {
	case !d.ListedTools() && fault.Layer != Tools && fault.Layer != Jobs:
		return clients.Server
	case inLayers(Protocol, Sessions, Tools, Jobs):
		return clients.Tool
	}
	return clients.Nothing
}

// ListedTools reports whether the doctor got the list of tools at the URL that clients are given.
func (d TargetDiagnosis) ListedTools() bool { return listedTools(d.Evidence) }

func listedTools(e *evidence.Evidence) bool {
	first, _ := e.Exchanges.First(evidence.Initialize)
	return e.Tools.Value != nil && (first.Answered || slices.Contains([]string{e.Target.URL, first.FinalURL()}, e.Server.OrZero().URL))
}

func resultFor(client string, findings []Finding) ClientResult {
	result := ClientResult{Client: client, Verdict: NoKnownProblem}
	for _, f := range findings {
		own := f.Breaks.Only(client)
		if len(own.Clients()) == 0 {
			continue
		}
		result.Rules = lists.Distinct(append(result.Rules, f.Rule))
		if slices.ContainsFunc(own.Certain(), func(one clients.Break) bool { return one.Loses == clients.Server }) {
			result.Verdict = Blocked
		} else if result.Verdict != Blocked {
			result.Verdict = Degraded
		}
	}
	return result
}

// RuleFor returns the first rule that asks the profiles about a problem, or "".
func (t Table) RuleFor(problem clients.Problem) ID {
	if i := slices.IndexFunc(t, func(rule Rule) bool { return slices.Contains(rule.Problems, problem) }); i >= 0 {
		return t[i].ID
	}
	return ""
}

// Affected names the clients that a root cause breaks, itself or through its symptoms.
func (f Finding) Affected() []string {
	breaks := f.Breaks
	for _, symptom := range f.Symptoms {
		breaks = breaks.With(symptom.Breaks)
	}
	return breaks.Names()
}
