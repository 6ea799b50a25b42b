package job

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/mcp"
	"mcpdoctor/probes/wire"
)

// link is where a provider says that the artifact is.
type link struct {
	address string
	kind    evidence.LinkKind
	expires time.Time
	// embedded is the content, if the result carried it along.
	embedded *mcp.Resource
	// lacking says why there is no address.
	lacking string
}

// storageSchemes need an account or a mount of the server's. A path has no scheme, or a drive's letter.
var storageSchemes = []string{"file", "s3", "s3a", "gs", "az", "abfs", "abfss", "wasb", "wasbs", "dbfs", "hdfs", "smb", "sandbox"}

func (f *Follower) linkIn(r reading) link {
	terms := f.Contract.artifact
	found := link{address: cmp.Or(r.link, r.result.find(terms.url)), kind: evidence.ResourceLink}
	block, offered := resourceIn(r.result, found.address, terms.mediaType)
	if offered {
		found.address, found.embedded = block.URI, block.Resource
	}
	address, err := url.Parse(found.address)
	switch {
	case found.address == "" && terms.url.given():
		return link{lacking: r.result.lacks(terms.url)}
	case found.address == "":
		return link{lacking: "the result holds no MCP resource, and the contract gives no artifact.url"}
	case err == nil && onWeb(address) && found.embedded == nil:
		found.kind = evidence.WebLink
		found.expires = parseExpiry(cmp.Or(r.result.find(terms.expires), address.Query().Get("se"))) // se is that of Azure's signatures
	case !offered && (err != nil || len(address.Scheme) <= 1 || slices.Contains(storageSchemes, address.Scheme)):
		found.kind = evidence.LocalLink
	}
	return found
}

// resourceIn picks the resource with this URI. With none given it picks the first, of the wanted type if there is one.
func resourceIn(r result, uri, mediaType string) (block mcp.Content, found bool) {
	for _, candidate := range r.content {
		if candidate.Resource != nil {
			candidate.URI, candidate.MimeType = candidate.Resource.URI, candidate.Resource.MimeType
		}
		fits := candidate.URI != "" && (uri == "" || candidate.URI == uri)
		if fits && (!found || candidate.MimeType == mediaType && block.MimeType != mediaType) {
			block, found = candidate, true
		}
	}
	return block, found
}

// parseExpiry reads a timestamp, which is UTC unless it has a zone, or seconds or milliseconds since 1970.
// Anything else never expires.
func parseExpiry(text string) time.Time {
	switch number, _ := strconv.ParseFloat(text, 64); {
	case number > 1e9 && number < 1e10:
		return time.Unix(int64(number), 0)
	case number > 1e12 && number < 1e13:
		return time.UnixMilli(int64(number))
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime + "Z07:00", time.DateTime, http.TimeFormat} {
		if expires, err := time.Parse(layout, text); err == nil {
			return expires
		}
	}
	return time.Time{}
}

// retrieve gets a succeeded job's artifact, and waits out the grace for one that lags. Whatever happens, it submits nothing.
func (f *Follower) retrieve(ctx context.Context, success reading) {
	artifact := &evidence.Artifact{}
	graceEnds := time.Now().Add(f.Contract.artifact.grace)
	current := f.linkIn(success)
	for renewed := false; ctx.Err() == nil; {
		artifact.Download = f.download(ctx, current)
		if refused := artifact.Download; (refused.Expired() || refused.Denied()) && !renewed {
			renewed = true
			if fresh := f.renew(ctx, artifact); fresh.address != "" && fresh.address != current.address {
				artifact.Stale, current = &refused, fresh
				continue
			}
		}
		asked, _ := wire.RetryAfter(artifact.Exchange)
		left := time.Until(graceEnds)
		lagging := artifact.Exchange.Failure == nil && artifact.Absent() && !artifact.Expired()
		if !lagging && !inPassing(artifact.Exchange) || left <= asked {
			break
		}
		f.showf("waiting for the artifact (%s left)", left.Round(time.Second))
		if wire.Sleep(ctx, min(max(f.Contract.interval, asked, success.pause), left)) && artifact.Absent() && artifact.Stale == nil {
			current = f.relink(ctx, current)
		}
	}
	f.keep(evidence.ArtifactFetch, artifact.Answer)
	if f.trace.Artifact = artifact; artifact.Whole() {
		f.reach(evidence.Retrieved)
	}
	if artifact.Whole() && len(artifact.Flaws) == 0 {
		f.reach(evidence.Validated)
	}
}

// renew asks for a fresh link: from the refresh tool, or else from the status, which may sign one for each caller.
func (f *Follower) renew(ctx context.Context, artifact *evidence.Artifact) link {
	refresh := f.Contract.artifact.refresh
	if refresh.tool == "" || f.record.ID == "" {
		return f.relink(ctx, link{})
	}
	f.showf("refreshing the link")
	ctx, cancel := context.WithTimeout(ctx, f.CallTimeout)
	defer cancel()
	r := f.caller.call(ctx, refresh, f.record.ticket)
	f.keep(evidence.LinkRefresh, r.answer)
	fresh := f.linkIn(r)
	if r.answer.Good() {
		r.answer.Mismatch = fresh.lacking
	}
	artifact.Refresh = &r.answer
	return fresh
}

// relink reads the status again, and returns the link that it now gives, or else the one known.
func (f *Follower) relink(ctx context.Context, known link) link {
	if f.record.ID == "" || f.trace.Checks >= f.Contract.maxChecks {
		return known
	}
	if r := f.check(ctx); r.outcome == evidence.JobSucceeded && f.linkIn(r).address != "" {
		return f.linkIn(r)
	}
	return known
}
