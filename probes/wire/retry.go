package wire

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"mcpdoctor/probes/evidence"
)

// RetryAfter reads the header of that name, in seconds or as a date.
func RetryAfter(x evidence.Exchange) (time.Duration, bool) {
	value := x.Header["retry-after"]
	if seconds, err := strconv.ParseUint(value, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	if date, err := http.ParseTime(value); err == nil {
		return max(time.Until(date), 0), true
	}
	return 0, false
}

// waitedForRetry sleeps as long as a 429 asks, if that leaves the next request as much time again before the deadline.
func waitedForRetry(ctx context.Context, x evidence.Exchange) bool {
	wait, asked := RetryAfter(x)
	if x.Status != http.StatusTooManyRequests || !asked {
		return false
	}
	if deadline, bounded := ctx.Deadline(); !bounded || 2*wait >= time.Until(deadline) {
		return false
	}
	return Sleep(ctx, wait)
}

// Sleep waits, and reports false if the context ended first.
func Sleep(ctx context.Context, wait time.Duration) bool {
	select {
	case <-time.After(wait):
		return true
	case <-ctx.Done():
		return false
	}
}
