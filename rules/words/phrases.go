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
)

// Distinctive returns the words of an error that are left once its addresses and stock words are gone.
func Distinctive(text string) []string {
	return slices.DeleteFunc(term().FindAllString(address().ReplaceAllString(strings.ToLower(text), " "), -1), stockWord().MatchString)
}

// SharePhrase reports two distinctive words that are neighbours in both errors, which are then rarely of different causes.
func SharePhrase(a, b string) bool {
	others := phrasesOf(b)
	return slices.ContainsFunc(phrasesOf(a), func(phrase string) bool { return slices.Contains(others, phrase) })
}

func phrasesOf(text string) (phrases []string) {
	const longest = 1000 // a page has any words
	terms := slices.Compact(Distinctive(Clip(text, longest)))
	for i := 1; i < len(terms); i++ {
		phrases = append(phrases, terms[i-1]+" "+terms[i])
	}
	return phrases
}
