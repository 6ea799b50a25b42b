package job

import (
	"testing"
	"time"
)

func TestAnExpiryIsReadAsProvidersWriteIt(t *testing.T) {
	want := time.Date(2026, 11, 3, 10, 25, 0, 0, time.UTC)
	for _, text := range []string{
		"2026-11-03T11:25:00+01:00", "2026-11-03T10:25:00", "2026-11-03 10:25:00.000000+00:00", "2026-11-03 10:25:00",
		"Tue, 03 Nov 2026 10:25:00 GMT", "1793701500", "1793701500000",
	} {
		if got := parseExpiry(text); !got.Equal(want) {
			t.Errorf("%s is read as %s", text, got)
		}
	}
	if got := parseExpiry("3600"); !got.IsZero() {
		t.Errorf("a lifetime is read as the date %s", got)
	}
}
