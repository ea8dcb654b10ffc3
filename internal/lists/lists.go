// Package lists has what the standard package slices lacks.
package lists

// Map returns what a function makes of each item. The result is never nil.
func Map[T, U any](items []T, change func(T) U) []U {
	changed := make([]U, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}
