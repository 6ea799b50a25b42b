package report

import (
	"fmt"
	"slices"
	"strings"

	"mcpdoctor/rules"
)

const (
	// crowdedCites is how much evidence stays when the screen is full.
	crowdedCites = 3
	// clippedWarnings is how many warnings keep a line of their own.
	clippedWarnings = 2
)

// finding tells one root cause in full: claim, cause, evidence, symptoms, fix and verification.
func (p *page) finding(f rules.Finding) {
	f = withoutRepeats(f)
	p.hang(p.mark(glyphOf(f)), span{p.strong, f.Summary})
	p.hang(gutter, span{p.faint, labelsOf(f)})
	p.gap()
	p.paragraph("Cause", f.Cause)

	p.field("Evidence")
	if p.density >= crowded {
		f.Evidence = f.Evidence[:min(len(f.Evidence), crowdedCites)]
	}
	for i, cite := range f.Evidence {
		switch samePlace := i > 0 && placeOf(cite) == placeOf(f.Evidence[i-1]); {
		case cite.Text == "" && !samePlace:
			p.item("", span{p.faint, placeOf(cite) + ": " + asAbove})
		case !samePlace:
			p.item("", span{p.faint, placeOf(cite)})
		}
		p.quote(p.margin(), cite.Text)
	}

	p.field("Symptoms")
	if p.density >= compact {
		p.item("", span{p.faint, idsOf(f.Symptoms)})
	} else {
		for _, symptom := range f.Symptoms {
			p.mention("", symptom)
		}
	}

	p.gap()
	p.field("Fix")
	for i, step := range f.Fix {
		number := ""
		if len(f.Fix) > 1 {
			number = fmt.Sprintf("%d. ", i+1)
		}
		p.step(number, step)
	}

	if f.Verify != nil {
		p.field("Verify")
		p.step("", *f.Verify)
	}
}

func (p *page) step(number string, step rules.Step) {
	p.item(number, span{p.plain, step.Text})
	p.command(p.margin()+blank(number)+gutter, step.Command)
}

// warnings tells each in a few lines: its claim, its first evidence and the first step of its fix. It returns the findings that it left.
func (p *page) warnings(findings []rules.Finding) (left []rules.Finding) {
	for i, f := range findings {
		if !weighs(f) || p.density == clipped && i >= clippedWarnings || p.density >= lone && i > 0 {
			left = append(left, f)
			continue
		}
		p.warning(f, i == 0)
	}
	p.gap()
	return left
}

// warning keeps the error in its claim unless it quotes that error. The first warning has its quotation however little room there is.
func (p *page) warning(f rules.Finding, first bool) {
	var cite rules.Cite
	if f.Evidence = f.Evidence[:min(len(f.Evidence), 1)]; len(f.Evidence) > 0 {
		cite = f.Evidence[0]
	}
	switch {
	case p.density >= crowded && !first:
		cite.Text = ""
	case p.density < cutQuote && cite.Text != "": // a cut claim may end before its error, so there the quotation is no repeat
		f = withoutRepeats(f)
		cite = f.Evidence[0]
	}
	if p.density >= clipped {
		lead, claim := p.mark(glyphOf(f)), []span{{p.faint, string(f.Rule) + ":"}, {p.strong, withoutQuotation(f.Summary, cite.Text)}}
		if first && p.density < cutClaim {
			p.flow(lead, blank(lead), claim...)
		} else {
			p.oneLine(lead, claim...)
		}
		if p.density < cutQuote {
			p.quote(gutter, cite.Text)
		} else {
			p.oneLine(gutter+p.bar(), span{p.plain, cite.Text})
		}
		p.firstStep(f)
		return
	}
	tag := tagOf(f)
	if cite.Source == rules.FromLog {
		tag += " in " + cite.At
	}
	p.hang(p.mark(glyphOf(f)), span{p.strong, f.Summary}, span{p.faint, tag})
	p.quote(gutter, cite.Text)
	p.firstStep(f)
}

// firstStep is never cut, since half a fix is of no use.
func (p *page) firstStep(f rules.Finding) {
	if lead := gutter + "→ "; len(f.Fix) > 0 {
		p.flow(lead, blank(lead), span{p.plain, f.Fix[0].Text})
		p.command(gutter+gutter, f.Fix[0].Command)
	}
}

// asides gives a line to each finding that is not told otherwise. Beside a fault, the remarks share one.
func (p *page) asides(findings []rules.Finding, besideFault bool) {
	p.field("Also")
	if p.density >= clipped {
		p.item("", span{p.plain, idsOf(findings)})
		return
	}
	var remarks []rules.Finding
	for _, f := range findings {
		if besideFault && f.IsRemark() {
			remarks = append(remarks, f)
		} else {
			p.mention(p.mark(glyphOf(f)), f)
		}
	}
	p.item("", span{p.faint, formatIfAny("General advice, with -v: %s", idsOf(remarks))})
}

func (p *page) mention(marker string, f rules.Finding) {
	if f.Summary == "" {
		p.item(marker, span{p.faint, string(f.Rule)})
		return
	}
	p.item(marker, span{p.plain, f.Summary}, span{p.faint, tagOf(f)})
}

func idsOf(findings []rules.Finding) string {
	return strings.Join(slices.Compact(each(findings, func(f rules.Finding) string { return string(f.Rule) })), ", ")
}
