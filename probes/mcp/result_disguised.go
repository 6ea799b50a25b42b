package mcp

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

var (
	// errorOpening is how an error begins. "Error rate: 2%" and "Error handling: a guide" begin data.
	errorOpening = evidence.Pattern(`^(?:❌ *|⚠️ *|### (?:Result\n+)?)?(?:(?:Error|ERROR|error)(?: \d{3,5})?(?: \(\w+\))?[:\n]|Error (?:(?P<verb>\w+ing)|in|from|while|during|occurred)\b[^:\n]{0,80}:|` +
		`(?:Failed|Unable) to \w[^:\n]{0,80}:|An? (?:\w+ )?error (?:has )?occurred|(?:[\w.]+\.)?[A-Z]\w*(?:Error|Exception): |Exception: |Traceback \(most recent call last\)|` +
		`(?:Unexpected|Internal|Unknown|Unhandled) (?:error|exception) (?:in|while|during|when|occurred|\w+ing)\b[^:\n]{0,80}:|(?:Could not|Couldn't) \w[^:\n]{0,80}:|MCP error -\d+:|Request failed with status code [45]|HTTP (?:[Ee]rror )?[45]\d\d:|` +
		`[Mm]issing required (?:parameter|argument)s?:|(?:Access|Permission) denied:|\p{Han}{0,12}(?:错误|失败|出错)[:：]|` +
		`(?:[A-Z]\w+ ){1,2}API (?:[Ee]rror|request failed)(?: \(?\d{3}\)?)?:|` +
		`(?i:(?:database|db|sql|api|http|connection|network|request|query|search|authentication|unexpected|internal|server|tool|execution) (?:error|failed)): )\s*(?P<rest>(?s:.{0,20}))`)
	// looseOpening also begins a log, a verdict or a translation, so the tool's name decides.
	looseOpening = evidence.Pattern(`^(?:❌ *|⚠️ *)?(?:\p{Han}{0,12}异常[:：]|(?:Erreur|Fehler|Erro|Errore|Ошибка|エラー|오류) ?[:：]|(?:Error al|Erro ao|Fehler beim?|Erreur lors|Errore durante|Ошибка при) [^:\n]{1,80}:|` +
		`\[ERROR\] |\*\*Error(?::\*\*|\*\*:)|(?i:(?:configuration|validation|authorization|permission|timeout) (?:error|failed)): )\s*(?P<rest>(?s:.{0,20}))`)
	topic      = evidence.Pattern(`^(?:handling|logging|tracking|reporting|monitoring|rating)$`)
	noError    = evidence.Pattern(`(?i)^(?:none|null|no\b.{0,8}$|false|n/a|(?:0|keine|aucune?|ningun[oa]|nenhum|нет|无|なし)(?: ?个)?(?:$|\n)|[\d.]+%?(?:\s|$)(?:$|\n))`)
	failStatus = evidence.Pattern(`^[45]\d\d$`)
	// usualStatus tells an API's "code" from any other number.
	usualStatus = evidence.Pattern(`^(?:40[0134]|42[29]|50[0234])$`)
)

// unmarkedFailure is the text of an error that lacks isError, or "". More counts as one in a call that the user expects to work.
func (r ToolResult) unmarkedFailure(tool string, named bool) string {
	failure := r.disguisedFailure()
	if failure == "" && named {
		failure = r.unhelpful(tool)
	}
	if failure != "" && r.isRecord(tool) {
		return ""
	}
	return failure
}

// disguisedFailure is the text of a result that lacks isError and is plainly an error, or "".
// Only its opening and its top level count: an error further in is data.
func (r ToolResult) disguisedFailure() string {
	text := strings.TrimSpace(r.Text())
	if opensAs(errorOpening(), text) {
		return evidence.Clip(text, evidence.KeptText)
	}
	if inner, found := r.nested(); found {
		return cmp.Or(inner.Failure(), inner.disguisedFailure())
	}
	for _, document := range r.Documents() {
		if object, isObject := document.(map[string]any); isObject {
			if failure := failureIn(object); failure != "" {
				return evidence.Clip(failure, evidence.KeptText)
			}
		}
	}
	return ""
}

var (
	// bareRefusal is a whole short result that turns the caller away.
	bareRefusal = evidence.Pattern(`^(?:❌ *|⚠️ *)?(?:(?:40[13] )?(?:Unauthorized|Forbidden)(?:$|[.:])|Not (?:authenticated|logged in|connected to \w+)(?:$|[.:,])|Authentication (?:is )?required(?:$|[.:,])|` +
		`(?:\w+ ){1,4}(?:is )?not (?:configured|initiali[sz]ed)(?:$|[.:,])|(?:\w+ ){0,3}(?i:client|service|system|database|connection|backend) (?:is )?(?:currently |temporarily )?(?:not available|unavailable|not connected)(?:$|[.:,])|(?:File|Path|Directory) not found: |[A-Z]+_[A-Z_]+ (?:environment variable )?is (?:not set|required))`)
	// bareFailure is a short result that says that the work was not done, and loneError a list that holds only an error.
	bareFailure = evidence.Pattern(`^(?:❌ *\S|(?:Failed|Unable) to \w|(?:Could not|Couldn't|Cannot) (?:connect|reach|fetch|retrieve|access|load|authenticate)\b|(?:[A-Z]\w+ )(?:\w+ ){0,2}failed: \D|` +
		`\w+ (?:parameter|argument) is required\b|Missing required param|Operation not permitted:|\w+ (?:integration|feature) is (?:disabled|not enabled)\. |(?:Command|Operation|Query) timed out after |` +
		`Something went wrong|Invalid (?:API key|credentials|token)\b|(?:Access|Permission) denied\.?$|Connection (?:refused|error)\b|Request timed out(?:$|[.:]| after )|fetch failed|Unknown tool\b|Internal [Ss]erver [Ee]rror\.?$)`)
	loneError = evidence.Pattern(`^\[?\s*\{\s*"error":\s*"(?:[^"\\]|\\.)+"\s*\}\s*\]?$|^\{'error': ['"].+['"]\}$|^\{\s*"(?:detail|message)":\s*"(?:Not Found|Unauthorized|Forbidden|Not authenticated|Method Not Allowed|Internal Server Error)"\s*\}$`)
	// thrown is how runtimes and HTTP clients word an exception, which a tool may pass on under any label of its own.
	thrown = evidence.Pattern(`object (?:has no attribute|is not (?:subscriptable|iterable|callable))|got an unexpected keyword argument|Cannot read propert(?:y|ies) |\w is not a function\b|Object reference not set|` +
		`\[(?:Errno|WinError) -?\d+\]|\b(?:connect|getaddrinfo|read) E(?:CONNREFUSED|CONNRESET|NOTFOUND|TIMEDOUT|AI_AGAIN)\b|\bE(?:NOENT|ACCES): [a-z ]+, \w+ '|dial tcp\b|context deadline exceeded|All connection attempts failed|fetch failed|Max retries exceeded|` +
		`CERTIFICATE_VERIFY_FAILED|(?:Client|Server) error '[45]\d\d |\b[45]\d\d (?:Client|Server) Error|failed with status(?: code)?:? [45]\d\d|\d validation errors? for |No module named |` +
		`(?i:(?:error|failed|failure)\W{1,3}(?:HTTP |status(?: code)?:? )?[45]\d\d(?: ?[:)]| - | (?:Unauthorized|Forbidden|Not Found|Bad |Internal|Service)))`)
	// reportsErrors names a tool whose data may quote an exception.
	reportsErrors = evidence.Pattern(`(?i)error|exception|crash|issue|ticket|bug|event|alert|incident|trace|build|job|task|pod|deploy|explain|ask|answer|chat|recall|memor|grep|command|shell|bash|console`)
	// readsText names a tool that returns a text of the user's, which may begin in any way.
	readsText = evidence.Pattern(`(?i)title|subject|note$|comment$|message$|read|translat|summar`)
	// webPage is a whole page, and readsPages names a tool whose data that is.
	webPage    = evidence.Pattern(`(?i)^(?:\{\s*"(?:data|result|raw|text|response)":\s*)?"?\s*<(?:!doctype html|html[ >])`)
	readsPages = evidence.Pattern(`(?i)html|page|fetch|scrape|crawl|read|render|brows|content|download|file|source|templat|export|url|web|http|request|mail|message|preview|generat|report|doc|convert|view|snapshot|code|raw`)
	// unconverted is the text of a value that was never awaited or serialised.
	unconverted = evidence.Pattern(`^(?:\[object (?:Object|Promise)\],?)+$|^undefined$|^<coroutine object \S+ at 0x\w+>$`)
	// reportsState names a tool whose data such words are.
	reportsState = evidence.Pattern(`(?i)status|state|setting|health|check|whoami|config|auth|log|valid|verif|test|exist|lint|diagnos|(?:^|_)ping|echo|exec|eval|run`)
)

// unhelpful is the text of a result that is an error only as the answer to a call that the user expects to work, or "".
func (r ToolResult) unhelpful(tool string) string {
	const longest = 300
	text := strings.TrimSpace(r.Text())
	switch {
	case reportsState().MatchString(tool):
	case webPage().MatchString(text) && !readsPages().MatchString(tool):
		return "the result is a web page" // the page itself may be the user's data
	case opensAs(looseOpening(), text) && !readsText().MatchString(tool) && !reportsErrors().MatchString(tool):
		return evidence.Clip(text, evidence.KeptText)
	case passesOnException(tool, text):
		return text
	case len(text) > longest, isChecklist(text), tellsOfRecord(tool, text):
	case bareRefusal().MatchString(text), unconverted().MatchString(text), loneError().MatchString(text), bareFailure().MatchString(text) && !listsErrors(text) && !readsText().MatchString(tool):
		return text
	}
	return ""
}

// passesOnException recognises a short result that begins with an exception's words, bare or after a label that tells of a failure.
func passesOnException(tool, text string) bool {
	const longest = 1000
	line, _, _ := strings.Cut(text, "\n")
	if len(text) > longest || listsErrors(text) || readsText().MatchString(tool) || tellsOfRecord(tool, text) {
		return false
	}
	at := thrown().FindStringIndex(line)
	if at == nil || strings.HasPrefix(line, "{") || strings.HasPrefix(line, `["`) || strings.HasPrefix(line, "[{") {
		return false
	}
	labelled, before := failureLabel().MatchString(line[:at[1]]), line[:at[0]]
	bare := !strings.Contains(before, ": ") && len(strings.Fields(before)) <= 1
	return (labelled || bare) && !reportsErrors().MatchString(tool) || labelled && strings.HasPrefix(line, tool+" ")
}

// failureLabel ends at a colon or begins the line. A title such as "How to fix error ..." does neither.
var failureLabel = evidence.Pattern(`(?i)^[^:"#\d]{0,60}\b(?:error|exception|fail(?:ed|ure)|problem|unable|could not)\b[^:"]*: |^\W*(?:error|exception|failed|unable|could not)\b`)

func isChecklist(text string) bool { return strings.Contains(text, "\n✅") }

// tellsOfRecord recognises "Build failed: ..." from a tool that looks up a build.
func tellsOfRecord(tool, text string) bool {
	record, _, failed := strings.Cut(strings.ToLower(text), " failed: ")
	tool = strings.ToLower(tool)
	return failed && strings.HasSuffix(tool, record) && (strings.HasPrefix(tool, "get") || strings.Contains(tool, "last") || strings.Contains(tool, "latest"))
}

func opensAs(pattern *regexp.Regexp, text string) bool {
	opening, opens := evidence.FindPattern(pattern, text[:min(len(text), 200)])
	return opens && !topic().MatchString(opening.Fields["verb"]) && !noError().MatchString(opening.Fields["rest"]) && !listsErrors(text)
}

// listsErrors recognises lines from a log or a search, of which more than one begins as the first does.
func listsErrors(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	return first != "Traceback" && strings.Contains(text, "\n"+first+" ")
}

// failureIn quotes only the fields that tell of the failure, since the others may be data.
func failureIn(object map[string]any) string {
	message := messageIn(object)
	// A record has an id, and its status is its own.
	if object["id"] != nil {
		return ""
	}
	for _, name := range []string{"status", "statusCode", "status_code", "code"} {
		// A code may be any number, unless it comes with a message and little else.
		if status := textOf(object[name]); failStatus().MatchString(status) && (name != "code" || usualStatus().MatchString(status) && message != "" && len(object) <= 3 && object["data"] == nil && object["title"] == nil) {
			return strings.TrimSuffix("status "+status+": "+cmp.Or(message, lambdaError(object)), ": ")
		}
	}
	if code := textOf(object["errcode"]); !slices.Contains([]string{"null", "", "200"}, strings.TrimLeft(code, "0")) && message != "" {
		return "errcode " + code + ": " + message
	}
	// In capitals, it is more often the state of a device or a deployment.
	failed := object["status"] == "error" || strings.EqualFold(stringIn(object, "status"), "error") && object["name"] == nil && object["title"] == nil
	if failed || object["success"] == false || object["ok"] == false || object["isError"] == true {
		return message
	}
	// A sole member is only a wrapping.
	for _, name := range []string{"result", "message", "output", "response"} {
		if text := stringIn(object, name); len(object) == 1 && opensAs(errorOpening(), text) {
			return text
		}
	}
	// GraphQL's form.
	data, stated := object["data"]
	if errors, _ := object["errors"].([]any); len(errors) > 0 && stated && data == nil {
		first, _ := errors[0].(map[string]any)
		return stringIn(first, "message")
	}
	return ""
}

// lambdaError is the error in the body of a function's HTTP reply, which a gateway passes on whole.
func lambdaError(object map[string]any) string {
	body, _ := DecodeJSON([]byte(stringIn(object, "body"))).(map[string]any)
	return cmp.Or(stringIn(body, "error"), messageIn(body))
}

func messageIn(object map[string]any) (message string) {
	for _, name := range []string{"message", "detail", "title", "reason", "error_message", "errorMessage", "msg", "errmsg"} {
		message = cmp.Or(message, stringIn(object, name))
	}
	return message
}

func stringIn(object map[string]any, name string) string {
	text, _ := object[name].(string)
	return text
}
