package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// taking gives the input schema of a tool whose one argument, a, has this schema.
func taking(schema string) string {
	return `{"type": "object", "required": ["a"], "properties": {"a": ` + schema + `}, "$defs": {
		"person": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}, "boss": {"$ref": "#/$defs/person"}}}}}`
}

func (s *testServer) declare(name, input, output string) {
	tool := &sdk.Tool{Name: name, InputSchema: json.RawMessage(input)}
	if output != "" {
		tool.OutputSchema = json.RawMessage(output)
	}
	s.AddTool(tool, answers("done"))
}

func TestToolsGivesCallsThatTheSchemasAccept(t *testing.T) {
	server, schemas := serve(t, serverOptions{}), map[string]string{}
	for i, schema := range []string{
		`{}`, `{"type": "boolean"}`, `{"type": "null"}`, `{"const": 7}`, `{"enum": ["b<", 2]}`, `{"type": ["null", "string"], "default": null}`,
		`{"type": "integer", "exclusiveMinimum": 5}`, `{"type": "integer", "maximum": -3}`, `{"type": "integer", "minimum": 12, "multipleOf": 5}`,
		`{"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1}`, `{"type": "number", "minimum": 0.2, "maximum": 0.4, "multipleOf": 0.1}`,
		`{"type": "integer", "minimum": 1600000000000}`, `{"type": "string", "minLength": 30}`, `{"type": "string", "maxLength": 2}`,
		`{"type": "string", "format": "date-time"}`, `{"type": "string", "format": "date"}`, `{"type": "string", "format": "uuid"}`,
		`{"type": "string", "format": "email"}`, `{"type": "string", "format": "uri"}`, `{"type": "string", "examples": ["T-17"], "pattern": "^T-17$"}`,
		`{"type": "string", "pattern": "^(INC|REQ)-\\d{4,}$"}`, `{"type": "string", "pattern": "^[A-Z]+$", "minLength": 4}`, `{"type": "string", "pattern": "^[^a-z]\\s?.$"}`,
		`{"type": "array", "items": {"type": "string"}, "minItems": 3, "uniqueItems": true}`, `{"type": "array", "maxItems": 0}`,
		`{"type": "array", "prefixItems": [{"type": "number"}, {"type": "boolean"}], "minItems": 2}`,
		`{"$ref": "#/$defs/person"}`, `{"anyOf": [{"type": "null"}, {"type": "array", "items": {"$ref": "#/$defs/person"}}]}`,
		`{"allOf": [{"$ref": "#/$defs/person"}, {"required": ["age"], "properties": {"age": {"type": "integer", "minimum": 18}}}]}`,
		`{"oneOf": [{"properties": {"kind": {"const": "x"}}, "required": ["kind"]}, {"properties": {"kind": {"const": "y"}}, "required": ["kind"]}]}`,
	} {
		name := "tool_" + strings.Repeat("i", i+1)
		schemas[name] = taking(schema)
		server.declare(name, schemas[name], "")
	}
	var listed struct{ Tools []struct{ Name, Call string } }
	if err := json.Unmarshal([]byte(mcpdoctor(t, "tools", server.url, "--format", "json").exits(exitHealthy).stdout), &listed); err != nil {
		t.Fatal(err)
	}
	for _, tool := range listed.Tools {
		if schema, declared := schemas[tool.Name]; declared {
			if err := validate(t, schema, strings.TrimPrefix(tool.Call, tool.Name+"=")); err != nil {
				t.Errorf("%s does not fit %s: %v", tool.Call, schema, err)
			}
			delete(schemas, tool.Name)
		}
	}
	if len(schemas) > 0 || len(server.calledTools()) > 0 || server.sessionsLeft() > 0 {
		t.Errorf("left out %d tools, called %v, and left %d sessions", len(schemas), server.calledTools(), server.sessionsLeft())
	}
}

func validate(t *testing.T, schema, value string) error {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	document, _ := jsonschema.UnmarshalJSON(strings.NewReader(schema))
	if err := compiler.AddResource("tool.json", document); err != nil {
		t.Fatal(err)
	}
	arguments, err := jsonschema.UnmarshalJSON(strings.NewReader(value))
	if err != nil {
		return err
	}
	return compiler.MustCompile("tool.json").Validate(arguments)
}

func TestToolsAsText(t *testing.T) {
	server := serve(t, serverOptions{})
	server.declare("rate", taking(`{"type": "integer", "minimum": 1, "maximum": 5}`), "")
	mcpdoctor(t, "tools", server.url).exits(exitHealthy).
		says("3 tools", "list_cases read-only --call list_cases", `rate may change data a required integer (at least 1, at most 5) --call 'rate={"a":1}'`)
	mcpdoctor(t, "tools", stage(t, "token-missing")[1]).exits(exitInconclusive).says("token-missing", "mcpdoctor tools")
}

func TestABaselineIsComparedAsACallerWould(t *testing.T) {
	const text, person = `{"type": "string"}`, `{"$ref": "#/$defs/person"}`
	type change struct{ was, is, breaks string }
	inputs := []change{
		{`{"type": "integer"}`, text, "now takes a as string, not integer"},
		{`{"type": "number"}`, `{"type": "integer"}`, "as integer, not number"},
		{`{"type": "integer"}`, `{"type": "number"}`, ""},
		{text, `{"anyOf": [{"type": "integer"}, {"type": "string"}]}`, ""},
		{`{"type": ["string", "null"]}`, text, "not string or null"},
		{`{"enum": ["x", "y"]}`, `{"enum": ["x", "z"]}`, `no longer takes "y" for a`},
		{`{"enum": ["x", "y"]}`, `{"oneOf": [{"const": "y"}, {"const": "x"}, {"const": "z"}]}`, ""},
		{`{"enum": ["x"]}`, text, ""},
		{text, `{"enum": ["x"]}`, `now takes only "x"`},
		{`{"type": "integer", "maximum": 100}`, `{"type": "integer", "exclusiveMaximum": 100}`, "at most 99 for a, where it took at most 100"},
		{`{"type": "integer", "exclusiveMinimum": 0}`, `{"type": "integer", "minimum": 1, "maximum": 9007199254740991}`, ""},
		{`{"type": "number", "minimum": 0}`, `{"type": "number", "exclusiveMinimum": 0}`, "more than 0"},
		{text, `{"type": "string", "maxLength": 8}`, "at most 8 characters"},
		{text, `{"type": "string", "minLength": 0, "description": "new"}`, ""},
		{text, `{"type": "string", "pattern": "^a"}`, "only if it matches ^a"},
		{`{"type": "array", "items": {"type": "integer"}}`, `{"type": "array", "items": ` + text + `}`, "a[] as string"},
		{text, `{"type": "string", "format": "date"}`, "only in the format date"},
		{text, `{"type": "string", "format": "password"}`, ""},
		{`{"properties": {"day": {"type": ["string", "null"]}}}`, `{"properties": {"day": ` + text + `}}`, "a.day as string, not string or null"},
		{person, `{"type": "object", "required": ["name"], "properties": {"name": ` + text + `, "boss": {}}}`, ""},
		{person, `{"allOf": [` + person + `], "required": ["boss"]}`, "now needs a.boss"},
		{person, `{"properties": {"name": ` + text + `}, "additionalProperties": false}`, "no longer takes a.boss"},
	}
	outputs := []change{
		{person, `{"properties": {"name": ` + text + `}}`, "no longer returns a.boss"},
		{`{"type": "array", "items": ` + person + `}`, `{"type": "array", "items": {"properties": {"boss": {}}}}`, "no longer returns a[].name"},
		{`{"type": "integer"}`, text, "now returns a as string, not integer"},
		{`{"type": ["string", "null"]}`, `{"enum": ["x"]}`, ""},
		{person, `{"allOf": [` + person + `], "required": ["age"], "properties": {"age": {}}}`, ""},
	}
	server, baseline := serve(t, serverOptions{}), tempFile(t, "before.json", "")
	for i, c := range slices.Concat(inputs, outputs) {
		declare := func(schema string) { server.declare("tool", taking(schema), "") }
		if i >= len(inputs) {
			declare = func(schema string) { server.declare("tool", taking("{}"), taking(schema)) }
		}
		t.Run(c.was+" to "+c.is, func(t *testing.T) {
			declare(c.was)
			mcpdoctor(t, "check", server.url, "--record", baseline).exits(exitHealthy)
			declare(c.is)
			if run := mcpdoctor(t, "check", server.url, "--baseline", baseline); c.breaks == "" {
				run.exits(exitHealthy)
			} else {
				run.faults("contract-changed").says(c.breaks)
			}
		})
	}
}
