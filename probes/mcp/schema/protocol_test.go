package schema

import (
	"encoding/json"
	"fmt"
	"testing"

	"mcpdoctor/probes/evidence"
)

func TestBreaches(t *testing.T) {
	const call, list = "tools/call", "tools/list"
	for _, test := range []struct{ method, result, want string }{
		{call, `{"content":[],"structuredContent":{},"own":null}`, "[]"},
		{call, `{"content":[{"type":"text","text":""},{"type":"resource","resource":{"uri":"a:b","blob":""}}]}`, "[]"},
		{call, `{"task":{"taskId":"1"}}`, "[]"},
		{call, `{"resultType":"input_required"}`, "[]"},
		{call, `{"content":[{"type":"text","text":"a","annotations":{"audience":["user","assistant"]}}]}`, "[]"},
		{call, `{"content":[{"type":"text","text":"a","annotations":{"audience":["system"]}}]}`, "[{wrong member result.content.0.annotations.audience.0 must be user or assistant}]"},
		{call, `{"rows":[]}`, "[{wrong member result has no content}]"},
		{call, `{"content":null}`, "[{wrong member result.content must be a list, and is null}]"},
		{call, `{"structuredContent":{}}`, "[{only structured content result has structuredContent and no content}]"},
		{call, `{"content":[{"type":"text","text":{"private":1}}]}`, "[{wrong member result.content.0.text must be a string, and is an object}]"},
		{call, `{"content":[{"type":"json"}]}`, "[{wrong member result.content.0 must have one of the types audio, image, resource, resource_link, text}]"},
		{list, `{"tools":[{"name":"a","description":null},{"name":"b","title":null}]}`, "[{null member result.tools.0.description is null, where it must be left out}]"},
		{"initialize", `{"protocolVersion":"x","capabilities":{},"serverInfo":{"name":"a"}}`, "[{wrong member result.serverInfo has no version}]"},
		{"ping", `{"any":1}`, "[]"},
	} {
		if got := fmt.Sprint(Breaches(test.method, evidence.Streamable, []byte(test.result))); got != test.want {
			t.Errorf("%s: got %s, want %s", test.result, got, test.want)
		}
	}
}

func TestStructuredContentMayBeAListFrom2026(t *testing.T) {
	result := []byte(`{"content":[],"structuredContent":[]}`)
	if Breaches("tools/call", evidence.Streamable, result) == nil || Breaches("tools/call", evidence.Modern, result) != nil {
		t.Error("the eras are judged alike")
	}
}

func TestMessageBreaches(t *testing.T) {
	for message, want := range map[string]evidence.BreachKind{
		`{"jsonrpc":"2.0","id":1,"result":{}}`:              "",
		`{"id":1,"result":{}}`:                              evidence.WrongMember,
		`{"jsonrpc":"2.0","id":1,"result":{},"error":null}`: evidence.NullError,
		`{"jsonrpc":"2.0","id":1,"result":{},"status":200}`: evidence.ExtraMember,
	} {
		var members map[string]json.RawMessage
		_ = json.Unmarshal([]byte(message), &members)
		if got := append(MessageBreaches(members), evidence.Breach{}); got[0].Kind != want {
			t.Errorf("%s: got %v, want %q", message, got, want)
		}
	}
}

func TestOnlyTheSchemasOfAListAreEmptied(t *testing.T) {
	page := `{ "a": {"inputSchema": {"x": 1}}, "tools" : [ "{\"inputSchema\": {}}", 7, null,
		{ "name": "a", "inputSchema" : {"type": "object", "title": "}"} , "outputSchema": {"y": {}}},{"inputSchema":{"z":[]},"outputSchema":null} ] }`
	want := `{ "a": {"inputSchema": {"x": 1}}, "tools" : [ "{\"inputSchema\": {}}", 7, null,
		{ "name": "a", "inputSchema" : {} , "outputSchema": {}},{"inputSchema":{},"outputSchema":null} ] }`
	if got := string(withoutSchemas([]byte(page))); got != want {
		t.Errorf("got %s", got)
	}
}

func FuzzAListWithoutSchemasStaysJSON(f *testing.F) {
	f.Add([]byte(`{"tools":[{"name":"a","inputSchema":{"type":"object"}},"{}",[{"inputSchema":{}}]]}`))
	f.Fuzz(func(t *testing.T, page []byte) {
		if json.Valid(page) && !json.Valid(withoutSchemas(page)) {
			t.Errorf("got %s", withoutSchemas(page))
		}
	})
}
