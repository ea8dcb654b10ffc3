package search

import (
	"slices"

	"edgewise/engine/maze"
)

// bucketCount is more than one move can add to f, which is most when it leaps
// down the whole of a height map.
const bucketCount = 32

// Buckets are an open list for ranks that are whole numbers of straight moves,
// and never fall. There is a stack for each rank, in a ring, so nothing is sorted.
type buckets struct {
	stacks  [bucketCount]stack
	current uint // the stack last taken from
	started bool
	owner   listOwner
}

// fitsBuckets reports whether a search from one start has such ranks.
func fitsBuckets(m maze.Maze, o Options) bool {
	return m.Graph == nil && !m.Grid.HasLayer() && !hasDiagonals(m) && o.method().ranksByCost && o.Weight == 1 &&
		o.Estimate != Octile && o.Estimate != Euclidean
}

func (b *buckets) reset(owner listOwner) {
	for i := range b.stacks {
		b.stacks[i].reset(owner)
	}
	b.started, b.owner = false, owner
}

func (b *buckets) push(e entry) {
	i := uint(e.rank / straightCost % bucketCount)
	if !b.started {
		b.current, b.started = i, true
	}
	s := &b.stacks[i]
	if len(*s) == cap(*s) {
		// Most of a full stack are nodes since closed by a cheaper way.
		*s = slices.DeleteFunc(*s, func(node maze.Node) bool { return !b.owner.isOpen(node) })
		*s = slices.Grow(*s, len(*s))
	}
	*s = append(*s, e.node)
}

func (b *buckets) pop() maze.Node {
	for range bucketCount {
		if node := b.stacks[b.current].pop(); node != maze.NoNode {
			return node
		}
		b.current = (b.current + 1) % bucketCount
	}
	return maze.NoNode
}
