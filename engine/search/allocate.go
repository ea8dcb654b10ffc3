package search

import (
	"slices"
	"unsafe"

	"edgewise/engine/maze"
)

// allocate returns a zeroed array with an item for each node. Zeroing a large
// one can outlast the time allowed for cancelling, and cannot be interrupted, so
// a cancelled caller leaves it to finish by itself.
func allocate[T any](w watch, length int) ([]T, error) {
	const large = 2 << 20
	size := length * int(unsafe.Sizeof(*new(T)))
	if size < large {
		return make([]T, length), nil
	}
	if err := w.ctx.Err(); err != nil {
		return nil, err
	}
	made := make(chan []T, 1)
	go func() { made <- make([]T, length) }()
	select {
	case items := <-made:
		preferHugePages(unsafe.Slice((*byte)(unsafe.Pointer(&items[0])), size))
		return items, nil
	case <-w.ctx.Done():
		return nil, w.ctx.Err()
	}
}

// withRoom returns a list with room for one more node. It doubles a full one,
// where append would add a quarter and so leave four times the garbage.
func withRoom(nodes []maze.Node) []maze.Node {
	if len(nodes) < cap(nodes) {
		return nodes
	}
	return slices.Grow(nodes, len(nodes))
}
