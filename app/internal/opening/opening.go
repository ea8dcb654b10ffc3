// Package opening makes random openings that favour neither side.
package opening

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

// Plies is the length of an opening.
const Plies = 8

// An opening is balanced if a search to each of these depths finds it within
// the tolerance, in discs, of a draw. The shallow ones turn most away cheaply.
var depths = [...]int{2, 5, 8}

const tolerance = 2

// Balanced returns the opening of a seed: random moves from the usual start,
// after which the fitted weights expect a close game. It takes some tens of
// milliseconds.
func Balanced(seed uint64) reversi.Game {
	dice := rand.New(rand.NewPCG(seed, 0))
	for {
		if game, p := random(dice); balanced(p) {
			return game
		}
	}
}

func random(dice *rand.Rand) (reversi.Game, reversi.Position) {
	game, p := reversi.Game{Start: reversi.Start()}, reversi.Start()
	for range Plies { // no game is over so soon
		moves := slices.Collect(p.Moves().All())
		move := moves[dice.IntN(len(moves))]
		game.Moves = append(game.Moves, move)
		p, _ = p.Play(move)
	}
	return game, p
}

func balanced(p reversi.Position) bool {
	for _, depth := range depths {
		thought, _ := player.AlphaBeta(weights.Fitted(), depth).Think(context.Background(), p, nil) // nothing can stop it
		if math.Abs(thought.Score) > tolerance {
			return false
		}
	}
	return true
}
