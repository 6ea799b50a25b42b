package job

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
)

var (
	unknownJob = regexp.MustCompile(`(?i)\bnot[ _-]?found\b|(?:job|task|export|operation|report|resource)[ _-]?not[ _-]?found|` +
		`\b(?:unknown|no such|no|invalid|expired)[ _-](?:\w+ )?(?:job|task|export|operation|id)|(?:does not|doesn't|no longer) exists?|(?:could not|cannot|can't) (?:be )?f(?:ou|i)nd`)
	unknownTool   = regexp.MustCompile(`(?i)unknown tool|^(?:MCP error -\d+: )?tool \S+ not found|method not found`)
	wrongArgument = regexp.MustCompile(`(?i)validation error|invalid arguments|missing required`)
	// cancelledState is terminal whether or not the contract lists it.
	cancelledState = regexp.MustCompile(`(?i)^cancell?ed$`)
	// busyState shows that the job is known, so an error beside it is of an attempt.
	busyState = regexp.MustCompile(`(?i)running|retry|process|progress|pending|queued|working`)
)

// interpret reads a status by the contract's terms.
func (s statusTerms) interpret(r reading, id string) reading {
	if x := r.answer.Exchange; inPassing(x) || refusesCaller(x) || x.Status == http.StatusNotFound {
		r.result = result{} // a gateway's {"status": "failed"} would close a job that is running
	}
	r.state = r.result.find(s.state)
	r.pause = max(r.pause, pause(r.result.find(s.retryAfter), time.Second))
	switch {
	case s.succeeded.hold(r.state):
		r.answer.Error = ""
		return r.as(evidence.JobSucceeded)
	case s.failed.hold(r.state) || cancelledState.MatchString(r.state):
		r.answer.Error = cmp.Or(r.result.find(s.failure), r.answer.Error)
		return r.as(evidence.JobFailed)
	case r.state != "" && unknownJob.MatchString(r.state):
		return r.as(evidence.JobLost)
	case !r.answer.Good() && !busyState.MatchString(r.state):
		return r.as(explainTrouble(r.answer, id))
	case r.state == "" && r.answer.Exchange.Status != http.StatusAccepted:
		return r.mismatched(evidence.JobUnreadable, r.result.lacks(s.state))
	}
	return r
}

// explainTrouble tells a job that is unknown, and a request that will never work, from a failure in passing.
func explainTrouble(answer evidence.Answer, id string) evidence.JobOutcome {
	x, said := answer.Exchange, answer.Error
	if x.Error != nil && !x.RefusesSession() {
		said = x.Error.Message
	}
	switch {
	case inPassing(x):
	case unknownTool.MatchString(said), refusesCaller(x):
		return evidence.JobUnreadable
	case unknownJob.MatchString(said), strings.HasSuffix(said, ": '"+id+"'"): // the latter is Python's KeyError
		return evidence.JobLost
	case wrongArgument.MatchString(said):
		return evidence.JobUnreadable
	}
	return evidence.JobRunning
}

func refusesCaller(x evidence.Exchange) bool {
	return x.Status == http.StatusUnauthorized || x.Status == http.StatusForbidden
}

// statusTool is the provider whose jobs are polled through a tool.
type statusTool struct{ caller }

func (p statusTool) submit(ctx context.Context) (ticket, reading) {
	_, r := p.start(ctx, p.message(p.contract.submit.toolCall, ticket{}))
	if r.outcome != evidence.JobRunning {
		return ticket{}, r
	}
	id := r.result.find(p.contract.submit.id)
	if id == "" && p.contract.submit.id.given() {
		return ticket{}, r.mismatched(evidence.JobRejected, r.result.lacks(p.contract.submit.id))
	}
	seed := p.contract.status.interpret(r, id)
	r.state, r.pause = seed.state, seed.pause
	_, numeric := r.result.match(p.contract.submit.id).(json.Number)
	return ticket{ID: id, Numeric: numeric}, r
}

func (p statusTool) check(ctx context.Context, t ticket) reading {
	return p.contract.status.interpret(p.call(ctx, p.contract.status.toolCall, t), t.ID)
}

// cancel takes no word of the tool's for the job's state: only a poll confirms it.
func (p statusTool) cancel(ctx context.Context, t ticket) reading {
	return p.call(ctx, p.contract.cancel, t)
}
