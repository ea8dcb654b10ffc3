package search

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// makeLarge returns a zeroed array with an item for each node, and asks for it
// to be kept in huge pages. A search touches a row of the array for each row of
// the grid, so with small pages most of its time goes on finding them.
func makeLarge[T slot | cost | span](length int) []T {
	const hugePage = 2 << 20
	items := make([]T, length)
	if size := length * int(unsafe.Sizeof(items[0])); size >= hugePage {
		// This is only advice, and changes nothing but speed if it is refused.
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&items[0])), size), unix.MADV_HUGEPAGE)
	}
	return items
}
