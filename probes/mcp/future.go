package mcp

import (
	"context"
	"sync"
	"time"
)

// future starts a computation, and returns the function that waits for it.
func future[T any](group *sync.WaitGroup, compute func() T) func() T {
	result := sync.OnceValue(compute)
	group.Go(func() { result() })
	return result
}

// await gives up on a computation when the context ends, and leaves it running.
func await[T any](ctx context.Context, compute func() T) (value T, finished bool) {
	done := make(chan T, 1)
	go func() { done <- compute() }()
	select {
	case value = <-done:
		return value, true
	case <-ctx.Done():
	}
	select { // a value that was ready all along is not late
	case value = <-done:
		return value, true
	case <-time.After(10 * time.Millisecond):
		return value, false
	}
}
