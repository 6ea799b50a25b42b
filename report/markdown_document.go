package report

import (
	"fmt"
	"strings"

	"mcpdoctor/probes/evidence"
)

// document builds Markdown from blocks. Its methods take Markdown: text goes through escape first.
type document struct{ blocks []string }

func (d *document) String() string { return strings.Join(d.blocks, "\n\n") + "\n" }

func (d *document) add(block string) {
	if block != "" {
		d.blocks = append(d.blocks, block)
	}
}

func (d *document) heading(level int, title string) { d.add(strings.Repeat("#", level) + " " + title) }

// paragraph is left out when it has no text.
func (d *document) paragraph(label, text string) {
	if text != "" {
		d.add(fmt.Sprintf("**%s.** %s", label, text))
	}
}

// list is left out when it has no item.
func (d *document) list(label string, items []string) {
	if len(items) > 0 {
		d.add("**" + label + "**")
		d.add("- " + strings.Join(items, "\n- "))
	}
}

func (d *document) table(header []string, rows [][]string) {
	row := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }
	lines := []string{row(header), strings.Repeat("|---", len(header)) + "|"}
	d.add(strings.Join(append(lines, each(rows, row)...), "\n"))
}

// fenced is a code block at an indentation, with a fence that its content cannot close.
func fenced(indent, code string) string {
	fence := "```"
	for strings.Contains(code, fence) {
		fence += fence
	}
	return indent + strings.ReplaceAll(fence+"\n"+code+"\n"+fence, "\n", "\n"+indent)
}

// linkable is what renderers turn into a link, a mention or an emoji even when it is escaped.
// It holds no backtick, bar or backslash, so it cannot leave a code span or a table's cell.
var linkable = evidence.Pattern("(?i)[^\\s`|\\\\(\"]*(?:://|www\\.|@|#\\d|:[\\w+-]+:)(?:[^\\s`|\\\\]*[^\\s`|\\\\.,;:)'\"])?")

// HTML's own characters are written as entities, which more renderers honour than a backslash.
var inlineSyntax = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "`", "&#96;", "|", "&#124;",
	`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "#", `\#`, "$", `\$`)

// blockSyntax is what would start a list or a rule at the head of a block.
var blockSyntax = evidence.Pattern(`^(?:(\d+)([.)](?: |$))|([-+=]))`)

// escape makes one line of anyone's text render as that text, wherever it is put.
func escape(text string) string {
	var out strings.Builder
	done := 0
	for _, link := range linkable().FindAllStringIndex(text, -1) {
		out.WriteString(inlineSyntax.Replace(text[done:link[0]]))
		out.WriteString("`" + text[link[0]:link[1]] + "`")
		done = link[1]
	}
	out.WriteString(inlineSyntax.Replace(text[done:]))
	// Two code spans that touch become one, since a double backtick would close neither.
	return blockSyntax().ReplaceAllString(strings.ReplaceAll(out.String(), "``", ""), `$1\$2$3`)
}
