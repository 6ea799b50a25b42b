package rules

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"mcpdoctor/probes/evidence"
)

// endpointPaths are the paths whose refusals can be about sessions: the one that
// answered, or without a URL, those at which the log shows MCP to be served.
func (c *Case) endpointPaths() []string {
	boot, _ := last(c.current(bootLine))
	switch {
	case c.keepsSessions():
		return []string{pathOf(c.Server.OrZero().URL)}
	case c.Target.URL != "" || strings.Contains(boot.text, "(stateless)"):
		return nil
	case boot.Fields["url"] != "":
		return []string{pathOf(boot.Fields["url"])}
	}
	return slices.DeleteFunc(c.loggedPaths(), func(path string) bool { return !c.traffic(path).shookHands() })
}

// refusals are a path's session refusals in the serving revision or boot.
type refusals struct {
	// open have no handshake after them; noise came just after a DELETE.
	open, noise visits
	// stranded says that the newest boot cut a session off.
	stranded bool
	// recovers says that a handshake has followed such a refusal before.
	recovers bool
}

// Refusals are noise for this many requests after a DELETE, and for this long.
const (
	noiseCount  = 10
	noiseWindow = time.Minute
)

func (c *Case) refusalsAt(path string) refusals {
	traffic := c.currentTraffic(path)
	refused := c.sessionRefusalIn(traffic)
	r := sortRefusals(traffic, refused)
	_, r.stranded = c.leftOpenByBoot(path)
	all := c.traffic(path)
	first := slices.IndexFunc(all, refused)
	r.recovers = first >= 0 && all[first:].shookHands()
	return r
}

// sessionRefusalIn goes by what the server answered to a made-up id, or else takes 404 before 400.
// So on most servers the 400 with which server/discover falls back is no refusal.
func (c *Case) sessionRefusalIn(traffic visits) func(visit) bool {
	status := http.StatusBadRequest
	if madeUp, sent := c.Exchanges.First(evidence.MadeUpSession); sent {
		status = madeUp.Status
	} else if slices.ContainsFunc(traffic, func(v visit) bool { return v.posted(http.StatusNotFound) }) {
		status = http.StatusNotFound
	}
	return func(v visit) bool {
		// Python servers that give 400 for an unknown id give 404 for one that was ended.
		return v.posted(status) || v.posted(http.StatusNotFound)
	}
}

func sortRefusals(traffic visits, refused func(visit) bool) (r refusals) {
	var sinceRefusal visits
	var deleted *visit
	var sinceDelete int64
	for _, v := range traffic {
		sinceDelete += v.Count
		justDeleted := deleted != nil && sinceDelete <= noiseCount && v.Last.Time.Sub(deleted.Last.Time) <= noiseWindow
		switch {
		case v.endedSession():
			deleted, sinceDelete = &v, 0
		case refused(v) && justDeleted && len(r.open) == 0:
			r.noise = append(r.noise, v)
		case refused(v):
			r.open, sinceRefusal = append(r.open, v), nil
		default:
			if sinceRefusal = append(sinceRefusal, v); sinceRefusal.shookHands() {
				r.open, sinceRefusal, deleted = nil, nil, nil
			}
		}
	}
	return r
}
