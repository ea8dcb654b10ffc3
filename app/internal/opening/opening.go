// Package opening makes random openings that favour neither side.
package opening

import (
	"context"
	"math"
	"math/rand/v2"

	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

// An opening is balanced if a search to each of these depths finds it within
// the tolerance, in discs, of a draw. The shallow ones turn most away cheaply.
var depths = [...]int{2, 5, 8}

const tolerance = 2

// Balanced returns the opening of a seed: one of [player.Openings] after which the
// fitted weights expect a close game. It takes some tens of milliseconds.
func Balanced(seed uint64) reversi.Game {
	dice := rand.New(rand.NewPCG(seed, 0))
	for {
		games, _ := player.Openings(context.Background(), 1, dice.Uint64()) // nothing can stop it
		if positions, _ := games[0].Positions(); balanced(positions[len(positions)-1]) {
			return games[0]
		}
	}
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
