package probes

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"mcpdoctor/probes/evidence"
)

const (
	// With these, the last of a thousand dead targets starts within 3 s.
	concurrentTargets = 128
	standstill        = 400 * time.Millisecond
)

// Collect observes each target. A failing target is evidence; an error means
// that a local file cannot be used, or that the run was interrupted.
func Collect(ctx context.Context, plan Plan) ([]*evidence.Evidence, error) {
	// The sign-in is shared, and is asked for only once some target needs it.
	token := sync.OnceValues(func() (string, error) {
		ctx, cancel := context.WithTimeout(ctx, plan.Exam.Timeout)
		defer cancel()
		return plan.Azure.Token(ctx, plan.Asked.Audience)
	})
	visits := make([]*visit, len(plan.Targets))
	for i, target := range plan.Targets {
		visits[i] = newVisit(plan, target)
	}

	var finished atomic.Int64
	plan.Progress("Probing")
	each(visits, func(v *visit) {
		if plan.RunJob != nil {
			v.visitForJob(ctx, token)
		} else {
			v.probe(ctx, token)
		}
		if len(visits) > 1 {
			plan.Progress(fmt.Sprintf("Probed %d of %d servers", finished.Add(1), len(visits)))
		}
	})

	for _, v := range visits {
		if v.err != nil {
			return nil, v.err
		}
		plan.Signatures = slices.Concat(plan.Signatures, v.evidence.Job.OrZero().Signatures())
	}

	// Logs come last, so that they hold the traceback of a masked error in one of our calls.
	files, gaps, err := readLogs(ctx, plan)
	if err != nil {
		return nil, err
	}
	each(visits, func(v *visit) { v.addLogs(ctx, files, gaps) })
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}

	collected := make([]*evidence.Evidence, len(visits))
	for i, v := range visits {
		evidence.Seal(v.evidence, plan.Secrets)
		collected[i] = v.evidence
	}
	return collected, nil
}

// each paces the visits, so that the doctor's own load never looks like a server's slowness.
// When none finishes they are all just waiting, and dead servers must hold up no other.
func each(visits []*visit, do func(*visit)) {
	var group sync.WaitGroup
	finished := make(chan struct{}, len(visits))
	room := concurrentTargets
	for _, v := range visits {
		if room == 0 {
			select {
			case <-finished:
				room = 1
			case <-time.After(standstill):
				room = concurrentTargets
			}
		}
		room--
		group.Go(func() {
			do(v)
			finished <- struct{}{}
		})
	}
	group.Wait()
}
