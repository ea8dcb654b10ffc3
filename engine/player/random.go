package player

import (
	"context"
	"math/rand/v2"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/reversi"
)

// Random returns a player to whom all legal moves are alike. With one seed it
// always makes the same move in the same position.
func Random(seed uint64) Player { return random(seed) }

type random uint64

func (r random) Think(_ context.Context, p reversi.Position, _ func(Thought)) (Thought, error) {
	return Thought{Move: anyOf(reversi.Moves(p.Sides()), diceFor(uint64(r), p))}, nil
}

func diceFor(seed uint64, p reversi.Position) *rand.Rand {
	return rand.New(rand.NewPCG(seed, alphabeta.Hash(p.Sides())))
}

// anyOf returns a square of the set, or Pass if it is empty.
func anyOf(moves reversi.Squares, dice *rand.Rand) reversi.Square {
	for range dice.IntN(max(1, moves.Count())) {
		moves &= moves - 1
	}
	return moves.First()
}
