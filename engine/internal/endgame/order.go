package endgame

import (
	"context"
	"math"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/reversi"
)

const (
	corners  reversi.Squares = 0x8100000000000081
	xSquares reversi.Squares = 0x0042000000004200
)

var K = [12]int{64, 4, 8, 12, 16, 24, 32, 15, 3, 16, 0, 0}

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
func (w *worker) rank(list []candidate, first reversi.Square, alpha, empties int) {
	odd := oddQuarters(^(list[0].next | list[0].other) | list[0].move.Set())
	for i := range list {
		c := &list[i]
		if c.move == first {
			c.promise = math.MaxInt32
			continue
		}
		replies := reversi.Moves(c.next, c.other)
		promise := -K[0] * (replies.Count() + (replies & corners).Count())
		if empties >= guideEmpties {
			promise += w.guidance(c, empties)
		} else {
			played := c.move.Set()
			promise += K[2]*(played&odd).Count() + K[3]*(played&corners).Count() - K[4]*(played&xSquares).Count() -
				K[1]*(pattern.Around(c.other)&^(c.next|c.other)).Count()
		}
		c.promise = int32(promise)
	}
}

// guidance is what the weights think of a move, looking further the more is at stake.
func (w *worker) guidance(c *candidate, empties int) int {
	perDisc := max(1, w.guide.PerDisc())
	depth := min(6, (empties-K[7])/K[8])
	if depth <= 0 {
		return -w.guide.Evaluate(c.next, c.other) * K[5] / perDisc
	}
	reply, _ := w.scout.Search(context.Background(), c.next, c.other, depth)
	return -reply.Value * K[6] / perDisc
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
