package azure

import "net/http"

const largestReply = 16 << 20

// webClient sends every request. It follows no redirect, so a token goes only where it was aimed.
type webClient struct{ client *http.Client }

func newWebClient(transport http.RoundTripper) webClient {
	return webClient{&http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// Do implements policy.Transporter.
func (w webClient) Do(request *http.Request) (*http.Response, error) {
	reply, err := w.client.Do(request)
	if err != nil {
		return nil, err
	}
	reply.Body = http.MaxBytesReader(nil, reply.Body, largestReply)
	return reply, nil
}
