package alphabeta

import (
	"edgewise/engine/reversi"
	"edgewise/internal/bitboard"
)

// maxMoves is room for the moves of any game. A set-up board with more only costs an allocation.
const maxMoves = 34

// squaresByPromise holds the corners, then the ordinary squares, the C-squares and the X-squares.
var squaresByPromise = [4]reversi.Squares{bitboard.Corners, 0x3c3cffffffff3c3c, bitboard.CSquares, bitboard.XSquares}

// A candidate is a move with the sides after it, the new mover's first.
type candidate struct {
	next, other reversi.Squares
	promise     int
	move        reversi.Square
}

// ordered appends the moves to list, likeliest first. The deeper the search to
// come, the more it pays to order them well.
func (s *Searcher) ordered(list []candidate, own, opposing, moves reversi.Squares, depth int) []candidate {
	for left := moves; left != 0; left &= left - 1 {
		c := candidate{move: left.First()}
		c.next, c.other = After(own, opposing, c.move)
		if moves.Count() > 1 {
			c.promise = s.reply(c, 1+max(0, depth-4)/3, -infinity, infinity) -
				s.Weights.PerDisc()*reversi.Moves(c.next, c.other).Count()/2
		}
		list = append(list, c)
		for i := len(list) - 1; i > 0 && list[i].promise > list[i-1].promise; i-- {
			list[i], list[i-1] = list[i-1], list[i]
		}
	}
	return list
}
