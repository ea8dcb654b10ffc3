package stability

import (
	"fmt"
	"iter"

	"edgewise/engine/reversi"
)

// An EdgeMove is a disc landing on a square of an edge. It need flip nothing
// there, since it may owe its legality to the rest of the board.
type EdgeMove struct {
	Colour reversi.Colour
	Index  int
}

// String returns the colour and then the index, as "o4".
func (m EdgeMove) String() string { return fmt.Sprintf("%c%d", "-xo"[m.Colour], m.Index) }

// Moves yields a move of each colour on each empty square.
func (e Edge) Moves() iter.Seq[EdgeMove] {
	return func(yield func(EdgeMove) bool) {
		for i := range e.Of(reversi.Empty).All() {
			if !yield(EdgeMove{reversi.Black, i}) || !yield(EdgeMove{reversi.White, i}) {
				return
			}
		}
	}
}

// Play returns the edge after a move on an empty square, and the discs that
// the move flips.
func (e Edge) Play(move EdgeMove) (next Edge, flipped Mask) {
	flipped = enclosed(bit(move.Index), e.Of(move.Colour), e.Of(move.Colour.Opponent()))
	return e.painted(flipped|bit(move.Index), move.Colour), flipped
}

// enclosed returns the runs of opposing discs between a square and an own disc.
func enclosed(square, own, opposing Mask) (flipped Mask) {
	var above, below Mask
	up, down := square<<1, square>>1
	for ; up&opposing != 0; up <<= 1 {
		above |= up
	}
	for ; down&opposing != 0; down >>= 1 {
		below |= down
	}
	if up&own != 0 {
		flipped |= above
	}
	if down&own != 0 {
		flipped |= below
	}
	return flipped
}
