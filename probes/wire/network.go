package wire

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
)

// Network is how this machine reaches others: its proxy and its trusted roots.
type Network struct {
	// Insecure skips the check of a target's certificate, never of Azure's.
	Insecure bool
	Dialer   net.Dialer
	roots    *x509.CertPool
}

// Trust adds PEM certificates to the system's roots.
func (n *Network) Trust(certificates []byte) error {
	if n.roots == nil {
		roots, err := x509.SystemCertPool()
		if err != nil {
			return fmt.Errorf("reading the system's certificates: %w", err)
		}
		n.roots = roots
	}
	if !n.roots.AppendCertsFromPEM(certificates) {
		return errors.New("it holds no PEM certificate")
	}
	return nil
}

// Transport returns a transport with its own connections, which always verifies certificates.
func (n *Network) Transport() *http.Transport {
	// Agents speak HTTP/1.1, and a fault may show on that protocol alone.
	var protocols http.Protocols
	protocols.SetHTTP1(true)
	return &http.Transport{
		Proxy:                  http.ProxyFromEnvironment,
		OnProxyConnectResponse: rejectRefusedTunnel,
		DialContext:            n.Dialer.DialContext,
		TLSClientConfig:        &tls.Config{RootCAs: n.roots, ClientSessionCache: tls.NewLRUClientSessionCache(0)},
		Protocols:              &protocols,
		MaxIdleConnsPerHost:    16,
		MaxResponseHeaderBytes: 1 << 20,
	}
}

// tunnelError is the proxy's own answer to CONNECT, which says nothing of the server.
type tunnelError struct{ proxy, status string }

func (e *tunnelError) Error() string {
	return fmt.Sprintf("the proxy %s answered CONNECT with %s", e.proxy, e.status)
}

func rejectRefusedTunnel(_ context.Context, proxy *url.URL, _ *http.Request, reply *http.Response) error {
	if reply.StatusCode != http.StatusOK {
		return &tunnelError{proxy.Host, reply.Status}
	}
	return nil
}
