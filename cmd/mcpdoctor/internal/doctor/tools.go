package doctor

import (
	"context"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/recording"
	"mcpdoctor/report"
	"mcpdoctor/rules"
)

// Tools prints the tools of the request's one server, or the ordinary report if they cannot be listed. It calls none.
func (d *Doctor) Tools(ctx context.Context, request Request) (rules.Diagnosis, error) {
	judge, plans, err := d.prepare(request)
	if err != nil {
		return rules.Diagnosis{}, err
	}
	plans[0] = plans[0].Glance()
	plans[0].Platforms, plans[0].Progress, plans[0].Probing.Outline = nil, d.Progress, true
	plans[0].Probing.Clients = nil // their headers are not tried, so their profiles need not be read
	collected, err := d.collect(ctx, plans)
	if err != nil {
		return rules.Diagnosis{}, err
	}
	if seen := collected[0]; seen.Tools.Value != nil {
		return rules.Diagnosis{}, report.Tools(d.Stdout, request.Output.Format, seen, request.Output.Shell, d.Look)
	}
	collected[0].Gaps = append(collected[0].Gaps, evidence.Gap{What: "The tools", Why: "they could not be listed at this URL", Required: true})
	return judge.conclude(recording.Recording{Targets: collected})
}
