//go:build !linux

package search

// makeLarge returns a zeroed array with an item for each node.
func makeLarge[T slot | cost | span](length int) []T { return make([]T, length) }
