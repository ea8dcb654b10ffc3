package player

import (
	"context"
	"math/rand/v2"
	"time"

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
	searching := func(load func() *weights.Weights, depth int) Player {
		return varied(func() Player { return AlphaBeta(load(), depth) })
	}
	return []Level{
		{"Beginner", "Takes as many discs as it can.", searching(weights.Discs, 1)},
		{"Casual", "Likes corners, and looks two moves ahead.", searching(weights.Squares, 2)},
		{"Club", "Judges like Iago of 1982, three moves ahead.", searching(weights.Iago, 3)},
		{"Strong", "Uses the fitted weights, three moves ahead.", searching(weights.Fitted, 3)},
		{"Expert", "Uses the fitted weights, seven moves ahead.", searching(weights.Fitted, 7)},
		{"Master", "Thinks for a second, and plays the ending perfectly.", varied(func() Player { return Timed(time.Second) })},
	}
}

// varied is a player that, while few discs are down, makes any move at all that
// the fitted weights think about as good as the best.
type varied func() Player

func (v varied) Think(ctx context.Context, p reversi.Position, report func(Thought)) (Thought, error) {
	const openingEmpties, depth, tolerance = 58, 6, 1.0
	if emptiesOf(p) < openingEmpties || p.Moves() == 0 {
		return v().Think(ctx, p, report)
	}
	hints, err := Hints(ctx, p, depth, nil)
	if err != nil {
		return firstThought(p), err
	}
	good := 1
	for good < len(hints) && hints[good].Score >= hints[0].Score-tolerance {
		good++
	}
	return hints[rand.IntN(good)], nil
}
