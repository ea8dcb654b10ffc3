// Package lists has what package slices lacks. Nothing here changes the list that it is given.
package lists

import (
	"cmp"
	"slices"
)

// Count returns how many items fit.
func Count[T any](items []T, fits func(T) bool) (count int) {
	for _, item := range items {
		if fits(item) {
			count++
		}
	}
	return count
}

// All reports whether every item fits.
func All[T any](items []T, fits func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !fits(item) })
}

// Filter returns the items that fit.
func Filter[S ~[]T, T any](items S, fits func(T) bool) S {
	return Without(items, func(item T) bool { return !fits(item) })
}

// Without returns the items but for those that are unwanted.
func Without[S ~[]T, T any](items S, unwanted func(T) bool) S {
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}

// Map returns what each item converts to. The result is never nil.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Distinct returns the items of some lists in order, each once.
func Distinct[T cmp.Ordered](lists ...[]T) []T {
	items := slices.Concat(lists...)
	slices.Sort(items)
	return slices.Compact(items)
}
