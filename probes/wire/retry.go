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

// waited sleeps if that leaves the next request as much time again before the deadline.
func waited(ctx context.Context, wait time.Duration) bool {
	deadline, bounded := ctx.Deadline()
	return bounded && 2*wait < time.Until(deadline) && Sleep(ctx, wait)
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
