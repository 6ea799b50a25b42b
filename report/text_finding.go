package report

import (
	"fmt"

	"mcpdoctor/rules"
)

// finding tells one root cause in full: claim, cause, evidence, symptoms, fix and verification.
func (p *page) finding(f rules.Finding) {
	p.hang(p.mark(glyphOf(f)), span{p.strong, f.Summary})
	p.hang(gutter, span{p.faint, standing(f)})
	p.gap()
	p.paragraph("Cause", f.Cause)

	p.field("Evidence")
	for _, cite := range f.Evidence {
		p.item("", span{p.faint, placeOf(cite)})
		p.quote(cite.Text)
	}

	p.field("Symptoms")
	for _, symptom := range f.Symptoms {
		p.mention("", symptom)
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
	p.command(blank(number)+gutter, step.Command)
}

// asides gives a line to each finding that is not told in full.
func (p *page) asides(findings []rules.Finding) {
	p.field("Also")
	for _, f := range findings {
		p.mention(p.mark(glyphOf(f)), f)
	}
}

func (p *page) mention(marker string, f rules.Finding) {
	p.item(marker, span{p.plain, f.Summary}, span{p.faint, tagOf(f)})
}
