package search

import (
	"context"
	"math"
	"math/bits"

	"edgewise/engine/maze"
)

// A label holds all that a search knows of a cell: from the top, its g counted
// downwards, whether it is closed, and the direction it was reached by.
//
// A cheaper way thus has a greater label. Each query counts from higher up, by more
// than any path can cost, so whatever earlier queries left looks dearer than any
// way at all. One comparison therefore tells whether a cell is unseen or can be
// improved, and nothing is cleared between queries.
type label uint64

const (
	labelVia    label = 0b0111
	labelClosed label = 0b1000
	labelFlags        = labelVia | labelClosed
	labelUnit         = labelFlags + 1
)

// A labelTable has a label for each cell.
type labelTable struct {
	labels     []label
	room       label // how much of their range one query may need
	zero       label // of a cell whose g is 0 in this query
	least      label // any lower label is an earlier query's
	prefetched label // never read; it keeps the compiler from removing prefetch
}

func newLabelTable(ctx context.Context, s *space) labelTable {
	return labelTable{labels: allocateMapped[label](ctx, len(s.moves)), room: s.dearestWay() * labelUnit}
}

// dearestCell returns the most that a cell of an exact space may cost.
func (s *space) dearestCell() shortLabel {
	if s.cellCosts == nil {
		return 1
	}
	return shortLabel(maze.MaxCost)
}

// dearestWay bounds any g: a way is at most a path through every cell, and one more move or jump.
func (s *space) dearestWay() label {
	return label(s.dearestCell()+1) * label(len(s.moves)+int(maze.MaxCost)) * label(diagonalCost)
}

// fitsLabels is true of all grids but those of digit costs and over 150 million cells.
func (s *space) fitsLabels() bool { return s.dearestWay() < math.MaxUint64/labelUnit }

// clear makes every cell unseen.
func (l *labelTable) clear() {
	if l.zero > math.MaxUint64-l.room-labelUnit {
		clear(l.labels)
		l.zero = 0
	}
	l.least = l.zero + labelUnit
	l.zero += l.room
}

// isOpen reports whether a cell that has been seen is still open.
func (l *labelTable) isOpen(node maze.Node) bool { return l.labels[node]&labelClosed == 0 }

// closeFirst closes the first open cell of a queue and returns it, or NoNode.
func (l *labelTable) closeFirst(open *calendarQueue) maze.Node {
	for {
		node := open.pop()
		if node == maze.NoNode {
			return node
		}
		// A revised cell has two entries, and its worse one comes too late.
		if label := &l.labels[node]; *label&labelClosed == 0 {
			*label |= labelClosed
			return node
		}
	}
}

func (l *labelTable) costOf(node maze.Node) cost { return l.g(l.labels[node]) }

func (l *labelTable) g(of label) cost { return cost((l.zero - of&^labelFlags) / labelUnit) }

// prefetch reads the rows that a cell's neighbours will need, so that they are in the
// processor's cache by the time those are expanded.
func (l *labelTable) prefetch(cell, width int) {
	if above, below := cell-2*width, cell+2*width; above >= 0 && below < len(l.labels) {
		l.prefetched = l.labels[above] | l.labels[below]
	}
}

// improvable returns the directions whose cell could be reached more cheaply by
// way of this one, or more. It compares all eight without a branch, which is
// quicker than guessing wrong about a few.
func (l *labelTable) improvable(cell, width int) moveSet {
	labels := l.labels[:len(l.labels):len(l.labels)]
	if cell <= width || cell+width+1 >= len(labels) {
		return straightMoves | diagonalMoves
	}
	row := func(left int) *[3]label { return (*[3]label)(labels[left : left+3 : left+3]) }
	above, level, below := row(cell-width-1), row(cell-1), row(cell+width-1)
	here := level[1] &^ labelFlags
	straight, diagonal := here-label(straightCost)*labelUnit, here-label(diagonalCost)*labelUnit
	return moveSet(comparisons(0).
		and(above[0], diagonal).and(below[0], diagonal).and(below[2], diagonal).and(above[2], diagonal).
		and(level[0], straight).and(below[1], straight).and(level[2], straight).and(above[1], straight))
}

// Comparisons holds a bit for each comparison, with the last lowest.
type comparisons uint64

// and adds whether an offer beats what a label holds.
func (c comparisons) and(held, offer label) comparisons {
	_, beats := bits.Sub64(uint64(held), uint64(offer), 0)
	more, _ := bits.Add64(uint64(c), uint64(c), beats)
	return comparisons(more)
}
