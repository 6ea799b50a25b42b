package mcp

import (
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
			if _, nested := item.([]any); nested {
				return deeperThan(item, levels-1)
			}
			return deeperThan(item, levels)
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
