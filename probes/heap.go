package probes

import (
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// logHeap makes the collector work before garbage takes the process past 64 MiB.
const logHeap = 34 << 20

// usualGCPercent is the setting before the first postponement.
var usualGCPercent atomic.Pointer[int]

// PostponeCollection lets a small heap reach 16 MiB instead of 4, once, so that most checks end without collecting garbage.
func PostponeCollection() {
	usualGCPercent.CompareAndSwap(nil, new(debug.SetGCPercent(400)))
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, *usualGCPercent.Load())
}
