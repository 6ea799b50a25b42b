package rules

import (
	"cmp"
	"slices"
	"sync"

	"mcpdoctor/probes/evidence"
)

// Case is one target's evidence as a rule sees it. Rules take what they cannot
// do without through given, and read corroboration from here.
type Case struct {
	*evidence.Evidence
	shell Shell

	eventCache map[evidence.SignatureID][]logged
	// boot is newestBoot, worked out once.
	boot func() (logged, bool)
}

func newCase(e *evidence.Evidence, shell Shell) *Case {
	c := &Case{Evidence: e, shell: shell, eventCache: map[evidence.SignatureID][]logged{}}
	c.boot = sync.OnceValues(c.newestBoot)
	return c
}

func (c *Case) foundry() bool { return c.Asked.Client == evidence.Foundry }

// forFoundry picks a severity by the client profile.
func (c *Case) forFoundry(foundry, otherwise Severity) Severity {
	if c.foundry() {
		return foundry
	}
	return otherwise
}

// check is a rule's test, with the signatures that the logs must be searched for.
type check struct {
	signatures []evidence.Signature
	run        func(*Case) outcome
}

// outcome with no finding is a pass only if judged is set.
type outcome struct {
	findings []*Finding
	judged   bool
	// hindered says that a request which the rule rests on was turned away.
	hindered bool
	gap      *evidence.Gap
}

// input picks a fact out of the evidence.
type input[T any] func(*Case) evidence.Fact[T]

// given judges only when the input is present, so that "could not check" is never "passed".
// The judge returns nil when the rule does not hold.
func given[T any](in input[T], judge func(*Case, T) *Finding) check {
	return givenAll(in, func(c *Case, value T) []*Finding { return []*Finding{judge(c, value)} })
}

// givenEach judges the items of a list one by one.
func givenEach[T any](in input[[]T], judge func(*Case, T) *Finding) check {
	return givenAll(in, func(c *Case, items []T) (findings []*Finding) {
		for _, item := range items {
			findings = append(findings, judge(c, item))
		}
		return findings
	})
}

func givenAll[T any](in input[T], judge func(*Case, T) []*Finding) check {
	return check{run: func(c *Case) outcome {
		fact := in(c)
		if fact.Value == nil {
			return outcome{gap: fact.Gap}
		}
		findings := slices.DeleteFunc(judge(c, *fact.Value), func(f *Finding) bool { return f == nil })
		return outcome{findings: findings, judged: true, gap: fact.Gap}
	}}
}

// givenBoth is given for a rule that needs two inputs.
func givenBoth[A, B any](first input[A], second input[B], judge func(*Case, A, B) *Finding) check {
	return check{run: func(c *Case) outcome {
		a := first(c)
		if a.Value == nil {
			return outcome{gap: a.Gap}
		}
		return given(second, func(c *Case, b B) *Finding { return judge(c, *a.Value, b) }).run(c)
	}}
}

// firstOf tries several proofs of one fault, strongest first. It passes only when none went unchecked.
func firstOf(proofs ...check) check {
	var signatures []evidence.Signature
	for _, proof := range proofs {
		signatures = append(signatures, proof.signatures...)
	}
	return check{signatures: signatures, run: func(c *Case) outcome {
		var total outcome
		for _, proof := range proofs {
			result := proof.run(c)
			if len(result.findings) > 0 {
				return result
			}
			total.judged = total.judged || result.judged
			total.hindered = total.hindered || result.hindered
			total.gap = cmp.Or(total.gap, result.gap)
		}
		return total
	}}
}

// passingOnlyIf withholds the pass from a run that never put the rule to the test. Findings stand.
func (k check) passingOnlyIf(tested func(*Case) bool) check {
	return k.amended(func(c *Case, result *outcome) {
		if len(result.findings) == 0 && result.judged && !tested(c) {
			result.judged, result.gap = false, cmp.Or(result.gap, c.Server.Gap)
		}
	})
}

// restingOn withholds the pass when none of these probes was sent, or one was turned away.
func (k check) restingOn(probes ...evidence.Probe) check {
	sent := func(c *Case) bool { return len(c.Exchanges.Of(probes...)) > 0 }
	return k.passingOnlyIf(sent).amended(func(c *Case, result *outcome) {
		result.hindered = result.hindered || slices.ContainsFunc(c.Exchanges.Of(probes...), c.turnedAway)
	})
}

func (k check) amended(amend func(*Case, *outcome)) check {
	return check{signatures: k.signatures, run: func(c *Case) outcome {
		result := k.run(c)
		amend(c, &result)
		return result
	}}
}

// reading declares the signatures whose events the judge asks for.
func (k check) reading(signatures ...evidence.Signature) check {
	k.signatures = slices.Concat(k.signatures, signatures)
	return k
}
