package mcp

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"mcpdoctor/probes/evidence"
)

// bucket admits a burst, gains a request each second, and starts with one.
func bucket(burst float64) *host {
	h, left, last := &host{}, 1.0, time.Now()
	h.front = func(w http.ResponseWriter, r *http.Request, method string) (refused bool) {
		if r.Method != http.MethodPost {
			return false
		}
		h.note(func() {
			if method != "initialize" {
				left = min(burst, left+time.Since(last).Seconds())
			}
			last = time.Now()
			if refused = left < 1; !refused {
				left--
			}
		})
		if refused {
			w.WriteHeader(http.StatusTooManyRequests)
		}
		return refused
	}
	return h
}

func TestAPauseTellsATightLimitFromOneThatWasUsedUp(t *testing.T) {
	for name, burst := range map[string]float64{"tight": 1, "used up": 30} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tried := bucket(burst).probe(t, "/mcp", Plan{}).Exchanges[evidence.AfterPause]
			if len(tried) == 0 || slices.ContainsFunc(tried, metLimit) != (name == "tight") {
				t.Errorf("after the pause it got %+v", tried)
			}
		})
	}
}
