package report

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
)

func asText(d rules.Diagnosis, o Options) string {
	p := newPage(o)
	switch {
	case o.Quiet:
		p.gist(d)
	case len(d.Targets) == 1:
		p.target(d.Targets[0], o)
	default:
		p.summary(d)
		if hint := warningsHint(d, o); hint != "" {
			p.gap()
			p.hang(gutter, span{p.faint, hint})
		}
		for _, t := range detailed(d, o) {
			p.divider()
			p.target(t, o)
		}
	}
	return p.String()
}

// headline is one line whatever its length, since scripts read it.
func (p *page) headline(verdict rules.Verdict, worded, subject string) {
	glyph := verdictGlyphs[verdict]
	p.line(p.styleOf(glyph).Bold(true).Render(glyph+" "+worded) + gutter + subject)
}

// gist is the verdict and one unwrapped line for each fault.
func (p *page) gist(d rules.Diagnosis) {
	several := len(d.Targets) != 1
	if several {
		p.headline(d.Verdict, string(d.Verdict), countVerdicts(d))
	} else {
		p.headline(d.Verdict, verdictOf(d.Targets[0]), titleOf(d.Targets[0].Evidence))
	}
	for _, t := range d.Targets {
		where := ""
		if several {
			where = nameOf(t.Evidence)
		}
		for _, f := range t.Findings {
			if f.Fails() {
				p.line(gutter + joined(": ", where, p.bad.Render(string(f.Rule)), f.Summary))
			}
		}
	}
}

func (p *page) summary(d rules.Diagnosis) {
	p.headline(d.Verdict, string(d.Verdict), countVerdicts(d))
	p.gap()
	var rows [][]span
	for _, t := range d.Targets {
		glyph := verdictGlyphs[t.Verdict]
		rows = append(rows, []span{{p.styleOf(glyph), glyph + " " + verdictOf(t)}, {p.plain, nameOf(t.Evidence)}, {p.faint, reasonsOf(t)}})
	}
	p.table(rows)
}

func (p *page) divider() {
	p.gap()
	p.line(p.faint.Render(strings.Repeat("─", p.width)))
}

func (p *page) target(t rules.TargetDiagnosis, o Options) {
	p.headline(t.Verdict, verdictOf(t), titleOf(t.Evidence))
	p.hang(gutter, span{p.faint, serverOf(t.Evidence)})
	p.hang(gutter, span{p.plain, whyOpen(t)})
	p.gap()
	p.timeline(timeline(t))

	full, brief := byDetail(t, o)
	for _, f := range full {
		p.gap()
		p.finding(f)
	}
	p.gap()
	p.asides(brief)
	p.layers(t, o)
	p.unchecked(t.Unchecked)
	p.calls(t.Evidence.Calls.OrZero(), o)
	p.field("Read")
	for _, source := range sourcesOf(t.Evidence) {
		p.item("", span{p.faint, source})
	}
	if o.Verbose {
		p.probes(t.Evidence)
	}
}

func (p *page) unchecked(gaps []evidence.Gap) {
	p.field("Unchecked")
	for _, gap := range gaps {
		marker, remedy := p.quietMark(glyphOpen), ""
		if gap.Required {
			marker = p.mark(glyphOpen)
		}
		if gap.Remedy != "" {
			remedy = "→ " + gap.Remedy
		}
		p.item(marker, span{p.plain, whyUnchecked(gap)}, span{p.code, remedy})
	}
}

// calls names the tools that were called, since the doctor calls some unasked.
func (p *page) calls(calls []evidence.Call, o Options) {
	p.field("Called")
	var names []string
	for _, call := range calls {
		names = append(names, short(call.Tool))
		if o.Verbose {
			p.item("", span{p.plain, short(call.Tool) + ":"}, span{p.faint, outcomeOf(call)})
		}
	}
	if !o.Verbose && len(names) > 0 {
		p.item("", span{p.faint, joined(", ", names...)})
	}
}

func (p *page) probes(e *evidence.Evidence) {
	if len(e.Exchanges) == 0 {
		return
	}
	styled := func(style lipgloss.Style, cells []string) (row []span) {
		for _, cell := range cells {
			row = append(row, span{style, cell})
		}
		return row
	}
	rows := [][]span{styled(p.strong, probeColumns)}
	for _, cells := range probeRows(e) {
		rows = append(rows, styled(p.plain, cells))
	}
	p.gap()
	p.table(rows)
}
