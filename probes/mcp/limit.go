package mcp

import (
	"net/http"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/mcp/client"
	"mcpdoctor/probes/wire"
)

// startRequests is the fewest that a client sends in a row as it connects: initialize, the notification and tools/list.
const startRequests = 3

// metLimit holds for a limiter's refusal. Right after a good initialize, nginx's own 503 page is one.
func metLimit(x evidence.Exchange) bool {
	return x.Status == http.StatusTooManyRequests || x.Status == http.StatusServiceUnavailable && strings.Contains(x.Body, "<center>nginx")
}

// tryAfterPause follows up on a limit that the handshake has met. It lets the limit recover, and then sends as many requests as a
// client would, one by one. A limit on parallel requests, or one that an earlier check had used up, admits them.
func (r *round) tryAfterPause(s client.Session, refused, notification evidence.Exchange) {
	if r.plan.Light {
		return
	}
	asked, _ := wire.RetryAfter(refused)
	deadline, _ := r.probes.Deadline()
	affordable := time.Until(deadline) / 2
	if max(asked, startRequests*coolDown) > affordable || !wire.Sleep(r.probes, min(startRequests*max(asked, coolDown), affordable)) {
		return
	}
	for i := range startRequests {
		m := s.PingMessage("")
		resent := i == 0 && metLimit(notification)
		if resent {
			m.Method = string(evidence.Initialized)
		}
		x := s.Send(r.probes, m).Exchange
		if resent && accepted(x) {
			r.conn.Client.RecordRepeat(notification, x, true)
			continue
		}
		x.Probe = evidence.AfterPause
		r.conn.Client.Record(x)
		if metLimit(x) || x.Status == 0 {
			return
		}
	}
}
