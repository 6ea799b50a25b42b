package rules

import (
	"cmp"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

// cure is what it takes to end an error, which decides when a logged one counts as history.
type cure int

const (
	// byDeploy errors stand until a newer boot or revision.
	byDeploy cure = iota
	// byHand errors, such as a firewall or a role, may be mended at any time.
	byHand
	// byAnswering errors stop the server, so a completed handshake shows that they are over.
	byAnswering
)

// quietFor is how long an error that can be mended by hand must be absent to count as history.
const quietFor = 15 * time.Minute

// sighting is a known error's text, in a reply or in a log.
type sighting struct {
	text   string
	fields map[string]string
	// tool is the tool that met the error, where that is known.
	tool string
	// logged is nil for an error in a reply to the doctor.
	logged *logged
	// crashed says that the error ended the server's process.
	crashed bool
}

// who begins a summary with what met the error.
func (s sighting) who() string {
	switch {
	case s.crashed:
		return "The server's start"
	case s.tool == "":
		return "The server"
	}
	return clip(s.tool, 60)
}

// onError is the check of a rule whose proof is a text. It looks in the replies
// first, since live evidence outranks logs, and cites what it finds.
// describe may return nil to pass over a look-alike.
func onError(sought evidence.Signature, cured cure, describe func(*Case, sighting) *Finding) check {
	return check{signatures: []evidence.Signature{sought}, run: func(c *Case) outcome {
		search := errorSearch{c, sought, cured, describe}
		if finding := cmp.Or(search.inReplies(), search.inLogs()); finding != nil {
			return outcome{findings: []*Finding{finding}, judged: true}
		}
		return outcome{judged: c.Logs.Value != nil, gap: cmp.Or(c.Logs.Gap, c.unsought(sought))}
	}}
}

// unsought is the gap of a signature that is newer than the recording.
func (c *Case) unsought(sought evidence.Signature) *evidence.Gap {
	for _, log := range c.Logs.OrZero() {
		if _, searched := log.Series[sought.ID]; !searched {
			return &evidence.Gap{What: "Newer log signatures", Why: "the logs were not searched for them when this was recorded", Remedy: "record again"}
		}
	}
	return nil
}

type errorSearch struct {
	*Case
	sought   evidence.Signature
	cured    cure
	describe func(*Case, sighting) *Finding
}

func (s errorSearch) inReplies() *Finding {
	var finding *Finding
	var tools []string
	look := func(text, tool string, cite Cite) {
		match, holds := s.sought.Find(text)
		if !holds {
			return
		}
		if described := s.describe(s.Case, sighting{text: text, fields: match.Fields, tool: tool}); described != nil {
			tools = append(tools, tool)
			cite.Text = excerpt(text, match)
			finding = cmp.Or(finding, described.citingFirst(cite))
		}
	}
	for _, call := range s.Calls.OrZero() {
		if call.Purpose != evidence.Rejection || !call.Exchange.Answered || call.Refusal == nil {
			look(failureText(call), call.Tool, citeCall(call))
		}
	}
	if job, followed := s.Job.Get(); followed {
		look(troubleOf(job), job.Asked.Tool, citeAnswer(job.Last))
	}
	for _, x := range s.Exchanges.Of(evidence.Initialize, evidence.ListTools, evidence.ListPrompts, evidence.ListResources) {
		look(x.Said(), string(x.Probe), citeExchange(x))
	}
	if finding != nil {
		finding.covers = func(subject string) bool { return slices.Contains(tools, subject) || s.logExplains(subject) }
	}
	return finding
}

func (s errorSearch) inLogs() *Finding {
	events := s.events(s.sought)
	if len(events) == 0 {
		return nil
	}
	crashes := s.crashes()
	var past *Finding
	for _, event := range slices.Backward(events) {
		switch finding := s.judgeLogged(event, crashes); {
		case finding == nil:
		case finding.past:
			past = cmp.Or(past, finding)
		default:
			return finding
		}
	}
	return past
}

func (s errorSearch) judgeLogged(event logged, crashes []traceback) *Finding {
	tool := s.toolBehind(event.moment)
	crash := slices.IndexFunc(crashes, func(t traceback) bool { return t.holds(event.moment) })
	finding := s.describe(s.Case, sighting{text: event.text, fields: event.Fields, tool: tool, logged: &event, crashed: crash >= 0})
	if finding == nil {
		return nil
	}
	finding.citingFirst(event.quote())
	if crash >= 0 {
		finding.covers = func(subject string) bool { return subject == wholeServer }
		return s.dated(finding, event.moment, s.whyCrashIsOver(crashes, crash))
	}
	finding.covers = s.logExplains
	if s.dated(finding, event.moment, s.whyHistory(event.moment, tool)); !finding.past {
		return s.verifiedByCall(finding, tool)
	}
	if s.answeredWell(tool) && s.superseded(event.moment) != "" {
		return mended(finding, tool)
	}
	if s.cured != byAnswering && !s.answeredWell(tool) {
		finding.verifiedBy("A call settles whether it still happens", s.againCalling(tool))
	}
	return finding
}

// mended is for an error that both a deploy and a good answer have put behind.
func mended(finding *Finding, tool string) *Finding {
	finding.Summary = "No longer so: " + finding.Summary
	finding.Fix, finding.Verify = nil, nil
	return finding.as(Note).advise("Nothing: %s has just answered well", tool)
}

// verifiedByCall makes the verification exercise the tool, since old log lines stay where they are.
func (s errorSearch) verifiedByCall(finding *Finding, tool string) *Finding {
	if finding.Verify == nil && s.cured != byAnswering && s.Target.URL != "" {
		finding.verifiedBy("Call the tool again", s.againCalling(tool))
	}
	return finding
}

func (s errorSearch) whyHistory(m moment, tool string) string {
	age, dated := s.age(m)
	switch why := s.superseded(m); {
	case why != "":
		return why
	case s.cured == byAnswering && s.answers() && !s.ofUnreadyRevision(m):
		return "the server answers now"
	case s.answeredWell(tool):
		return tool + " has just answered well"
	case s.cured == byHand && dated && age > quietFor && !s.failedSilently(tool):
		return "not seen since"
	}
	return ""
}

// logExplains reports whether a logged error accounts for a tool's failure: its
// newest traceback holds the error, or its own message says nothing else.
func (s errorSearch) logExplains(tool string) bool {
	return slices.ContainsFunc(s.current(s.sought), func(event logged) bool {
		header, headed := s.headerOf(event.moment)
		if !headed {
			return s.failedSilently(tool) || s.struckJob(tool, event.moment) || s.methodFailedSilently(evidence.Probe(tool))
		}
		// The Python SDK 2 ends a traceback with an exception that names the tool again.
		newer := func(l logged) bool {
			return l.Fields["tool"] == tool && header.before(l.moment) && !l.is(exceptionLine)
		}
		return header.Fields["tool"] == tool && !slices.ContainsFunc(s.events(toolErrorLine), newer)
	})
}
