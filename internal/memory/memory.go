// Package memory keeps the program within the memory that the system allows it.
// Go cannot recover from running out, so large work asks first.
package memory

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// limit is in bytes, and 0 for none. It is set before any work begins.
var limit int64

// Heed makes [Check] and the garbage collector keep to the limit that ulimit or a
// container sets, if there is one. It is for a program's start, not for a library.
func Heed() {
	if limit = systemLimit(); limit > 0 {
		debug.SetMemoryLimit(min(limit/4*3, debug.SetMemoryLimit(-1)))
	}
}

// Check returns an error that states the limit, unless there is room for so many bytes more.
func Check(bytes int64) error {
	fits := func() bool {
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(heap)
		return int64(heap[0].Value.Uint64())+bytes <= limit-limit/16 // the rest is for the runtime
	}
	if limit == 0 || fits() {
		return nil
	}
	if runtime.GC(); fits() {
		return nil
	}
	return exceeded(limit)
}

func exceeded(limit int64) error {
	return fmt.Errorf("this needs more than the limit of %d MiB of memory that the system has set", limit>>20)
}
