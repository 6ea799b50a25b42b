package protocol

import (
	"testing"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
)

func TestAShortLogsComplaintOrdersTheCauses(t *testing.T) {
	causes := []string{"The route is off", "The server's licence has run out", "The database is empty"}
	for said, first := range map[string]int{"No licence found": 1, "Licence loaded": 0, "Server not ready": 0, "No licence in the database": 0} {
		c := &rules.Case{Evidence: &evidence.Evidence{Logs: evidence.Known([]evidence.Log{{Lines: 1, Passages: []evidence.Event{{Text: said}}}})}}
		if got := byComplaint(c, rules.Found("no route"), causes); len(got) != len(causes) || got[0] != causes[first] {
			t.Errorf("%s: %q", said, got)
		}
	}
}
