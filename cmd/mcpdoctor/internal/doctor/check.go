package doctor

import (
	"context"
	"errors"
	"slices"

	"mcpdoctor/probes"
	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/recording"
	"mcpdoctor/rules"
	"mcpdoctor/rules/clients"
)

// Check probes each server of the request once, and reports.
func (d *Doctor) Check(ctx context.Context, request Request) (rules.Diagnosis, error) {
	if slices.ContainsFunc(request.Groups, Group.namesNothing) {
		return rules.Diagnosis{}, errors.New("give a URL to check, or --suite, --config, --project or --logs (see mcpdoctor check --help)")
	}
	return d.examine(ctx, request, func(*probes.Plan) {})
}

// examine waits for the rollouts, collects the evidence by the adjusted plans, and reports.
func (d *Doctor) examine(ctx context.Context, request Request, adjust func(*probes.Plan)) (rules.Diagnosis, error) {
	judge, plans, err := d.prepare(request)
	if err != nil {
		return rules.Diagnosis{}, err
	}
	defer closeLogs(plans...)
	defer d.endSignIns(ctx, plans...)
	go clients.Preload() // while the first request is under way
	if err := d.awaitRollouts(ctx, request.Groups, plans, judge.table); err != nil {
		return rules.Diagnosis{}, err
	}
	for i := range plans {
		adjust(&plans[i])
	}
	collected, err := d.collect(ctx, plans)
	if abandoned, is := errors.AsType[probes.AbandonedError](err); is {
		judge.tellSoFar(abandoned.Known)
	}
	if err != nil {
		return rules.Diagnosis{}, err
	}
	return judge.conclude(recording.Recording{Targets: collected})
}

func (d *Doctor) collect(ctx context.Context, plans []probes.Plan) ([]*evidence.Evidence, error) {
	defer d.Progress("")
	return probes.Collect(ctx, plans...)
}
