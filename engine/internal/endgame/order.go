package endgame

import (
	"context"
	"math"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/reversi"
	"edgewise/internal/bitboard"
)

// What makes a move promising. The numbers were tuned for the fewest nodes.
const (
	perReply        = -64 // twice that for a reply in a corner
	perPotential    = -4
	forOddQuarter   = 8
	forCorner       = 12
	forXSquare      = -16
	perDiscJudged   = 16 // by the weights at a glance
	perDiscSearched = 48
)

// A candidate is a move with the sides after it, the new mover's first.
type candidate struct {
	next, other reversi.Squares
	promise     int32
	move        reversi.Square
}

func candidates(list []candidate, own, opposing, moves reversi.Squares) []candidate {
	for ; moves != 0; moves &= moves - 1 {
		move := moves.First()
		flips := reversi.Flips(own, opposing, move)
		list = append(list, candidate{next: opposing ^ flips, other: own | flips | moves&-moves, move: move})
	}
	return list
}

// rank sets each move's promise. The quickest proof usually starts with a good
// move that leaves few replies.
func (w *worker) rank(list []candidate, first reversi.Square, empties int) {
	odd := oddQuarters(^(list[0].next | list[0].other) | list[0].move.Set())
	for i := range list {
		c := &list[i]
		if c.move == first {
			c.promise = math.MaxInt32
			continue
		}
		replies := reversi.Moves(c.next, c.other)
		promise := perReply * (replies.Count() + (replies & bitboard.Corners).Count())
		if empties >= guideEmpties {
			promise += w.guidance(c, empties)
		} else {
			played := c.move.Set()
			promise += forOddQuarter*(played&odd).Count() + forCorner*(played&bitboard.Corners).Count() +
				forXSquare*(played&bitboard.XSquares).Count() + perPotential*(pattern.Around(c.other)&^(c.next|c.other)).Count()
		}
		c.promise = int32(promise)
	}
}

// guidance is what the weights think of a move, looking further the more is at stake.
func (w *worker) guidance(c *candidate, empties int) int {
	perDisc := max(1, w.guide.PerDisc())
	depth := min(4, (empties-15)/3)
	if depth <= 0 {
		return -w.guide.Evaluate(c.next, c.other) * perDiscJudged / perDisc
	}
	reply, _ := w.scout.Search(context.Background(), c.next, c.other, depth) // too short to need stopping
	return -reply.Value * perDiscSearched / perDisc
}

// takeBest moves the most promising candidate to the front, and returns it.
func takeBest(list []candidate) *candidate {
	best := 0
	for i := 1; i < len(list); i++ {
		if list[i].promise > list[best].promise {
			best = i
		}
	}
	list[0], list[best] = list[best], list[0]
	return &list[0]
}
