package wire

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"mcpdoctor/probes/evidence"
)

func mustParse(t *testing.T, text string) *url.URL {
	t.Helper()
	address, err := ParseURL(text)
	if err != nil {
		t.Fatal(err)
	}
	return address
}

func newTestClient(t *testing.T, network *Network, address string, header http.Header) *Client {
	t.Helper()
	secrets := &evidence.Secrets{}
	client := NewClient(network, NewEndpoint(mustParse(t, address), header, secrets), secrets)
	client.foreign.Proxy = http.ProxyURL(nil) // whatever this machine's environment says
	t.Cleanup(client.Close)
	return client
}

func TestParseURL(t *testing.T) {
	for text, want := range map[string]string{
		"Tools.Example.com/mcp":           "https://tools.example.com/mcp",
		"localhost:8080/mcp":              "http://localhost:8080/mcp",
		"[::1]:8080":                      "http://[::1]:8080",
		"\t<https://a.example.com/mcp>\n": "https://a.example.com/mcp",
		"HTTP://a.example.com/mcp#x":      "http://a.example.com/mcp",
		"a.example.com/mcp?next=http://b": "https://a.example.com/mcp?next=http://b",
	} {
		if got := mustParse(t, text).String(); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func FuzzParseURL(f *testing.F) {
	for _, seed := range []string{"a", "http://u:p@h:1/p?q=1#f", "://", "[::1", "h:99999", "%zz"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if address, err := ParseURL(text); err == nil && (address.Hostname() == "" || !strings.HasPrefix(address.Scheme, "http")) {
			t.Errorf("%q became %q", text, address)
		}
	})
}

func TestAServerCannotSteerUsToAPrivateAddress(t *testing.T) {
	for _, c := range []struct {
		target, supplied string
		dialled          bool
	}{
		{"https://tools.example.com/mcp", "http://10.0.0.7/file", false},
		{"https://tools.example.com/mcp", "http://localhost:9/file", false},
		{"https://tools.example.com/mcp", "http://[::ffff:127.0.0.1]:9/file", false},
		{"https://tools.example.com/mcp", "http://100.64.0.1/file", false},
		{"https://tools.example.com/mcp", "http://192.0.2.1/file", true},
		{"http://127.0.0.1:9/mcp", "http://10.0.0.7/file", true},
		{"http://127.0.0.1:9/mcp", "http://169.254.0.1/file", false},
	} {
		dialled := false
		network := &Network{}
		// Control runs before any packet is sent, and stops every dial.
		network.Dialer.Control = func(string, string, syscall.RawConn) error { dialled = true; return errors.New("stopped by the test") }
		x := newTestClient(t, network, c.target, nil).Do(t.Context(), Request{Method: http.MethodGet, URL: mustParse(t, c.supplied)})
		if dialled != c.dialled || !c.dialled && x.Failure.Kind != evidence.PrivateAddress {
			t.Errorf("%s naming %s: dialled %t, %s", c.target, c.supplied, dialled, x.Outcome())
		}
	}
}

func TestANameThatResolvesToAPrivateAddressIsNotDialled(t *testing.T) {
	client := newTestClient(t, &Network{}, "https://tools.example.com/mcp", nil)
	direct := context.WithValue(t.Context(), directKey{}, true)
	if _, err := client.foreign.DialContext(direct, "tcp", "localhost:9"); !errors.Is(err, errPrivate) {
		t.Errorf("the dial ended in %v", err)
	}
}

func TestCredentialsAreWithheldOverPlainHTTP(t *testing.T) {
	header := http.Header{"Authorization": {"Bearer abcd1234"}, "X-Custom": {"abc"}, "Origin": {"https://app.example.com"}}
	endpoint := newTestClient(t, &Network{}, "http://u:pw@tools.example.com/mcp?code=abcd&v=2", header).Endpoint
	if endpoint.URL.String() != "http://tools.example.com/mcp?v=2" || len(endpoint.Header) != 1 || len(endpoint.Credentials()) > 0 {
		t.Errorf("it would send %s with %v", endpoint.URL, endpoint.Header)
	}
}

func TestRedirectPolicies(t *testing.T) {
	var mu sync.Mutex
	var keys []string
	other := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		keys = append(keys, r.Header.Get("X-Key")+r.Header.Get("X-Own"))
	}))
	defer other.Close()
	mux := http.NewServeMux()
	mux.HandleFunc("/end", func(http.ResponseWriter, *http.Request) {})
	mux.Handle("/307", http.RedirectHandler("/end", http.StatusTemporaryRedirect))
	mux.Handle("/301", http.RedirectHandler("/end", http.StatusMovedPermanently))
	mux.Handle("/loop", http.RedirectHandler("/loop", http.StatusTemporaryRedirect))
	mux.Handle("/away", http.RedirectHandler(other.URL, http.StatusTemporaryRedirect))
	server := httptest.NewServer(mux)
	defer server.Close()
	client := newTestClient(t, &Network{}, server.URL, http.Header{"X-Key": {"abcd1234"}})

	for _, c := range []struct {
		path   string
		policy RedirectPolicy
		want   evidence.RedirectRefusal
	}{
		{"/307", WithinOrigin, ""}, {"/301", WithinOrigin, evidence.ChangesMethod}, {"/loop", WithinOrigin, evidence.Loops},
		{"/away", WithinOrigin, evidence.OtherOrigin}, {"/307", Never, evidence.NotWanted}, {"/301", Anywhere, ""}, {"/away", Anywhere, ""},
	} {
		x := client.Do(t.Context(), Request{Method: http.MethodGet, URL: mustParse(t, server.URL+c.path), Redirects: c.policy, Header: http.Header{"X-Own": {"1"}}})
		if got := x.Redirects[0].Refused; got != c.want || x.Succeeded() != (c.want == "") {
			t.Errorf("%s under policy %d: refused %q, %s", c.path, c.policy, got, x.Outcome())
		}
	}
	if !slices.Equal(keys, []string{""}) {
		t.Errorf("the other origin got %q", keys)
	}
}

func TestAProxysRefusalIsNotTheServers(t *testing.T) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) }))
	defer proxy.Close()
	client := newTestClient(t, &Network{}, "https://tools.example.com/mcp", nil)
	client.pooled.Proxy = http.ProxyURL(mustParse(t, proxy.URL))
	x := client.Do(t.Context(), Request{Method: http.MethodGet, URL: client.Endpoint.URL})
	if x.Status != 0 || x.Failure.Phase != evidence.Tunnelling || !strings.Contains(x.Failure.Detail, "403") {
		t.Errorf("got %s", x.Outcome())
	}
}
