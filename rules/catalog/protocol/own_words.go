package protocol

import (
	"net/http"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/fronts"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/internal/urls"
	"mcpdoctor/rules/view/errortext"
	"mcpdoctor/rules/words"
)

// This file tells a handler's refusal from a router's, which may have the same status.

var (
	// ofRouting is how routers say that they have no route, and how apps point to the right one.
	ofRouting = evidence.Pattern(`(?i)rout(?:e|ing)|path|endpoint|\bur[li]\b|page|method|handler|resource|\bpost\b|(?:^|[\s"'])/\w`)
	// ofStatus are the words that only repeat a status.
	ofStatus = evidence.Pattern(`(?i)\b(?:not|found|allowed|implemented|bad|request|invalid|unknown|error|http|status|code|sorry|nothing|here|the|an?|is|was|no|\d+|` +
		`w?h?oops|we|you|re|are|were|what|this|that|it|be|can|cannot|could|does|(?:could|does)n|t|find|exists?|looking|for|requested)\b|[^\pL\d]+`)
)

// ownSentence returns the reason in a refusal, if that is about something else than routes and other paths do not get it too.
func ownSentence(c *rules.Case, x evidence.Exchange) string {
	const fewestWords, longest = 2, 160
	said := strings.TrimSpace(errortext.Gist(x.Said()))
	prose := !strings.Contains(x.Header["content-type"], "html") && !strings.HasPrefix(said, "{") && !strings.HasPrefix(said, "<")
	if x.Status/100 != 4 || !prose || fronts.ReplyOf(x).Front != nil || ofRouting().MatchString(said) || len(strings.Fields(ofStatus().ReplaceAllString(said, " "))) < fewestWords ||
		slices.ContainsFunc(missesElsewhere(c, x), func(other evidence.Exchange) bool { return other.Said() == x.Said() }) {
		return ""
	}
	return words.Clip(said, longest)
}

// missesElsewhere are the 404s at other paths than a request's.
func missesElsewhere(c *rules.Case, x evidence.Exchange) []evidence.Exchange {
	return lists.Only(c.Exchanges.Of(evidence.OtherPath, evidence.HomePage), func(other evidence.Exchange) bool {
		return other.Status == http.StatusNotFound && !strings.HasPrefix(urls.PathOf(other.URL), urls.Canonical(urls.PathOf(x.URL)))
	})
}

func correctWhatItNames(sentence string) string {
	return `The handler refuses for the reason that it gives, "` + sentence + `": correct the setting or the value that this names, in the server or its plugin, or in the URL if it is part of that`
}
