package wire

import (
	"context"
	"net/http/httptrace"
	"net/netip"
	"strings"
	"sync/atomic"

	"mcpdoctor/probes/evidence"
)

// tracer follows how far a request has come.
type tracer struct {
	phase     atomic.Value
	proxied   bool
	connected func(private bool)
}

func (t *tracer) reach(phase evidence.Phase) { t.phase.Store(phase) }

func (t *tracer) begin(proxied bool, connected func(private bool)) {
	t.proxied, t.connected = proxied, connected
	t.reach(evidence.Connecting)
}

func (t *tracer) attach(ctx context.Context) context.Context {
	// A dial may go on after another connection has taken the request.
	var settled atomic.Bool
	dialling := func(phase evidence.Phase) {
		if !settled.Load() {
			t.reach(phase)
		}
	}
	return httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		DNSStart:          func(httptrace.DNSStartInfo) { dialling(evidence.Resolving) },
		ConnectStart:      func(_, _ string) { dialling(evidence.Connecting) },
		TLSHandshakeStart: func() { dialling(evidence.Securing) },
		GotConn: func(info httptrace.GotConnInfo) {
			settled.Store(true)
			t.reach(evidence.Waiting)
			if peer, err := netip.ParseAddrPort(info.Conn.RemoteAddr().String()); err == nil && !t.proxied {
				t.connected(isPrivate(peer.Addr()))
			}
		},
	})
}

func (t *tracer) failure(ctx context.Context, err error) *evidence.Failure {
	phase, traced := t.phase.Load().(evidence.Phase)
	if !traced {
		phase = evidence.Connecting
	}
	if t.proxied && (phase == evidence.Resolving || phase == evidence.Connecting) {
		phase = evidence.Tunnelling
	}
	// Under TLS 1.3, the refusal of a client without a certificate arrives after our side of the handshake.
	if strings.Contains(err.Error(), "remote error: tls:") {
		phase = evidence.Securing
	}
	return Failed(ctx, phase, err)
}
