package report

import (
	"slices"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/rules"
)

const (
	healthyLines = 10
	// screenLines is what each finding that decides the verdict may take, with the rest of the report.
	screenLines = 30
)

// density says how much a report leaves to -v. Each leaves out what those before it do.
type density int

const (
	// roomy leaves out only the counts by layer, the requests and the notes that need no fix.
	roomy density = iota
	// noteless leaves out the other notes.
	noteless
	// compact leaves out the text of symptoms, and why something went unchecked.
	compact
	// crowded quotes less evidence, and none for a warning after the first.
	crowded
	// terse has no empty lines, and one line for each detail but the calls.
	terse
	// clipped cuts the claim of each warning after the first to one line, and does not say what was read.
	clipped
	// lone tells the first warning only, and names the others.
	lone
	// spare keeps only the clients and the calls of the details.
	spare
	// bare keeps only the calls.
	bare
	// cutQuote cuts the first warning's quotation to one line, and cutClaim its claim too.
	cutQuote
	cutClaim
)

// target prints as much of a diagnosis as fits. A finding that decides the verdict always keeps its cause and whole fix.
func (p *page) target(t rules.TargetDiagnosis, o Options) {
	most, densest := healthyLines+len(timeline(t)), cutClaim
	if full, _ := byDetail(t, o); len(full) > 0 || t.Verdict != rules.Healthy {
		most, densest = screenLines*max(len(full), 1), terse
	}
	if eventful(t) {
		most += eventfulLines
	}
	for d := roomy; ; d++ {
		draft := p.draft(d)
		draft.layOut(t, o)
		if o.Verbose || d == densest || strings.Count(strings.TrimRight(draft.String(), "\n"), "\n") < most {
			p.out.WriteString(strings.TrimRight(draft.String(), "\n") + "\n")
			return
		}
	}
}

func (p *page) layOut(t rules.TargetDiagnosis, o Options) {
	p.headline(t.Verdict, verdictOf(t), titleOf(t.Evidence))
	more := ""
	if p.density > roomy {
		more = "more with -v"
	}
	p.hang(gutter, span{p.faint, joined(separator, serverOf(t.Evidence), passedIn(t), more)})
	p.hang(gutter, span{p.plain, whyOpen(t)})
	p.gap()
	p.timeline(timeline(t))

	full, brief := byDetail(t, o)
	for _, f := range full {
		p.gap()
		p.finding(f)
	}
	p.gap()
	if p.density >= noteless || len(full) > 0 {
		brief = slices.DeleteFunc(brief, func(f rules.Finding) bool { return !weighs(f) && !f.Ignored })
	}
	if len(full) == 0 {
		brief = p.warnings(brief)
	}
	p.asides(slices.DeleteFunc(brief, func(f rules.Finding) bool { return quotedIn(full, f) }), len(full) > 0)
	if o.Verbose {
		p.layers(t)
	}
	p.watch(t, o)
	p.details(detailsOf(t, o), o)
	p.unchecked(slices.DeleteFunc(slices.Clone(t.Unchecked), func(gap evidence.Gap) bool { return gap.Minor && !o.Verbose }))
	if o.Verbose {
		p.probes(t.Evidence)
	}
}

func (p *page) details(details []detail, o Options) {
	for _, d := range details {
		if !p.hasRoomFor(d) {
			continue
		}
		p.field(d.label)
		if !o.Verbose {
			d.items = []string{joined(separator, d.items...)}
		}
		for _, item := range d.items {
			if margin := p.margin(); p.density >= terse && d.label != calledLabel {
				p.oneLine(margin, span{p.plain, item})
			} else {
				p.flow(margin, blank(margin), span{p.plain, item})
			}
		}
	}
}

func (p *page) hasRoomFor(d detail) bool {
	switch d.label {
	case calledLabel:
		return true
	case clientsLabel:
		return p.density != bare && p.density != cutQuote
	case readLabel:
		return p.density < clipped
	}
	return p.density < spare
}

func (p *page) unchecked(gaps []evidence.Gap) {
	p.field("Unchecked")
	for _, gap := range gaps {
		if gap.Required { // it bears on the verdict, so it comes first and in full
			p.item(p.mark(glyphOpen), span{p.plain, whyUnchecked(gap)}, span{p.code, formatIfAny("→ %s", gap.Remedy)})
		}
	}
	var together []string
	for _, gap := range gaps {
		switch {
		case gap.Required:
		case p.density < compact:
			p.item("", span{p.plain, whyUnchecked(gap)}, span{p.code, formatIfAny("→ %s", gap.Remedy)})
		case p.density < clipped:
			together = append(together, joined(" ", gap.What, formatIfAny("(%s)", gap.Remedy)))
		default:
			together = append(together, gap.What)
		}
	}
	p.item("", span{p.plain, joined(separator, together...)})
}

func (p *page) probes(e *evidence.Evidence) {
	if len(e.Exchanges) == 0 {
		return
	}
	styled := func(look style, cells []string) []span {
		return each(cells, func(cell string) span { return span{look, cell} })
	}
	rows := [][]span{styled(p.strong, probeColumns)}
	for _, cells := range probeRows(e) {
		rows = append(rows, styled(p.plain, cells))
	}
	p.gap()
	p.table(rows)
}
