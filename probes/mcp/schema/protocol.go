package schema

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/buger/jsonparser"

	"mcpdoctor/probes/evidence"
)

// The parts of the protocol's schema that SDK clients enforce. A tool's own schemas are left to Inspect.
var (
	icons       = listOf(object(required("src", text), optional("mimeType", text), optional("sizes", listOf(text))))
	annotations = object(optional("audience", listOf(role)), optional("priority", number), optional("lastModified", text))
	meta        = optional("_meta", object())
	cursor      = optional("nextCursor", text)

	handshake = object(
		required("protocolVersion", text), optional("instructions", text), meta,
		required("serverInfo", described(required("version", text), optional("websiteUrl", text))),
		required("capabilities", object(
			optional("tools", object(optional("listChanged", boolean))), optional("prompts", object(optional("listChanged", boolean))),
			optional("resources", object(optional("listChanged", boolean), optional("subscribe", boolean))),
			optional("logging", object()), optional("completions", object()),
			optional("experimental", mapOf(object())), optional("extensions", mapOf(object())),
			optional("tasks", object(optional("list", object()), optional("cancel", object()), optional("requests", object()))))))

	tool = described(meta, optional("outputSchema", anything), optional("execution", object(optional("taskSupport", text))),
		optional("annotations", object(optional("title", text), optional("readOnlyHint", boolean), optional("destructiveHint", boolean),
			optional("idempotentHint", boolean), optional("openWorldHint", boolean))))
	prompt   = described(optional("arguments", listOf(described(optional("required", boolean)))))
	resource = described(required("uri", text), optional("mimeType", text))

	media  = object(required("data", base64Text), required("mimeType", text))
	blocks = listOf(allOf(object(optional("annotations", annotations), meta), byType(map[string]shape{
		"text": object(required("text", text)), "image": media, "audio": media, "resource_link": resource,
		"resource": object(required("resource", object(required("uri", text), optional("mimeType", text), optional("text", text), optional("blob", base64Text)))),
	})))

	results = map[string]shape{
		"initialize":     handshake,
		"tools/list":     object(required("tools", listOf(tool)), cursor, meta),
		"prompts/list":   object(required("prompts", listOf(prompt)), cursor),
		"resources/list": object(required("resources", listOf(resource)), cursor),
	}
)

func role(c *checker, value any) {
	if name, isText := expect[string](c, value); isText && name != "user" && name != "assistant" {
		c.report(evidence.WrongMember, "must be user or assistant")
	}
}

// base64Text looks for what shows a URL, a data URI, Python's b'...' or raw bytes.
func base64Text(c *checker, value any) {
	if data, isText := expect[string](c, value); isText && strings.ContainsAny(data[:min(len(data), 100)], ":.'<{\x00\uFFFD") {
		c.report(evidence.NotBase64, "is not plain base64")
	}
}

// described is an object with a name, as tools, prompts and resources are.
func described(more ...member) shape {
	return object(append(more, required("name", text), optional("title", text), optional("description", text), optional("icons", icons))...)
}

func callResult(era evidence.Era) shape {
	return func(c *checker, value any) {
		result, _ := value.(map[string]any)
		if kind, _ := result["resultType"].(string); kind != "" && kind != "complete" || result["task"] != nil {
			return // the result is yet to come
		}
		content, structured := required("content", blocks), optional("structuredContent", object())
		if era == evidence.Modern { // any JSON value will do
			structured = member{}
		}
		if _, has := result["content"]; !has && result["structuredContent"] != nil {
			content = member{}
			c.report(evidence.OnlyStructured, "has structuredContent and no content")
		}
		object(content, structured, optional("isError", boolean), meta)(c, value)
	}
}

// Breaches checks a method's result against the protocol's schema.
func Breaches(method string, era evidence.Era, result json.RawMessage) []evidence.Breach {
	due := results[method]
	switch method {
	case "tools/call":
		due = callResult(era)
	case "tools/list":
		result = withoutSchemas(result)
	}
	var value any
	if due == nil || json.Unmarshal(result, &value) != nil {
		return nil
	}
	c := checker{at: path{"result"}}
	due(&c, value)
	if page, _ := value.(map[string]any); page["nextCursor"] == "" && era != evidence.Modern { // since 2026-07-28, "" is a cursor
		c.report(evidence.EmptyCursor, `has "nextCursor": "" on its last page`)
	}
	return c.breaches
}

// withoutSchemas empties the schemas in a list of tools. They are most of it, and Inspect decodes them again.
func withoutSchemas(page []byte) (rest []byte) {
	kept := 0
	_, _ = jsonparser.ArrayEach(page, func(tool []byte, kind jsonparser.ValueType, start int, _ error) {
		if kind != jsonparser.Object {
			return
		}
		_ = jsonparser.ObjectEach(tool, func(name, value []byte, kind jsonparser.ValueType, end int) error {
			if kind == jsonparser.Object && (string(name) == "inputSchema" || string(name) == "outputSchema") {
				rest, kept = append(append(rest, page[kept:start+end-len(value)]...), "{}"...), start+end
			}
			return nil
		})
	}, "tools")
	return append(rest, page[kept:]...)
}

// MessageBreaches checks the members of the JSON-RPC message around a result.
func MessageBreaches(members map[string]json.RawMessage) []evidence.Breach {
	c := checker{at: path{"the message"}}
	if string(members["jsonrpc"]) != `"2.0"` {
		c.report(evidence.WrongMember, `lacks "jsonrpc": "2.0"`)
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		switch name {
		case "jsonrpc", "id", "result":
		case "error":
			c.report(evidence.NullError, `has an empty "error" beside its result`)
		default:
			c.report(evidence.ExtraMember, "has the unknown member "+quote(name))
		}
	}
	return c.breaches
}
