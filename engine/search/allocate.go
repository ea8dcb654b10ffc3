package search

import (
	"unsafe"

	"edgewise/engine/maze"
)

// allocate returns a zeroed array with an item for each node. Zeroing a large
// one can outlast the time allowed for cancelling, and cannot be interrupted, so
// a cancelled caller leaves it to finish by itself.
func allocate[T any](w watch, length int) ([]T, error) {
	const hugePage, slowToZero = 2 << 20, 16 << 20
	size := length * int(unsafe.Sizeof(*new(T)))
	zeroed := func() []T {
		items := make([]T, length)
		if size >= hugePage {
			preferHugePages(unsafe.Slice((*byte)(unsafe.Pointer(&items[0])), size))
		}
		return items
	}
	if err := w.ctx.Err(); err != nil {
		return nil, err
	}
	if size < slowToZero {
		return zeroed(), nil
	}
	made := make(chan []T, 1)
	go func() { made <- zeroed() }()
	select {
	case items := <-made:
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
	return append(make([]maze.Node, 0, 2*len(nodes)+1), nodes...)
}
