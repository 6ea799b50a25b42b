package report

import (
	"html"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

func TestAnyMixOfSyntaxRendersAsItself(t *testing.T) {
	pieces := append(strings.Split("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ a1", ""), "https://", "www.", "x.com", "a@b.com", "&amp;", "<b>", "1. ", ":ok:", "```")
	markdown, withoutCode := goldmark.New(goldmark.WithExtensions(extension.GFM)), strings.NewReplacer("<code>", "", "</code>", "")
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := ""
		for range 1 + random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		text = strings.Join(strings.Fields(text), " ") // as sealed text is
		var page strings.Builder
		if err := markdown.Convert([]byte(escape(text)), &page); err != nil {
			t.Fatal(err)
		}
		got := strings.TrimSuffix(strings.TrimPrefix(withoutCode.Replace(page.String()), "<p>"), "</p>\n")
		if strings.Contains(got, "<") || html.UnescapeString(got) != text {
			t.Fatalf("%q, escaped as %q, renders as %q", text, escape(text), page.String())
		}
	}
}
