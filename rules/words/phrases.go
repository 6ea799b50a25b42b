package words

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	address = evidence.Pattern(`\S*://\S+|\S*/\S*/\S*`)
	term    = evidence.Pattern(`[a-z][a-z_]{2,}`)
	// stockWord is one that errors share whatever their cause: grammar, the terms of HTTP and MCP, and the ways to say that something failed.
	stockWord = evidence.Pattern(`^(?:the|and|for|not|was|were|are|has|have|had|been|with|from|this|that|while|during|after|when|but|you|your|please|try|again|can|cannot|could|couldn|didn|unable|must|later|there|some\w*|` +
		`\w*error\w*|\w*exception|fail\w*|occurred|went|wrong|problem|lost|load\w*|reach\w*|respond\w*|available|auth\w*|unexpected\w*|unknown|invalid|missing|required|internal|bad|found|allowed|forbidden|unavailable|acceptable|gateway|service|` +
		`\w*connect\w*|econn\w+|refused|reset|closed|time[ds]?|timeout|out|fetch\w*|call\w*|execut\w+|invok\w+|send\w*|post\w*|get|list\w*|initiali\w+|` +
		`mcp|https?|sse|json|jsonrpc|rpc|server|client|tools?|request|response|status|code|message|detail|data|null|none|method|endpoint|stream\w*|transport|session|url|text|html|application|content|type)$`)
	// setWord is one of the set phrases of runtimes, systems and APIs, which say what went wrong but not with what.
	setWord = evidence.Pattern(`^(?:does|doesn|exists?|such|file|directory|open|enoent|eacces|errno|permissions?|access|denied|operation|permitted|too|many|large|long|rate|limit|quota|exceeded|max|retries|context|deadline|` +
		`api|key|token|user|app|valid|expired|read|reading|propert\w+|undefined|defined|function|object|nonetype|attribute|argument|field|input|should|value|expected|received|string|validation|` +
		`traceback|most|recent|last|line|module|unhandled|\w*group|sub|socket|hang|all|attempts)$`)
)

// Distinctive returns the words of an error that are left once its addresses and stock words are gone.
func Distinctive(text string) []string {
	return slices.DeleteFunc(term().FindAllString(address().ReplaceAllString(strings.ToLower(text), " "), -1), stockWord().MatchString)
}

// SharePhrase reports two distinctive words that are neighbours in an error and in its supposed cause, which are then rarely unrelated.
// A set phrase, such as "permission denied", counts only if the error says nothing else.
func SharePhrase(text, cause string) bool {
	own, others := phrasesOf(text), phrasesOf(cause)
	shared := slices.DeleteFunc(slices.Clone(own), func(p phrase) bool { return !slices.Contains(others, p) })
	return len(shared) > 0 && len(shared) == len(own) ||
		slices.ContainsFunc(shared, func(p phrase) bool { return !setWord().MatchString(p[0]) || !setWord().MatchString(p[1]) })
}

type phrase [2]string

func phrasesOf(text string) (phrases []phrase) {
	const longest = 1000 // a page has any words
	terms := slices.Compact(Distinctive(Clip(text, longest)))
	for i := 1; i < len(terms); i++ {
		phrases = append(phrases, phrase{terms[i-1], terms[i]})
	}
	return phrases
}
