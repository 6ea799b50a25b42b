package probes

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/mcp"
	"mcpdoctor/probes/oauth"
	"mcpdoctor/probes/wire"
)

// visit gathers the evidence of one target.
type visit struct {
	plan     Plan
	target   Target
	token    func() (string, error)
	signedIn *oauth.Session
	evidence *evidence.Evidence
	prober   *mcp.Prober
	liveLogs []evidence.Log
	logGaps  []evidence.Gap
	// err is why a job could not be run.
	err error
}

func newVisit(plan Plan, target Target) *visit {
	e := &evidence.Evidence{
		Target: evidence.Target{Name: target.Name}, Asked: plan.Asked,
		Entry: target.Entry, Project: target.Project, Baseline: target.Baseline, Gaps: slices.Clone(target.Gaps),
		AwaitedVersions: target.AwaitedVersions, FailedLooks: target.FailedLooks,
	}
	e.Asked.Invocation.Options = slices.Concat(target.Selectors, plan.Asked.Invocation.Options)
	return &visit{plan: plan, target: target, evidence: e}
}

// probe runs the probes with the platforms' look-ups beside them.
func (v *visit) probe(ctx context.Context) {
	v.signIn(ctx)
	start := time.Now()
	v.evidence.CollectedAt = start.UTC()
	finishLookups := v.beginLookups(ctx)

	if v.target.URL != nil {
		client := v.connect(ctx)
		defer client.Close()
		v.prepareProber(client, start)
		v.prober.Run(ctx)
	} else {
		v.evidence.Server = evidence.Missing[evidence.Server](evidence.Gap{What: "The server", Why: "there is no URL to probe", Remedy: "mcpdoctor check URL"})
	}

	finishLookups()
}

// prepareProber takes the sign-in, which began at start, out of the time-out.
func (v *visit) prepareProber(client *wire.Client, start time.Time) {
	plan := v.plan.Probing
	plan.FindPath, plan.Timeout = v.target.FindPath, max(plan.Timeout-time.Since(start), plan.Timeout/10)
	v.evidence.Asked.NoPath = plan.FindPath
	v.prober = mcp.NewProber(client, plan, v.evidence)
}

// signIn comes before the clocks start, since a user may take minutes over it.
func (v *visit) signIn(ctx context.Context) {
	if v.plan.SignIn == nil || v.target.URL == nil {
		return
	}
	endpoint := wire.NewEndpoint(v.target.URL, v.target.Header, v.plan.Secrets)
	if v.signedIn = v.plan.SignIn.To(ctx, endpoint, v.plan.Secrets, mcp.Knock); v.signedIn != nil {
		v.evidence.SignIn = evidence.Known(v.signedIn.Evidence)
	}
}

var keyHeader = evidence.Pattern(`(?i)(?:key|token)$`)

func (v *visit) connect(ctx context.Context) *wire.Client {
	header := http.Header{}
	if v.target.Header != nil {
		header = v.target.Header.Clone()
	}
	var renew func(context.Context) string
	if v.plan.Asked.Audience != "" {
		switch bearer, err := v.token(); {
		case err != nil:
			v.evidence.TokenError = err.Error()
		case v.plan.Watch != nil || v.plan.RunJob != nil:
			renew = v.plan.renewing(bearer)
		default:
			header.Set("Authorization", "Bearer "+bearer)
		}
	}
	if v.signedIn.HasToken() {
		renew = v.signedIn.Token
	}
	if renew != nil {
		header.Set("Authorization", "Bearer "+renew(ctx))
	}
	endpoint := wire.NewEndpoint(v.target.URL, header, v.plan.Secrets)
	client := wire.NewClient(v.plan.Network, endpoint, v.plan.Secrets)
	client.Token = renew

	asked := &v.evidence.Asked
	v.evidence.Target.URL = client.Endpoint.URL.String()
	asked.Credentials, asked.Origin = client.Endpoint.Credentials(), header.Get("Origin")
	asked.Authorization = evidence.FlawOf(header.Get("Authorization"))
	if i := slices.IndexFunc(asked.Credentials, keyHeader().MatchString); i >= 0 {
		asked.Key = evidence.FlawOfKey(header.Get(asked.Credentials[i]))
	}
	for parameter := range strings.SplitSeq(endpoint.URL.RawQuery, "&") {
		if name, value, _ := strings.Cut(parameter, "="); slices.Contains(asked.Credentials, name) && strings.Contains(value, "+") {
			asked.Key = evidence.PlusInQuery
		}
	}
	asked.Withheld = !endpoint.Protected() && (len(endpoint.Credentials()) > 0 || v.plan.SignIn != nil)
	if asked.Withheld {
		v.evidence.Gaps = append(v.evidence.Gaps, evidence.Gap{
			What: "The credential", Why: "it is never sent over plain HTTP to another machine", Remedy: "use https",
		})
	}
	return client
}
