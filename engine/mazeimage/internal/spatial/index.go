// Package spatial finds, among many things on a plane, those in a window.
package spatial

import (
	"context"
	"iter"
	"slices"

	"edgewise/internal/paint"
)

const (
	bucketBits = 9 // the plane is cut into 2^bucketBits buckets each way
	groupSize  = 64
	checkEvery = 1 << 14
)

// An Index keeps things in groups of near neighbours, each with its bounds.
type Index[T any] []Group[T]

// A Group is a few things that lie close together.
type Group[T any] struct {
	Items  []T
	Box    paint.Box
	Extent float64 // the sum of the items' diagonals
}

// New indexes things that lie between the origin and size.
func New[T any](ctx context.Context, items []T, size paint.Point, bounds func(T) paint.Box) (Index[T], error) {
	sorted, err := sortByPlace(ctx, items, size, bounds)
	return InOrder(sorted, groupSize, bounds), err
}

// InOrder indexes things of which each is near the next, so many to a group.
func InOrder[T any](items []T, size int, bounds func(T) paint.Box) (index Index[T]) {
	for neighbours := range slices.Chunk(items, size) {
		group := Group[T]{Items: neighbours, Box: bounds(neighbours[0])}
		for _, item := range neighbours {
			box := bounds(item)
			group.Box, group.Extent = group.Box.Union(box), group.Extent+box.Size().Len()
		}
		index = append(index, group)
	}
	return index
}

// In yields the groups that touch a window.
func (index Index[T]) In(window paint.Box) iter.Seq[*Group[T]] {
	return func(yield func(*Group[T]) bool) {
		for i := range index {
			if group := &index[i]; group.Box.Overlaps(window) && !yield(group) {
				return
			}
		}
	}
}

// sortByPlace orders things along a Z-shaped curve, by a counting sort.
func sortByPlace[T any](ctx context.Context, items []T, size paint.Point, bounds func(T) paint.Box) ([]T, error) {
	buckets, next := make([]int32, len(items)), make([]int32, 1<<(2*bucketBits)+1)
	for i, item := range items {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		centre := bounds(item).Centre()
		buckets[i] = spread(centre.X/size.X) | spread(centre.Y/size.Y)<<1
		next[buckets[i]+1]++
	}
	for i := 1; i < len(next); i++ {
		next[i] += next[i-1]
	}
	sorted := make([]T, len(items))
	for i, bucket := range buckets {
		sorted[next[bucket]] = items[i]
		next[bucket]++
	}
	return sorted, nil
}

// spread returns the bucket of a share from 0 to 1, with a gap after each bit.
func spread(share float64) int32 {
	n := min(max(int32(share*(1<<bucketBits)), 0), 1<<bucketBits-1)
	n = (n | n<<8) & 0x00FF00FF
	n = (n | n<<4) & 0x0F0F0F0F
	n = (n | n<<2) & 0x33333333
	return (n | n<<1) & 0x55555555
}
