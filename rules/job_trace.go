package rules

import (
	"cmp"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

// This file is how rules cite a job, find it in the logs, and word the commands that act on it.

// troubleOf is the server's own account of what went wrong with a job, or "".
func troubleOf(job evidence.Job) string {
	if job.Done() {
		return ""
	}
	return cmp.Or(job.Last.Error, job.Last.Exchange.Said())
}

func citeAnswer(answer evidence.Answer) Cite {
	return Cite{FromProbe, clip(answer.To, 120), brief(cmp.Or(answer.Mismatch, answer.Error, answer.Exchange.Outcome()))}
}

func citeJob(job evidence.Job) Cite {
	switch answer := job.Last; {
	case answer.To == "" && answer.Mismatch != "":
		return Cite{FromProbe, "tools/list", brief(answer.Mismatch)}
	case answer.To == "":
		return Cite{FromFile, "job state", "submitted at " + job.Submitted.UTC().Format(time.RFC3339)}
	case answer.Good() && job.State != "":
		return Cite{FromProbe, clip(answer.To, 120), "the state is " + lastState(job)}
	}
	return citeAnswer(job.Last)
}

var accessLine = evidence.Pattern(`\b(?:GET|POST|HEAD) /`)

// mentions are the log's lines that hold the job's id, without those of requests for its status or its file.
func (c *Case) mentions(job evidence.Job) (lines []logged) {
	for _, id := range job.Signatures() {
		lines = append(lines, c.events(id)...)
	}
	return slices.DeleteFunc(lines, func(l logged) bool { return accessLine().MatchString(l.text) })
}

// linesOn cites the first line on a job and the last few.
func (c *Case) linesOn(job evidence.Job) (cites []Cite) {
	const most = 5
	lines := c.mentions(job)
	if len(lines) > most {
		lines = slices.Delete(lines, 1, len(lines)-most+1)
	}
	for _, line := range lines {
		cites = append(cites, line.quote())
	}
	return cites
}

// vagueFailure says that a job failed, and not why.
var vagueFailure = evidence.Pattern(`(?i)^.{0,40}\b(?:failed|failure|error|crashed|died|exited|aborted|terminated)(?: unexpectedly| with (?:exit )?(?:code|status) \d+)?\.?$`)

// struckJob reports whether a logged error accounts for the trouble of the job that a tool began:
// it was logged beside a line on that job, or the job failed and gives no reason of its own.
func (c *Case) struckJob(tool string, m moment) bool {
	job, followed := c.Job.Get()
	if !followed || tool != job.Asked.Tool {
		return false
	}
	beside := func(line logged) bool { return m.follows(line.moment) || line.follows(m) }
	said := troubleOf(job)
	silent := job.Outcome != evidence.JobRunning && (said == "" || maskedError().MatchString(said) || vagueFailure().MatchString(said))
	return silent || slices.ContainsFunc(c.mentions(job), beside)
}

// jobCommand is this run's command without --resume, --cancel and --new, and with further flags.
func (c *Case) jobCommand(address string, more ...string) string {
	return c.command(slices.Concat([]string{"mcpdoctor", "job", address}, c.Job.OrZero().Asked.Files, c.Asked.Flags, more)...)
}

// jobMode leaves out --new, so that a repeat never starts a second job beside an open one.
func jobMode(job evidence.Job) (flags []string) {
	if job.Asked.Resume != "" {
		flags = []string{"--resume", job.Asked.Resume}
	}
	if job.Asked.Cancel {
		flags = append(flags, "--cancel")
	}
	return flags
}

func onlyForCheck(flag string) bool { return flag == "--wait" || flag == "--session-id" }

// resuming names the job, so that the command cannot submit even where the state file is gone.
// An id that is not shown as it is is left to the state file.
func (c *Case) resuming(job evidence.Job, more ...string) string {
	if job.ID != "" && !job.IDAltered {
		more = append([]string{"--resume", job.ID}, more...)
	}
	return c.jobCommand(c.Target.URL, more...)
}
