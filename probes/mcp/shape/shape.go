// Package shape reads a tool's JSON schemas into the shapes that a caller sees.
package shape

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
)

// maxParts bounds the work on one schema: references and unions can multiply without end.
const maxParts = 5000

type object = map[string]any

// Contract reads a tool's decoded schemas. A nil schema has no shape.
func Contract(input, output any) evidence.Contract {
	in, out := reader{root: input, left: maxParts}, reader{root: output, left: maxParts}
	contract := evidence.Contract{Input: in.shape(input, nil), Output: out.shape(output, nil)}
	contract.Cut = in.left < 0 || out.left < 0
	return contract
}

type reader struct {
	root any
	left int
}

// shape takes the references that led to this schema, so that a type that holds itself ends.
func (r *reader) shape(schema any, via []string) evidence.Shape {
	var shape evidence.Shape
	for _, plain := range r.alternatives(schema, via) {
		for _, kind := range typesOf(plain.keywords) {
			if form, possible := r.form(kind, plain); possible {
				shape = append(shape, form)
			}
		}
	}
	return shape
}

// form is impossible when the schema lists its values, and none is of this type.
func (r *reader) form(kind evidence.JSONType, from alternative) (form evidence.Form, possible bool) {
	k := from.keywords
	choices := choicesOf(k)
	examples, _ := k["examples"].([]any)
	form = evidence.Form{Type: kind, Choices: textsOfType(kind, choices)}
	if samples := textsOfType(kind, slices.Concat(examples, []any{k["default"]})); len(samples) > 0 {
		form.Sample = samples[0]
	}
	switch kind {
	case evidence.IntegerType, evidence.NumberType:
		form.Least, form.Most = numberBound(k, kind, "minimum", "exclusiveMinimum", 1), numberBound(k, kind, "maximum", "exclusiveMaximum", -1)
		if step := bound(k["multipleOf"]); step != nil && step.Value > 0 {
			form.MultipleOf = step.Value
		}
	case evidence.StringType:
		form.Least, form.Most = bound(k["minLength"]), bound(k["maxLength"])
		form.Pattern, _ = k["pattern"].(string)
		form.Format, _ = k["format"].(string)
	case evidence.ArrayType:
		r.readItems(&form, from)
	case evidence.ObjectType:
		r.readFields(&form, from)
	default:
	}
	return form, len(choices) == 0 || len(form.Choices) > 0
}

func (r *reader) readItems(form *evidence.Form, from alternative) {
	k := from.keywords
	form.Least, form.Most = bound(k["minItems"]), bound(k["maxItems"])
	leading, olderDraft := k["items"].([]any)
	if !olderDraft {
		leading, _ = k["prefixItems"].([]any)
		form.Items = r.shape(k["items"], from.via)
	}
	for _, item := range leading {
		form.Leading = append(form.Leading, r.shape(item, from.via))
	}
}

func (r *reader) readFields(form *evidence.Form, from alternative) {
	k := from.keywords
	properties, _ := k["properties"].(object)
	form.Fields = make(map[string]evidence.Shape, len(properties))
	for _, name := range slices.Sorted(maps.Keys(properties)) { // in order, so that a cut falls at the same place each time
		form.Fields[name] = r.shape(properties[name], from.via)
	}
	required, _ := k["required"].([]any)
	for _, name := range required {
		if name, isText := name.(string); isText {
			form.Required = append(form.Required, name)
		}
	}
	form.Closed = k["additionalProperties"] == false
	form.Open = !form.Closed && k["additionalProperties"] != nil || k["patternProperties"] != nil || k["if"] != nil || k["dependentSchemas"] != nil
	if others, stated := k["additionalProperties"].(object); stated && len(others) > 0 {
		form.Others = r.shape(others, from.via)
	}
}

func choicesOf(keywords object) []any {
	if only, fixed := keywords["const"]; fixed {
		return []any{only}
	}
	choices, _ := keywords["enum"].([]any)
	return choices
}

// typesOf takes the types that a schema names, or else those that its other keywords imply.
func typesOf(keywords object) []evidence.JSONType {
	var types []evidence.JSONType
	named, several := keywords["type"].([]any)
	if !several {
		named = []any{keywords["type"]}
	}
	for _, name := range named {
		if name, isText := name.(string); isText && slices.Contains(namedTypes, evidence.JSONType(name)) {
			types = append(types, evidence.JSONType(name))
		}
	}
	switch choices := choicesOf(keywords); {
	case len(types) > 0:
	case len(choices) > 0:
		for _, choice := range choices {
			types = append(types, typeOf(choice))
		}
	case keywords["properties"] != nil:
		return []evidence.JSONType{evidence.ObjectType}
	case keywords["items"] != nil:
		return []evidence.JSONType{evidence.ArrayType}
	default:
		return []evidence.JSONType{evidence.AnyType}
	}
	if keywords["nullable"] == true { // OpenAPI 3.0, from which gateways make tools
		types = append(types, evidence.NullType)
	}
	if len(types) == 1 {
		return types
	}
	return slices.DeleteFunc(slices.Clone(namedTypes), func(kind evidence.JSONType) bool { return !slices.Contains(types, kind) })
}

var namedTypes = []evidence.JSONType{
	evidence.StringType, evidence.IntegerType, evidence.NumberType, evidence.BooleanType, evidence.ArrayType, evidence.ObjectType, evidence.NullType,
}

func typeOf(value any) evidence.JSONType {
	switch value := value.(type) {
	case string:
		return evidence.StringType
	case bool:
		return evidence.BooleanType
	case float64:
		if value != math.Trunc(value) {
			return evidence.NumberType
		}
		return evidence.IntegerType
	case []any:
		return evidence.ArrayType
	case object:
		return evidence.ObjectType
	}
	return evidence.NullType
}

func textsOfType(kind evidence.JSONType, values []any) (texts []string) {
	for _, value := range values {
		if is := typeOf(value); is == kind || is == evidence.IntegerType && kind == evidence.NumberType {
			var text strings.Builder
			encoder := json.NewEncoder(&text)
			encoder.SetEscapeHTML(false)
			_ = encoder.Encode(value) // it came from JSON
			texts = append(texts, strings.TrimSpace(text.String()))
		}
	}
	return texts
}

func bound(value any) *evidence.Bound {
	if limit, isNumber := value.(float64); isNumber {
		return &evidence.Bound{Value: limit}
	}
	return nil
}

// numberBound gives the tighter of an inclusive and an exclusive bound. Inwards is 1 for a lower bound, and -1 for an upper.
// An integer's bound is made inclusive, so that "more than 0" and "at least 1" are the same.
func numberBound(keywords object, kind evidence.JSONType, inclusive, exclusive string, inwards float64) *evidence.Bound {
	limit := bound(keywords[inclusive])
	if open := bound(keywords[exclusive]); open != nil && (limit == nil || open.Value*inwards >= limit.Value*inwards) {
		limit = &evidence.Bound{Value: open.Value, Exclusive: true}
	} else if limit != nil {
		limit.Exclusive = keywords[exclusive] == true // draft 4
	}
	switch {
	case limit == nil || kind != evidence.IntegerType:
		return limit
	case limit.Exclusive:
		return &evidence.Bound{Value: (math.Floor(limit.Value*inwards) + 1) * inwards}
	}
	return &evidence.Bound{Value: math.Ceil(limit.Value*inwards) * inwards}
}
