package mcp

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/mcp/client"
	"mcpdoctor/probes/wire"
)

func TestAnEmptyCursor(t *testing.T) {
	const first = `"result":{"tools":[{"name":"a"}],"nextCursor":""}`
	for name, test := range map[string]struct {
		era    evidence.Era
		second string
		tools  int
	}{
		"leads on under 2026-07-28":       {evidence.Modern, `"result":{"tools":[{"name":"b"}]}`, 2},
		"ends the list before":            {evidence.Streamable, `"result":{"tools":[{"name":"b"}]}`, 1},
		"gives the first page again":      {evidence.Modern, first, 1},
		"is refused by the server itself": {evidence.Modern, `"error":{"code":-32602,"message":"Invalid cursor"}`, 1},
	} {
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			var request struct {
				ID     json.RawMessage
				Params struct{ Cursor *string }
			}
			_ = json.NewDecoder(r.Body).Decode(&request)
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,%s}`, request.ID, map[bool]string{true: first, false: test.second}[request.Params.Cursor == nil])
		}))
		address, _ := url.Parse(site.URL)
		secrets := &evidence.Secrets{}
		s := client.NewConn(wire.NewClient(&wire.Network{}, wire.NewEndpoint(address, nil, secrets), secrets)).At(address, "")
		s.Era = test.era
		if listing := ListTools(t.Context(), s); len(listing.Tools) != test.tools || listing.Cut != "" {
			t.Errorf("%s: %d tools, cut by %q", name, len(listing.Tools), listing.Cut)
		}
		site.Close()
	}
}

func TestListsNothing(t *testing.T) {
	for result, want := range map[string]bool{`{"prompts": [ ]}`: true, `{"prompts":[{"name":"greet"}]}`: false, `{}`: false} {
		reply := client.Reply{Exchange: evidence.Exchange{Answered: true}, Result: []byte(result)}
		if listsNothing(reply, "prompts") != want {
			t.Errorf("%s: want %t", result, want)
		}
	}
}
