package player

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

// A Level is an opponent for people.
type Level struct {
	Name        string
	Description string
	Player
}

// Levels returns the opponents, weakest first. It loads no weights until they
// think. Unlike other players they vary their openings from game to game.
func Levels() []Level {
	return []Level{
		{"Beginner", "Takes as many discs as it can, one move ahead.", varied{weights.Discs, 1, nil}},
		{"Casual", "Likes corners, and looks two moves ahead.", varied{weights.Squares, 2, nil}},
		{"Club", "Judges like Iago of 1982, three moves ahead.", varied{weights.Iago, 3, nil}},
		{"Strong", "Uses the fitted weights, three moves ahead.", varied{weights.Fitted, 3, nil}},
		{"Expert", "Uses the fitted weights, seven moves ahead.", varied{weights.Fitted, 7, nil}},
		{"Master", "Thinks for up to a second, and plays the ending perfectly.", varied{weights.Fitted, HintDepth, Timed(time.Second)}},
	}
}

// varied is a search with some weights to some depth. For the first three moves
// of a game it picks at random among those that this very search finds good.
type varied struct {
	weights func() *weights.Weights
	depth   int
	later   Player // takes over after those moves, if it is not nil
}

func (v varied) Think(ctx context.Context, p reversi.Position, report func(Thought)) (Thought, error) {
	const openingEmpties = 58
	switch {
	case emptiesOf(p) >= openingEmpties && p.Moves() != 0:
		good, err := v.goodMoves(ctx, p)
		if err != nil {
			return firstThought(p), err
		}
		return good[rand.IntN(len(good))], nil
	case v.later != nil:
		return v.later.Think(ctx, p, report)
	}
	return AlphaBeta(v.weights(), v.depth).Think(ctx, p, report)
}

// goodMoves returns the moves within a disc of the best. Weights that are not in
// discs have no such measure, and give those as good as the second best.
func (v varied) goodMoves(ctx context.Context, p reversi.Position) ([]Thought, error) {
	searcher := alphabeta.New(v.weights(), v.depth)
	var moves []Thought
	var values [64]int
	for move := range p.Moves().All() {
		reply, value, err := searchTo(ctx, searcher, unsettledAfter(p, move), v.depth-1)
		if err != nil {
			return nil, err
		}
		moves, values[move] = append(moves, reply.following(move)), -value
	}
	slices.SortFunc(moves, func(a, b Thought) int { return cmp.Compare(values[b.Move], values[a.Move]) })
	least := values[moves[0].Move] - v.weights().PerDisc()
	if !v.weights().InDiscs() {
		least = values[moves[min(1, len(moves)-1)].Move]
	}
	return slices.DeleteFunc(moves, func(t Thought) bool { return values[t.Move] < least }), nil
}
