package mcp

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	// showsRecord fits the words in the name of a tool that returns what someone else wrote, which may be about an error.
	showsRecord = evidence.Pattern(`\blogs$|\b(?:get|read|show|view|fetch|tail|last|latest|recent)\b.* ` +
		`(?:logs?|errors?|exceptions?|crash|trace|ticket|issue|incident|alert|comment|message|note|file)(?: (?:entry|lines?|text|body|content|details))?$`)
	// showsErrors and showsLog tell the records that may be no more than an error.
	showsErrors = evidence.Pattern(`\b(?:errors?|exceptions?|crash|trace)\b`)
	showsLog    = evidence.Pattern(`\b(?:logs?|file)\b`)
	// personal is how people write, and programs do not.
	personal  = evidence.Pattern(`\bI[ ']|(?i)\b(?:my |please help|thanks)`)
	frameName = evidence.Pattern(`(?m)(?:, in |^\s+at (?:async )?(?:\w+\.)*)(\w+)`)
	nameWord  = evidence.Pattern(`[A-Z]?[a-z]+`)
	// ownTrouble is how a tool tells of its own work, its arguments or its back end's refusal.
	ownTrouble = evidence.Pattern(`(?i)^[^:]{0,60}\b(?:fetch|get|read|retriev|quer|search|list|execut|calling|access)\w*\b[^:]*:|\bAPI\b|MCP error|\brequired\b|not (?:found|configured|set|authenticated|initiali[sz]ed)|not exist|` +
		`\b(?:40[0134]|429)\b|unauthori[sz]ed|forbidden|denied|\b(?:invalid|missing|expired)\b|timed out`)
)

// isRecord reports a result that reads like an error because it is one of a log, a ticket or a file, which the tool was asked to show.
func (r ToolResult) isRecord(tool string) bool {
	name, text := wordsOfName(tool), strings.TrimSpace(r.Text())
	if !showsRecord().MatchString(name) {
		return false
	}
	if object, isObject := DecodeJSON([]byte(text)).(map[string]any); isObject {
		return object["level"] != nil
	}
	line, _, longer := strings.Cut(text, "\n")
	raisedInTool := slices.ContainsFunc(frameName().FindAllStringSubmatch(text, -1), func(frame []string) bool { return wordsOfName(frame[1]) == name })
	switch {
	case ownTrouble().MatchString(line) || raisedInTool:
		return false
	case longer:
		return showsErrors().MatchString(name) || showsLog().MatchString(name) || strings.Contains(text, "\n\n") || personal().MatchString(text)
	case thrown().MatchString(line) || !strings.Contains(line, ":"):
		return false
	}
	// A lone line is more often the tool's own than all that a record holds.
	return showsErrors().MatchString(name) || showsLog().MatchString(name) && strings.HasPrefix(line, "ERROR") || personal().MatchString(line)
}

func wordsOfName(name string) string {
	return strings.ToLower(strings.Join(nameWord().FindAllString(name, -1), " "))
}
