package mcp

import (
	"mcpdoctor/probes/evidence"
	"strings"
)

var (
	// showsRecord fits the words in the name of a tool that returns what someone else wrote, which may be about an error.
	showsRecord = evidence.Pattern(`\blogs$|\b(?:get|read|show|view|fetch|tail|last|latest|recent)\b.* ` +
		`(?:logs?|errors?|exceptions?|crash|trace|ticket|issue|incident|alert|comment|message|note|file)(?: (?:entry|lines?|text|body|content|details))?$`)
	nameWord = evidence.Pattern(`[A-Z]?[a-z]+`)
	// ownTrouble is how a tool tells of its own work, its arguments or its back end's refusal.
	ownTrouble = evidence.Pattern(`(?i)^[^:]{0,60}\b(?:fetch|get|read|retriev|quer|search|list|execut|calling|access)\w*\b[^:]*:|\bAPI\b|MCP error|\brequired\b|not (?:found|configured|set|authenticated|initiali[sz]ed)|not exist|` +
		`\b(?:40[0134]|429)\b|unauthori[sz]ed|forbidden|denied|\b(?:invalid|missing|expired)\b|timed out`)
)

// isRecord reports a result that reads like an error because it is one of a log, a ticket or a file, which the tool was asked to show.
func (r ToolResult) isRecord(tool string) bool {
	if !showsRecord().MatchString(strings.ToLower(strings.Join(nameWord().FindAllString(tool, -1), " "))) {
		return false
	}
	if object, isObject := DecodeJSON([]byte(r.Text())).(map[string]any); isObject {
		return object["level"] != nil
	}
	line, _, longer := strings.Cut(strings.TrimSpace(r.Text()), "\n")
	// A lone line in a runtime's words is more often the tool's own than all that a record holds.
	own := ownTrouble().MatchString(line) || !longer && (thrown().MatchString(line) || !strings.Contains(line, ":"))
	return !own
}
