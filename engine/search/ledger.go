package search

import (
	"math"

	"edgewise/engine/maze"
)

// A slot holds all that a sweeper knows of a cell: from the top, its g counted
// down from a ceiling, whether it is closed, and the direction it was reached by.
//
// A cheaper way thus has a greater slot. Each query raises the ceiling by more
// than any path can cost, so whatever earlier queries left looks dearer than any
// way at all. One comparison therefore tells whether a cell is unseen or can be
// improved, and nothing is cleared between queries.
type slot uint64

const (
	slotVia    slot = 0b0111
	slotClosed slot = 0b1000
	slotFlags       = slotVia | slotClosed
	slotUnit        = slotFlags + 1
)

// A ledger has a slot for each cell.
type ledger struct {
	slots          []slot
	floor, ceiling slot // this query's slots lie between the two
}

// forget makes every cell of a grid unseen.
func (l *ledger) forget(cells int) {
	if l.slots == nil {
		l.slots = makeLarge[slot](cells)
	}
	// A way is at most a path through every cell and one more jump.
	room := 2 * slot(cells) * slot(diagonalCost) * slotUnit
	if l.ceiling > math.MaxUint64-room-slotUnit {
		clear(l.slots)
		l.ceiling = 0
	}
	l.floor = l.ceiling + slotUnit
	l.ceiling += room
}

func (l *ledger) costOf(node maze.Node) cost { return l.g(l.slots[node]) }

func (l *ledger) g(s slot) cost { return cost((l.ceiling - s&^slotFlags) / slotUnit) }
