package mcp

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"mcpdoctor/probes/evidence"
)

const (
	maxSchemaDepth = 128
	// A report names a few places; more would only swell a recording.
	maxPointers = 8
)

// errUnjudged marks a schema that may be sound, but that the doctor will not or cannot judge.
var errUnjudged = errors.New("not judged")

// DecodeJSON keeps numbers digit for digit, as json.Number.
func DecodeJSON(raw []byte) any {
	value, _ := jsonschema.UnmarshalJSON(bytes.NewReader(raw)) // absent or malformed is nil
	return value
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
	return root.Required, err == nil && root.MinProperties == 0 && root.Ref == "" && len(root.AnyOf)+len(root.OneOf)+len(root.AllOf)+len(root.If) == 0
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

func jsonText(value any) string {
	text, _ := json.Marshal(value) // it was decoded from JSON
	return evidence.Clip(string(text), evidence.KeptText)
}

// noteShape notes the constructs that some clients refuse.
func noteShape(tool *evidence.Tool, pointer string, schema map[string]any) {
	types, several := schema["type"].([]any)
	isArray := schema["type"] == "array" || slices.Contains(types, "array")
	if isArray && schema["items"] == nil && schema["prefixItems"] == nil && len(tool.BareArrays) < maxPointers {
		tool.BareArrays = append(tool.BareArrays, pointer)
	}
	isUnion := several && len(types) > 1 || schema["anyOf"] != nil || schema["oneOf"] != nil || schema["allOf"] != nil
	if isUnion && len(tool.Unions) < maxPointers {
		tool.Unions = append(tool.Unions, pointer)
	}
}

// walkSchema visits a schema and its subschemas, but not data such as defaults and examples.
func walkSchema(node any, pointer string, visit func(pointer string, schema map[string]any)) {
	if list, isList := node.([]any); isList {
		for i, item := range list {
			walkSchema(item, fmt.Sprintf("%s/%d", pointer, i), visit)
		}
	}
	schema, isSchema := node.(map[string]any)
	if !isSchema {
		return
	}
	visit(pointer, schema)
	for _, keyword := range []string{"items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf"} {
		if schema[keyword] != nil {
			walkSchema(schema[keyword], pointer+"/"+keyword, visit)
		}
	}
	for _, keyword := range []string{"properties", "$defs", "definitions"} {
		named, _ := schema[keyword].(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(named)) {
			walkSchema(named[name], pointer+"/"+keyword+"/"+name, visit)
		}
	}
}

// deeperThan counts nested objects. A "properties" wrapper is no level of its own.
func deeperThan(node any, levels int) bool {
	switch node := node.(type) {
	case []any:
		return levels < 0 || slices.ContainsFunc(node, func(item any) bool {
			_, nested := item.([]any)
			return nested && deeperThan(item, levels-1) || !nested && deeperThan(item, levels)
		})
	case map[string]any:
		for key, child := range node {
			if named, wraps := child.(map[string]any); wraps && key == "properties" {
				child = slices.Collect(maps.Values(named))
			}
			if deeperThan(child, levels-1) {
				return true
			}
		}
		return levels <= 0
	}
	return false
}

// compile checks a schema against its draft. One that names none may be of either draft in common use.
func compile(schema any) (*jsonschema.Schema, error) {
	if deeperThan(schema, maxSchemaDepth) {
		return nil, fmt.Errorf("%w: it is nested past the limit of %d levels", errUnjudged, maxSchemaDepth)
	}
	compiled, err := compileAs(jsonschema.Draft2020, schema)
	if _, remote := errors.AsType[*jsonschema.LoadURLError](err); remote {
		return nil, fmt.Errorf("%w: it refers to another document, which is never opened", errUnjudged)
	}
	if err != nil {
		if older, olderErr := compileAs(jsonschema.Draft7, schema); olderErr == nil {
			return older, nil
		}
	}
	return compiled, err
}

const schemaURL = "https://tool.invalid/schema"

func compileAs(draft *jsonschema.Draft, schema any) (*jsonschema.Schema, error) {
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(draft)
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // the default would open file:// references
	compiler.UseRegexpEngine(lenientPattern)
	if err := compiler.AddResource(schemaURL, schema); err != nil {
		return nil, err
	}
	return compiler.Compile(schemaURL)
}

// lenientPattern lets through what Go cannot compile: a lookahead is no fault of the server's.
func lenientPattern(pattern string) (jsonschema.Regexp, error) {
	if compiled, err := regexp.Compile(pattern); err == nil {
		return compiled, nil
	}
	return regexp.MustCompile(""), nil
}

// schemaProblem words the first thing that is wrong with a schema.
func schemaProblem(err error) string {
	if invalid, is := errors.AsType[*jsonschema.SchemaValidationError](err); is {
		if violation, is := errors.AsType[*jsonschema.ValidationError](invalid.Err); is {
			err = firstViolation(violation)
		}
	}
	return evidence.Clip(strings.ReplaceAll(err.Error(), schemaURL, ""), evidence.KeptText)
}

func firstViolation(violation *jsonschema.ValidationError) *jsonschema.ValidationError {
	for len(violation.Causes) > 0 {
		violation = slices.MinFunc(violation.Causes, func(a, b *jsonschema.ValidationError) int {
			return slices.Compare(a.InstanceLocation, b.InstanceLocation)
		})
	}
	return violation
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
