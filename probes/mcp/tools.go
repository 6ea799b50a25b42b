package mcp

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"mcpdoctor/probes/evidence"
)

// Tool is a listed tool, with its schemas still raw.
type Tool struct {
	Name         string
	InputSchema  json.RawMessage
	OutputSchema json.RawMessage
	Annotations  any
	Execution    any
	Meta         any `json:"_meta"`
}

// UnmarshalJSON stops a list at its first tool without a name, as clients do.
func (t *Tool) UnmarshalJSON(raw []byte) error {
	type fields Tool
	if err := json.Unmarshal(raw, (*fields)(t)); err != nil || t.Name != "" {
		return err
	}
	return errors.New("a tool has no name")
}

// readOnly takes only the tool's own plain word for it. Beside that word, destructiveHint means nothing.
func (t Tool) readOnly() bool {
	hints, _ := t.Annotations.(map[string]any)
	return hints["readOnlyHint"] == true
}

// metaKey is an optional prefix of dotted labels and a slash, then a name that begins and ends alphanumeric.
var metaKey = evidence.Pattern(`^(?:[A-Za-z](?:[A-Za-z0-9-]*[A-Za-z0-9])?(?:\.[A-Za-z](?:[A-Za-z0-9-]*[A-Za-z0-9])?)*/)?[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?$`)

func (t Tool) invalidMetaKeys() []string {
	meta, _ := t.Meta.(map[string]any)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(meta)), metaKey().MatchString)
}

// TaskSupport is "optional" or "required" for a tool that runs as a 2025-11-25 task, and otherwise "".
func (t Tool) TaskSupport() string {
	execution, _ := t.Execution.(map[string]any)
	if support, _ := execution["taskSupport"].(string); support != "forbidden" {
		return support
	}
	return ""
}

// requiredArguments reads the root alone, which is quick.
func (t Tool) requiredArguments() (names []string, plain bool) {
	var root struct {
		Required                []string
		MinProperties           int
		AnyOf, OneOf, AllOf, If json.RawMessage
		Ref                     string `json:"$ref"`
	}
	err := json.Unmarshal(t.InputSchema, &root)
	composed := root.Ref != "" || len(root.AnyOf)+len(root.OneOf)+len(root.AllOf)+len(root.If) > 0
	return root.Required, err == nil && root.MinProperties == 0 && !composed
}

// outline describes a tool without judging its schemas.
func (t Tool) outline() evidence.Tool {
	required, _ := t.requiredArguments()
	var root struct{ Properties map[string]json.RawMessage }
	_ = json.Unmarshal(t.InputSchema, &root) // inspect reports a malformed schema
	return evidence.Tool{
		Name: t.Name, ReadOnly: t.readOnly(), InvalidMetaKeys: t.invalidMetaKeys(),
		Required: required, Arguments: slices.Sorted(maps.Keys(root.Properties)),
	}
}

// inspect describes a tool and its schemas. The error says why a schema went unjudged.
func (t Tool) inspect() (evidence.Tool, error) {
	described := t.outline()
	input := DecodeJSON(t.InputSchema)
	root, _ := input.(map[string]any)
	if root["type"] != "object" {
		described.SchemaError = fmt.Sprintf(`inputSchema must have "type": "object", and has %s`, jsonText(root["type"]))
		return described, nil
	}
	for i, schema := range []any{input, DecodeJSON(t.OutputSchema)} {
		if schema == nil {
			continue
		}
		if _, err := compile(schema); errors.Is(err, errUnjudged) {
			return described, err
		} else if err != nil {
			described.SchemaError = []string{"inputSchema", "outputSchema"}[i] + ": " + schemaProblem(err)
			return described, nil
		}
	}
	walkSchema(input, "#", func(pointer string, schema map[string]any) { noteShape(&described, pointer, schema) })
	return described, nil
}

// outputProblem says how a result breaks the tool's output schema. It names the
// schema's keyword and never the value, which is the user's data.
func (t Tool) outputProblem(structured json.RawMessage) string {
	declared := DecodeJSON(t.OutputSchema)
	if declared == nil {
		return ""
	}
	if structured == nil {
		return "the tool declares an output schema and returned no structuredContent"
	}
	schema, err := compile(declared)
	if err != nil {
		return "" // the listing has said so
	}
	violation, broken := errors.AsType[*jsonschema.ValidationError](schema.Validate(DecodeJSON(structured)))
	if !broken {
		return ""
	}
	violation = firstViolation(violation)
	keyword := strings.Join(violation.ErrorKind.KeywordPath(), "/")
	return fmt.Sprintf("structuredContent breaks %q at %s", keyword, strings.TrimPrefix(violation.SchemaURL, schemaURL))
}
