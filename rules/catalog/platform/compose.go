package platform

import (
	"cmp"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/replies"
	"mcpdoctor/rules/view/services"
	"mcpdoctor/rules/view/timeline"
	"mcpdoctor/rules/words"
)

// neededServiceEnded is Compose's word that a service under depends_on has failed.
var neededServiceEnded = evidence.NewSignature("needed-service-ended",
	`dependency failed to start: container (?P<service>\S+) exited|service "(?P<service>[^"]+)" didn't complete successfully`, "dependency failed to start", "didn't complete successfully")

var otherMajor = evidence.Pattern(`in 18\+, these Docker images|database files are incompatible with server`)

// judgeNeededService quotes that service's own error, which no other rule takes for the server's.
func judgeNeededService(c *rules.Case, word platformReport) *rules.Finding {
	if word.logged == nil || !word.logged.EndsLog() || !replies.Down(c) || timeline.WhyOver(c, word.logged.Moment) != "" {
		return nil
	}
	service, log := word.Fields["service"], word.logged.Log
	finding := rules.Found("Compose does not start the server, because %s, which it depends on, has failed", service).WithConfidence(rules.Likely).About(replies.WholeServer)
	own := lists.Only(log.Errors, func(kind evidence.ErrorKind) bool {
		name := services.Name(log, kind.Occurrences.Last())
		return name != "" && strings.Contains(service, name)
	})
	if len(own) == 0 {
		return finding.Advise("Read the log of %s, correct what it fails of, and bring the services up again", service)
	}
	last := slices.MaxFunc(own, func(a, b evidence.ErrorKind) int {
		return cmp.Compare(a.Occurrences.Last().Order, b.Occurrences.Last().Order)
	})
	finding.Summary += " with " + words.Clip(last.String(), 200)
	if otherMajor().MatchString(last.String()) {
		finding.Advise("A new major version of the database refuses the old volume: pin its image to the version that wrote the data. From 18, PostgreSQL wants a new volume mounted at /var/lib/postgresql, without /data")
	}
	return finding.Citing(timeline.Moment{Place: last.Occurrences.Last(), Log: log}.Cite(last.String())).
		Advise("Correct that in the settings, the image's version or the volume of %s, and bring the services up again", service)
}

// suspectBlank leads a fix with a variable that Compose left empty, if the error has a word of its name.
func suspectBlank(c *rules.Case, finding *rules.Finding, crash *failures.Failure) {
	said := strings.ToUpper(crash.Brief())
	for _, line := range timeline.Events(c, timeline.LeftBlank) {
		name := line.Fields["name"]
		if slices.ContainsFunc(strings.Split(name, "_"), func(word string) bool { return len(word) > 2 && word != "MCP" && strings.Contains(said, word) }) {
			finding.Citing(line.Quote()).AdviseFirst("Compose has left " + name + " empty: set it in the .env file beside the Compose file, or in the shell. A file under env_file does not count for that")
			return
		}
	}
}
