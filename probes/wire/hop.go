package wire

import (
	"bytes"
	"context"
	"io"
	"maps"
	"mime"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
)

// ReplyLimit bounds one reply, after decompression.
const ReplyLimit = 16 << 20

// Response is a reply whose body is still to be read.
type Response struct {
	Header http.Header
	Body   io.Reader
	// MediaType is the Content-Type without its parameters, in lower case.
	MediaType string
	// ContentLength is -1 when unknown.
	ContentLength int64
}

// keptHeaders are those that a rule or a reader of the report can use. Cookies are not among them.
var keptHeaders = []string{
	"content-type", "server", "via", "allow", "retry-after", "www-authenticate", "x-amzn-remapped-www-authenticate",
	"access-control-allow-origin", "access-control-allow-headers", "access-control-expose-headers",
	"x-ms-middleware-request-id", "x-ms-forbidden-ip", "x-ms-error-code", "x-azure-ref", "cf-mitigated", "x-amzn-waf-action", "x-squid-error",
}

// hop makes one round trip, and returns where the reply redirects to, if it does.
func (c *Client) hop(parent context.Context, request Request, x *evidence.Exchange) *url.URL {
	x.Status, x.Header = 0, nil
	// The request's own context outlives the caller's, so that the rest of a reply can be drained.
	ctx, cancel := context.WithCancel(context.WithoutCancel(parent))
	defer context.AfterFunc(parent, cancel)()

	trace := &tracer{}
	reply, err := c.roundTrip(ctx, request, trace) //nolint:bodyclose // drain closes it
	if err != nil {
		cancel()
		x.Failure = trace.failure(parent, err)
		return nil
	}
	defer func() { go drain(reply.Body, cancel) }()

	x.Status, x.Header = reply.StatusCode, diagnosticHeaders(reply.Header)
	if reply.TLS != nil && len(reply.TLS.PeerCertificates) > 0 {
		x.CertificateExpires = reply.TLS.PeerCertificates[0].NotAfter
	}
	if next, err := reply.Location(); err == nil && reply.StatusCode/100 == 3 {
		next.User = nil
		return next
	}
	trace.reach(evidence.ReadingBody)
	if err := request.read(reply, x); err != nil {
		x.Failure = trace.failure(parent, err)
	}
	return nil
}

func (c *Client) roundTrip(ctx context.Context, request Request, trace *tracer) (*http.Response, error) {
	ours := SameOrigin(request.URL, c.Endpoint.URL)
	endpoint := Endpoint{request.URL, c.Endpoint.Header}
	transport := c.pooled
	switch {
	case !ours && !c.mayVisit(request.URL):
		return nil, errPrivate
	case !ours:
		endpoint.Header, transport = nil, c.foreign
	case request.NewConnection != nil:
		transport = c.unpooled
		ctx = holdUntil(ctx, request.NewConnection)
	}
	if ours && request.Anonymous {
		endpoint = Endpoint{c.withoutUsersQuery(request.URL), c.Endpoint.Anonymous().Header}
	}

	proxy, _ := transport.Proxy(&http.Request{URL: request.URL}) // RoundTrip reports a malformed proxy setting
	trace.begin(proxy != nil, func(private bool) {
		if ours && private {
			c.privateTarget.Store(true)
		}
	})
	ctx = trace.attach(context.WithValue(ctx, directKey{}, proxy == nil))
	outgoing, err := http.NewRequestWithContext(ctx, request.Method, marked(endpoint.URL, request.Marker).String(), bytes.NewReader(request.Body))
	if err != nil {
		return nil, err
	}
	outgoing.Header.Set("User-Agent", "mcpdoctor")
	maps.Copy(outgoing.Header, request.Header)
	maps.Copy(outgoing.Header, endpoint.Header)
	outgoing.Host = outgoing.Header.Get("Host")
	if request.WithoutOrigin {
		outgoing.Header.Del("Origin")
	}
	if request.Once && outgoing.Header.Get("Idempotency-Key")+outgoing.Header.Get("X-Idempotency-Key") != "" {
		outgoing.GetBody = nil // or net/http would take that header as leave to send it again
	}
	return transport.RoundTrip(outgoing)
}

// holdUntil keeps a request from being written on its connection until ready is closed.
func holdUntil(ctx context.Context, ready <-chan struct{}) context.Context {
	return httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) {
		select {
		case <-ready:
		case <-ctx.Done():
		}
	}})
}

// withoutUsersQuery drops the user's secret parameters, but not a signature that the server put in a link.
func (c *Client) withoutUsersQuery(address *url.URL) *url.URL {
	users := "&" + c.Endpoint.URL.RawQuery + "&"
	return withoutParameters(address, func(name, value string) bool {
		return looksSecret(name, value) && strings.Contains(users, "&"+name+"="+value+"&")
	})
}

func (r Request) read(reply *http.Response, x *evidence.Exchange) error {
	mediaType, _, _ := mime.ParseMediaType(reply.Header.Get("Content-Type")) // a malformed type is no type
	response := &Response{Header: reply.Header, Body: reply.Body, MediaType: mediaType, ContentLength: reply.ContentLength}
	if !r.Unlimited {
		response.Body = http.MaxBytesReader(nil, reply.Body, ReplyLimit)
	}
	if r.Read == nil {
		return KeepBody(response, x)
	}
	return r.Read(response, x)
}

// KeepBody keeps the start of a body as evidence.
func KeepBody(response *Response, x *evidence.Exchange) error {
	body, err := io.ReadAll(io.LimitReader(response.Body, evidence.KeptText))
	x.Body = wholeWords(body)
	return err
}

// wholeWords drops a last word that the limit may have cut: half a secret would escape its mask.
func wholeWords(body []byte) string {
	if len(body) >= evidence.KeptText {
		body = body[:bytes.LastIndexAny(body[:evidence.KeptText], " \n\",")+1]
	}
	return string(body)
}

// drain lets a stream end by itself, so that its connection can be used again and
// the server logs no disconnect. Nobody waits for it.
func drain(body io.ReadCloser, cancel context.CancelFunc) {
	defer cancel()
	defer time.AfterFunc(time.Second, cancel).Stop()
	defer body.Close()
	_, _ = io.CopyN(io.Discard, body, 64<<10)
}

func diagnosticHeaders(header http.Header) map[string]string {
	kept := map[string]string{}
	for _, name := range keptHeaders {
		if values := header.Values(name); len(values) > 0 {
			kept[name] = evidence.Clip(strings.Join(values, ", "), evidence.KeptText)
		}
	}
	return kept
}
