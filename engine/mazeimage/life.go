package mazeimage

import (
	"sort"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// A life is when a cell joined the open list and left it. A texel of many
// cells takes the life of the first to be opened, so a search's thinnest
// tendril shows at any zoom.
type life struct {
	opened uint32
	left   uint32 // twice the step, plus 1 if the cell was dropped
}

const never = ^uint32(0)

func lifeOf(record *search.Record, n maze.Node) life {
	opened, expanded := record.OpenedAt(n), record.ExpandedAt(n)
	switch {
	case opened == search.Never:
		return life{never, never}
	case expanded != search.Never:
		return life{uint32(opened), 2 * uint32(expanded)}
	case record.State(n, record.Steps()) == search.Open:
		return life{uint32(opened), never}
	}
	dropped := sort.Search(record.Steps(), func(step int) bool { return record.State(n, step) == search.Dropped })
	return life{uint32(opened), 2*uint32(dropped) + 1}
}

// state counts the states passed, which follow in order. It has no branches,
// since in a maze they would be guessed wrong for every other texel.
func (l life) state(step uint32) search.State {
	by := func(when uint32) uint32 { return uint32((uint64(when) - uint64(step) - 1) >> 63) }
	left := by(l.left >> 1)
	return search.State(by(l.opened) + left + left&l.left)
}

func mergeLives(dst, upper, lower []life) {
	first := func(a, b life) life {
		if b.opened < a.opened {
			return b
		}
		return a
	}
	for x := range dst {
		dst[x] = first(first(upper[2*x], upper[2*x+1]), first(lower[2*x], lower[2*x+1]))
	}
}
