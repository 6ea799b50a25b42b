package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/wire"
)

// Tool is a listed tool, with its schemas still raw.
type Tool struct {
	Name         string
	Description  any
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
var metaKey = regexp.MustCompile(`^(?:[A-Za-z](?:[A-Za-z0-9-]*[A-Za-z0-9])?(?:\.[A-Za-z](?:[A-Za-z0-9-]*[A-Za-z0-9])?)*/)?[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?$`)

func (t Tool) invalidMetaKeys() []string {
	meta, _ := t.Meta.(map[string]any)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(meta)), metaKey.MatchString)
}

const maxPages = 100

// Listing is the tools that were listed.
type Listing struct {
	Tools []Tool
	// First is the first page's reply. If that was not answered, there is no list.
	First Reply
	// Cut says why later pages were not read.
	Cut string
}

// Find returns the tool of that name, or one that has nothing but the name.
func (l Listing) Find(name string) Tool {
	for _, tool := range l.Tools {
		if tool.Name == name {
			return tool
		}
	}
	return Tool{Name: name}
}

type toolPage struct {
	Tools      []Tool
	NextCursor string
}

func (p *toolPage) decode(result json.RawMessage) error {
	if json.Unmarshal(result, p) != nil || p.Tools == nil {
		return errors.New("the result holds no valid list of tools")
	}
	return nil
}

// ListTools reads every page of tools/list, within the limits.
func (s Session) ListTools(ctx context.Context) Listing {
	var listing Listing
	var params Params
	size := 0
	for pages := 1; listing.Cut == ""; pages++ {
		var page toolPage
		reply := s.Send(ctx, Message{Probe: evidence.ListTools, Method: "tools/list", Params: params, Validate: page.decode})
		if pages == 1 {
			listing.First = reply
		}
		listing.Tools, size = append(listing.Tools, page.Tools...), size+len(reply.Result)
		switch {
		case !reply.Answered:
			listing.Cut = fmt.Sprintf("page %d gave %s", pages, reply.Outcome())
		case page.NextCursor == "":
			return listing
		case pages == maxPages:
			listing.Cut = fmt.Sprintf("reading stopped at the limit of %d pages", maxPages)
		case size > wire.ReplyLimit:
			listing.Cut = fmt.Sprintf("reading stopped at the limit of %d MiB", wire.ReplyLimit>>20)
		case page.NextCursor == params["cursor"]:
			listing.Cut = "reading stopped because the server repeats its cursor"
		}
		params = Params{"cursor": page.NextCursor}
	}
	return listing
}
