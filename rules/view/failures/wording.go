package failures

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/view/errortext"
	"mcpdoctor/rules/view/hosting"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/words"
)

func countOf(matches []ErrorMatch) (count int64) {
	for _, m := range matches {
		count += m.Count()
	}
	return count
}

func times(count int64) string {
	if count == 1 {
		return "once"
	}
	return words.Count(count, "time")
}

// extent ends a summary with how often, since when and on which replicas.
func (m ErrorMatch) extent(c *rules.Case) (text string) {
	switch {
	case m.leftUndone:
		text = "; the server met this in its set-up, and went on"
	case m.KeepsOldBuild(c):
		text = "; this stopped a start, so an older build seems to serve"
	case m.MayStillRun(c), m.isLastWord(c):
		text = "; this may be why nothing serves"
	case m.Crashed && hosting.IsSidecar(c, m.Last().Container):
		text = "; this stops the container " + m.Last().Container
	case m.Crashed && m.Phase == FailedStart:
		text = "; this stops " + cmp.Or(revision(m.Last()), "the server") + " at start"
	case m.Crashed:
		text = "; this ends the process"
	}
	logged := lists.Only(m.all(), func(one ErrorMatch) bool { return one.Logged() })
	count := countOf(m.all())
	if len(logged) == 0 || count == 1 {
		return text
	}
	text += ": " + times(count)
	first := slices.MinFunc(logged, func(a, b ErrorMatch) int { return a.first().Compare(b.first()) }).first()
	if !first.Time.IsZero() {
		text += " since " + clock(first.Time, first.Log.Last)
		if timeline.AtRevisionStart(c, first) {
			text += ", when this revision started"
		}
	}
	var replicas []string
	for _, one := range logged {
		replicas = append(replicas, one.occurrences.Replicas()...)
	}
	const few = 3
	if replicas = lists.Distinct(replicas); len(replicas) > 0 && len(replicas) <= few {
		text += ", on " + words.List(replicas)
	}
	return text
}

func revision(m timeline.Moment) string {
	if m.Revision == "" {
		return ""
	}
	return "revision " + m.Revision
}

// clock gives the day too, where it is not the log's last.
func clock(at, end time.Time) string {
	if at.UTC().Format(time.DateOnly) != end.UTC().Format(time.DateOnly) {
		return at.UTC().Format("2 Jan 15:04")
	}
	return at.UTC().Format("15:04")
}

// cites quotes the matched words in the replies, then in the log, with the app's own line.
func (m ErrorMatch) cites() (cites []rules.Cite) {
	const most = 4
	for _, one := range m.all() {
		quote := words.Excerpt(one.Text, one.Match)
		if length := one.End - one.Start; length <= 0 || length == len(one.Text) { // no words of it stand out, so its cause matters most
			quote = words.Gist(one.Text)
		}
		for _, reply := range one.replies {
			if reply.chain.Has(one.Text) {
				reply.cite.Text = quote
			}
			cites = append(cites, reply.cite)
		}
		if one.Logged() {
			if !errortext.Of(one.Error).Has(one.Text) {
				quote = one.String()
			}
			cites = append(cites, one.Last().Cite(quote))
		}
	}
	cites = lists.Distinct(cites)
	cites = cites[:min(len(cites), most)]
	if frame := m.AppFrame; m.Logged() && frame.File != "" {
		cites = append(cites, m.Last().Cite(strings.TrimSuffix("raised at "+frame.String()+": "+frame.Code, ": ")))
	}
	return cites
}
