package search

import (
	"math"
	"math/bits"

	"edgewise/engine/maze"
)

// A slot holds all that a search knows of a cell: from the top, its g counted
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
	warmed         slot // never read; it keeps the compiler from removing warm
}

func newLedger(cells int, w watch) (ledger, error) {
	slots, err := allocate[slot](w, cells)
	if err == nil && cells <= 1<<20 {
		clear(slots) // the system then maps them now, and not one page at a time mid-search
	}
	return ledger{slots: slots}, err
}

// forget makes every cell unseen.
func (l *ledger) forget() {
	// A way is at most a path through every cell and one more jump.
	room := 2 * slot(len(l.slots)) * slot(diagonalCost) * slotUnit
	if l.ceiling > math.MaxUint64-room-slotUnit {
		clear(l.slots)
		l.ceiling = 0
	}
	l.floor = l.ceiling + slotUnit
	l.ceiling += room
}

// isOpen reports whether a cell that has been seen is still open.
func (l *ledger) isOpen(node maze.Node) bool { return l.slots[node]&slotClosed == 0 }

func (l *ledger) costOf(node maze.Node) cost { return l.g(l.slots[node]) }

func (l *ledger) g(s slot) cost { return cost((l.ceiling - s&^slotFlags) / slotUnit) }

// warm reads the rows that a cell's neighbours will need, so that they are in the
// processor's cache by the time those are expanded.
func (l *ledger) warm(cell, width int) {
	if above, below := cell-2*width, cell+2*width; above >= 0 && below < len(l.slots) {
		l.warmed = l.slots[above] | l.slots[below]
	}
}

// improvable returns the directions whose cell could be reached more cheaply by
// way of this one, or more. It compares all eight without a branch, which is
// quicker than guessing wrong about a few.
func (l *ledger) improvable(cell, width int) moveSet {
	if cell <= width || cell+width+1 >= len(l.slots) {
		return straightMoves | diagonalMoves
	}
	row := func(middle int) *[3]slot { return (*[3]slot)(l.slots[middle-1 : middle+2]) }
	above, level, below := row(cell-width), row(cell), row(cell+width)
	here := level[1] &^ slotFlags
	straight, diagonal := here-slot(straightCost)*slotUnit, here-slot(diagonalCost)*slotUnit
	return moveSet(verdicts(0).
		and(above[0], diagonal).and(below[0], diagonal).and(below[2], diagonal).and(above[2], diagonal).
		and(level[0], straight).and(below[1], straight).and(level[2], straight).and(above[1], straight))
}

// Verdicts are the results of comparisons, a bit each, with the last lowest.
type verdicts uint64

// and adds whether an offer beats what a slot holds.
func (v verdicts) and(held, offer slot) verdicts {
	_, beats := bits.Sub64(uint64(held), uint64(offer), 0)
	more, _ := bits.Add64(uint64(v), uint64(v), beats)
	return verdicts(more)
}
