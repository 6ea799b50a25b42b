package tools

import (
	"cmp"
	"fmt"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
	"mcpdoctor/rules/internal/lists"
	"mcpdoctor/rules/view/failures"
	"mcpdoctor/rules/view/timeline"
)

// answerWords are an HTTP client's log line for a back end's answer that is no success: httpx, urllib3, OkHttp and .NET.
const answerWords = `HTTP Request: [A-Z]+ ?(?P<url>https?://[^\s?"]+).* (?P<status>[3-5]\d\d) [^"]*"|(?P<url>https://[\w.-]+):443 "[A-Z]+ \S+ HTTP/[\d.]+" (?P<status>[3-5]\d\d)|` +
	`<-- (?P<status>[3-5]\d\d) [\w ]*?(?P<url>https?://[^\s?]+)|End processing HTTP request after \S+ - (?P<status>[3-5]\d\d)`

var answerPattern = evidence.Pattern(answerWords)

var badAnswer = evidence.NewSignature("bad-answer", answerWords,
	`"HTTP/1.1 3`, `"HTTP/1.1 4`, `"HTTP/1.1 5`, `"HTTP/1.0 4`, `"HTTP/1.0 5`, `"HTTP/2 3`, `"HTTP/2 4`, `"HTTP/2 5`, `:443 "`, "<-- 3", "<-- 4", "<-- 5", "ms - 3", "ms - 4", "ms - 5").WithoutQueries()

func answerIn(line timeline.Line) string {
	return fmt.Sprintf("%s returned HTTP %s", cmp.Or(line.Fields["url"], "an outgoing request"), line.Fields["status"])
}

// answerBefore returns the bad answer that the server logged just before an error, or, if it logs no errors, during the call.
func answerBefore(c *rules.Case, answers timeline.Lines, f *failures.Failure) (timeline.Line, bool) {
	const beforeError = 5
	if !f.Logged() {
		return answerDuring(c, answers)
	}
	line, _ := timeline.Latest(c, f.Last(), answers)
	read := readAnswer(&line)
	return line, read && f.Last().Order-line.Order <= beforeError
}

// readAnswer matches a line anew, since the mask over a key in its URL may have taken the signature's literal too.
func readAnswer(line *timeline.Line) (read bool) {
	line.Match, read = evidence.FindPattern(answerPattern(), line.Text)
	return read
}

func answerDuring(c *rules.Case, answers timeline.Lines) (timeline.Line, bool) {
	line, _ := lists.Last(timeline.Current(c, answers))
	read := readAnswer(&line)
	return line, read && failures.TimingOf(c, line.Moment) >= failures.DuringCall
}
