package job

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/mcp"
	"mcpdoctor/probes/wire"
)

// statusURL is the provider of asynchronous request-reply. Only its polls differ from a status tool's.
type statusURL struct{ statusTool }

func (p statusURL) submit(ctx context.Context) (ticket, reading) {
	t, r := p.statusTool.submit(ctx)
	if r.outcome != evidence.JobRunning {
		return t, r
	}
	written := r.result.find(p.contract.status.url)
	address, err := p.line.URL.Parse(written)
	switch {
	case written == "":
		return ticket{}, r.mismatched(evidence.JobRejected, r.result.lacks(p.contract.status.url))
	case err != nil || !onWeb(address):
		return ticket{}, r.mismatched(evidence.JobRejected, p.contract.status.url.written+" is not an http or https URL")
	}
	found := ticketAt(address)
	found.ID = cmp.Or(t.ID, found.ID)
	return found, r
}

// ticketAt names a job by its status URL, without the parts that may be a credential.
func ticketAt(address *url.URL) ticket {
	return ticket{ID: wire.NewEndpoint(address, nil, new(evidence.Secrets)).Anonymous().URL.String(), StatusURL: address.String()}
}

func onWeb(address *url.URL) bool {
	return (address.Scheme == "http" || address.Scheme == "https") && address.Host != ""
}

func (p statusURL) check(ctx context.Context, t ticket) reading {
	r := p.get(ctx, t.StatusURL, t.ID, false)
	if next := redirected(r.answer.Exchange); next != "" {
		return p.followRedirect(ctx, r, next, t.ID)
	}
	r, x := p.contract.status.interpret(r, t.ID), r.answer.Exchange
	switch {
	case r.outcome != evidence.JobRunning:
	case x.Status == http.StatusNotFound || x.Status == http.StatusGone:
		// A platform's own page stands in for an app that is being deployed, and knows of no job.
		if !strings.Contains(x.Body, "Azure Container App") {
			r.outcome = evidence.JobLost
		}
	case x.Failure != nil && x.Failure.Kind == evidence.PrivateAddress, len(x.Redirects) > 0 && x.Status/100 == 3:
		r.outcome = evidence.JobUnreadable
	}
	return r
}

// redirected returns where a status endpoint sent its caller, unless that is unsafe to follow.
func redirected(x evidence.Exchange) string {
	if n := len(x.Redirects); n > 0 && (x.Redirects[n-1].Refused == evidence.OtherOrigin || x.Redirects[n-1].Refused == evidence.ChangesMethod) {
		return x.Redirects[n-1].Location
	}
	return ""
}

// followRedirect takes the pattern's sign of completion: a redirect to a last status, or to the artifact itself.
func (p statusURL) followRedirect(ctx context.Context, first reading, next, id string) reading {
	r := p.contract.status.interpret(p.get(ctx, next, id, true), id)
	switch {
	case r.state != "":
		return r
	case r.result.find(p.contract.artifact.url) != "":
		first.result = r.result
	case evidence.IsSignInPage(next):
		return first.as(evidence.JobUnreadable)
	default:
		first.link = next
	}
	return first.as(evidence.JobSucceeded)
}

// get goes unmarked, since a URL may be signed. The client sends the server's credential to the server's origin alone.
func (p statusURL) get(ctx context.Context, link, id string, anonymous bool) reading {
	endpoint := register(link, id, p.line.Client.Secrets)
	var body []byte
	x := p.line.Client.Do(ctx, wire.Request{
		Method: http.MethodGet, URL: endpoint.URL, Header: endpoint.Header, Anonymous: anonymous, Once: true,
		Read: func(response *wire.Response, x *evidence.Exchange) (err error) {
			if x.Succeeded() {
				body, err = io.ReadAll(io.LimitReader(response.Body, statusLimit))
				return err
			}
			err = wire.KeepBody(response, x)
			body = []byte(x.Body)
			return err
		},
	})
	r := exchangeReading("GET "+endpoint.URL.EscapedPath(), x)
	r.result.documents = []any{mcp.DecodeJSON(body)}
	return r
}

// statusLimit keeps an artifact that a redirect led to from being read into memory.
const statusLimit = 1 << 20

// register makes the secrets in a link known, so that they are masked wherever it is quoted.
// The job's id may have the shape of a key, and is none.
func register(link, id string, secrets *evidence.Secrets) wire.Endpoint {
	address, err := url.Parse(link)
	if err != nil {
		address = &url.URL{}
	}
	withoutID := *address
	withoutID.RawQuery = strings.ReplaceAll(address.RawQuery+"&", "="+url.QueryEscape(id)+"&", "=&")
	endpoint := wire.NewEndpoint(&withoutID, nil, secrets)
	endpoint.URL.RawQuery = strings.ReplaceAll(address.RawQuery, " ", "%20")
	return endpoint
}
