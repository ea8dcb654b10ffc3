package endgame

import (
	"sync"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/bitboard"
)

// ceiling returns a margin that the side to move cannot exceed, since the
// opponent keeps its stable discs. It counts them only where they stand a
// chance of bringing it down to alpha.
func (w *worker) ceiling(own, opposing reversi.Squares, alpha, empties int) int {
	if alpha < 2*empties+2 || maxMargin-2*opposing.Count() > alpha {
		return maxMargin
	}
	return maxMargin - 2*w.edges.stableDiscs(opposing, own).Count()
}

// An edgeTable holds the stable discs of one side on every edge, by that
// side's discs and then the other's.
type edgeTable [256][256]stability.Mask

var stableEdges = sync.OnceValue(func() *edgeTable {
	table := new(edgeTable)
	for e := range stability.Edges() {
		table[e.Of(reversi.Black)][e.Of(reversi.White)] = e.Stable() & e.Of(reversi.Black)
	}
	return table
})

// stableDiscs returns some of own that can never flip: those that are stable on
// an edge, and those of which each line is full or has a stable neighbour of
// their colour. It finds fewer than stability.Quick, in a small part of the time.
func (t *edgeTable) stableDiscs(own, opposing reversi.Squares) reversi.Squares {
	const inner = 0x007e7e7e7e7e7e00
	left := t[stability.Left.Mask(own)][stability.Left.Mask(opposing)]
	right := t[stability.Right.Mask(own)][stability.Right.Mask(opposing)]
	stable := reversi.Squares(t[uint8(own)][uint8(opposing)]) | reversi.Squares(t[own>>56][opposing>>56])<<56 |
		inColumnA(left) | inColumnA(right)<<7

	rows, columns, rising, falling := fullLines(own | opposing)
	for before := ^stable; stable != before; {
		before = stable
		stable |= own & inner & (rows | stable<<1 | stable>>1) & (columns | stable<<8 | stable>>8) &
			(rising | stable<<7 | stable>>7) & (falling | stable<<9 | stable>>9)
	}
	return stable
}

const columnA reversi.Squares = bitboard.ColumnA

// inColumnA copies the mask to every row, keeps bit n of row n, and carries it to the row's top bit.
func inColumnA(m stability.Mask) reversi.Squares {
	return (reversi.Squares(m)*columnA&0x8040201008040201 + 0x7f*columnA) >> 7 & columnA
}

// fullLines returns the squares whose row, column, and diagonal of each slope is full.
func fullLines(taken reversi.Squares) (rows, columns, rising, falling reversi.Squares) {
	rows = taken & (taken >> 1)
	rows &= rows >> 2
	rows &= rows >> 4
	columns = taken & (taken >> 8)
	columns &= columns >> 16
	columns &= columns >> 32

	// Spread each empty square along its diagonals by one, two and four steps.
	// The masks stop at the board's sides.
	const right1, right2, right4 = 0xfe * columnA, 0xfc * columnA, 0xf0 * columnA
	const left1, left2, left4 = 0x7f * columnA, 0x3f * columnA, 0x0f * columnA
	rising, falling = ^taken, ^taken
	rising |= rising<<7&left1 | rising>>7&right1
	rising |= rising<<14&left2 | rising>>14&right2
	rising |= rising<<28&left4 | rising>>28&right4
	falling |= falling<<9&right1 | falling>>9&left1
	falling |= falling<<18&right2 | falling>>18&left2
	falling |= falling<<36&right4 | falling>>36&left4
	return (rows & columnA) * 0xff, (columns & 0xff) * columnA, ^rising, ^falling
}
