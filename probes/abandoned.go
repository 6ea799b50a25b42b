package probes

import (
	"context"
	"slices"
	"time"

	"mcpdoctor/probes/evidence"
)

// AbandonedError ends a run that was interrupted while it waited for a sign-in.
type AbandonedError struct {
	error
	// Known has that sign-in and the log files, for each server that was waited for.
	Known []*evidence.Evidence
}

func (e AbandonedError) Unwrap() error { return e.error }

// lastReadTime is what the log files get after an interrupt.
const lastReadTime = time.Second

// abandonedSignIns sends nothing. It leaves out the probes, which the interrupt made fail.
func abandonedSignIns(ctx context.Context, plans []Plan, byPlan [][]*visit) (known []*evidence.Evidence) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastReadTime)
	defer cancel()
	for i, plan := range plans {
		waited := slices.DeleteFunc(slices.Clone(byPlan[i]), func(v *visit) bool { return v.signedIn == nil || !v.signedIn.Abandoned })
		if len(waited) == 0 || plan.RunJob != nil {
			continue
		}
		files, gaps, err := readLogs(ctx, plan)
		if err != nil {
			gaps = []evidence.Gap{{What: "Logs", Why: err.Error()}}
		}
		for _, v := range waited {
			e := &evidence.Evidence{
				Target: v.evidence.Target, Asked: v.evidence.Asked, CollectedAt: v.evidence.CollectedAt, SignIn: v.evidence.SignIn,
				Server: evidence.Missing[evidence.Server](evidence.Gap{What: "The server", Why: "the check was interrupted at the sign-in"}),
			}
			(&visit{plan: plan, evidence: e}).addLogs(ctx, files, gaps)
			known = append(known, e)
		}
	}
	if len(known) > 0 {
		plans[0].Secrets.Seal(known...)
	}
	return known
}
