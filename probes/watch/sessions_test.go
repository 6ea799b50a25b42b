package watch

import (
	"testing"
	"time"

	"mcpdoctor/probes/evidence"
)

func TestASessionAsOldAsTheLastOneLostMayHaveExpired(t *testing.T) {
	busy := &session{opened: time.Now().Add(-10 * time.Minute)}
	for name, c := range map[string]struct {
		losses []evidence.SessionLoss
		want   bool
	}{
		"none was lost":         {},
		"one was, at that age":  {[]evidence.SessionLoss{{Age: 9 * time.Minute}}, true},
		"one was, much older":   {[]evidence.SessionLoss{{Age: time.Hour}}, false},
		"one was, before a use": {[]evidence.SessionLoss{{}}, false},
	} {
		w := watcher{history: &history{Watch: evidence.Watch{Losses: c.losses}}}
		if got := w.mayHaveExpired(busy); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
