package protocol

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
)

var (
	complains = evidence.Pattern(`(?i)\b(?:not|no|cannot|missing|fail\w*|error|unable|disabled)\b`)
	longWord  = evidence.Pattern(`\b[a-z]{6,}\b`)
	// anyCauseHas are words that tell no cause from another.
	anyCauseHas = strings.Fields("server client request plugin version endpoint settings another install source cannot failed missing without before")
)

// byComplaint puts first the one cause that shares a word of its own with a short log's complaint, and cites that.
func byComplaint(c *rules.Case, finding *rules.Finding, causes []string) []string {
	for _, log := range c.Logs.OrZero() {
		if log.Lines > evidence.PastedLines || len(log.Passages) != 1 || !complains().MatchString(log.Passages[0].Text) {
			continue
		}
		said := log.Passages[0].Text
		var fitting []string
		for _, word := range longWord().FindAllString(strings.ToLower(said), -1) {
			with := lists.Only(causes, func(cause string) bool {
				return slices.Contains(longWord().FindAllString(strings.ToLower(cause), -1), word)
			})
			if len(with) == 1 && !slices.Contains(anyCauseHas, word) {
				fitting = append(fitting, with[0])
			}
		}
		if fitting = lists.Distinct(fitting); len(fitting) == 1 {
			finding.Citing(rules.FromLog.Cite(log.Name, said))
			return append(fitting, lists.Without(causes, fitting)...)
		}
	}
	return causes
}
