package search

import (
	"context"
	"unsafe"
)

// allocate returns a zeroed array, or nil once the context is cancelled, which
// the caller must check. Zeroing a large array can outlast the time allowed for
// cancelling, and cannot be interrupted, so it is left to finish by itself.
func allocate[T any](ctx context.Context, length int) []T {
	const hugePage, slowToZero = 2 << 20, 16 << 20
	size := length * int(unsafe.Sizeof(*new(T)))
	zeroed := func() []T {
		items := make([]T, length)
		if size >= hugePage {
			preferHugePages(unsafe.Slice((*byte)(unsafe.Pointer(&items[0])), size))
		}
		return items
	}
	if ctx.Err() != nil {
		return nil
	}
	if size < slowToZero {
		return zeroed()
	}
	made := make(chan []T, 1)
	go func() { made <- zeroed() }()
	select {
	case items := <-made:
		return items
	case <-ctx.Done():
		return nil
	}
}

// allocateMapped is allocate for a search's own memory. Unless that is large, the
// system maps it now: mid-search, a page that is read before it is written faults twice.
func allocateMapped[T ~uint32 | ~uint64](ctx context.Context, length int) []T {
	const page = 4096
	items := allocate[T](ctx, length)
	for i := 0; length <= 1<<20 && i < len(items); i += page / int(unsafe.Sizeof(T(0))) {
		items[i] = 0
	}
	return items
}

// withRoom returns a list with room for one more item. It doubles a full one,
// where append would add a quarter and so leave four times the garbage.
func withRoom[T any](items []T) []T {
	if len(items) < cap(items) {
		return items
	}
	return append(make([]T, 0, 2*len(items)+1), items...)
}
