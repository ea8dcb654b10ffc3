// Package player chooses moves in Reversi: by alpha-beta search with some
// weights, by Monte Carlo tree search, or by solving the endgame. It also plays
// matches between players.
package player

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

// A Thought is a move and what is known of it.
type Thought struct {
	Move reversi.Square // Pass if there is no move, as in a finished game
	// Score is the final margin that the side to move can expect, if Scored.
	Score  float64
	Scored bool
	Exact  bool             // Score is proven by perfect play
	Depth  int              // plies searched; the empty squares, once solved
	Line   []reversi.Square // the play expected of both sides, from Move on, with passes
	Nodes  int64
}

// A Player chooses moves. The players of this package keep nothing from one
// move to the next, and may think about several positions at once.
type Player interface {
	// Think returns a move for the side that p names, which may have to pass. It
	// reports its best move from time to time. If ctx ends first, it returns the
	// best legal move so far along with ctx's error.
	Think(ctx context.Context, p reversi.Position, report func(Thought)) (Thought, error)
}

// Limits on what a spec may ask for.
const (
	MaxDepth    = 60
	MaxPlayouts = 10_000_000
)

// Parse returns the player of a spec: "WEIGHTS:DEPTH" such as "fitted:6" or
// "my.json:4", "montecarlo:PLAYOUTS", "random", or the name of one of [Levels].
// The seed is for players that use chance.
func Parse(spec string, seed uint64) (Player, error) {
	if spec == "random" {
		return Random(seed), nil
	}
	var levels []string
	for _, level := range Levels() {
		if strings.EqualFold(spec, level.Name) {
			return level.Player, nil
		}
		levels = append(levels, strings.ToLower(level.Name))
	}
	colon := strings.LastIndexByte(spec, ':')
	if colon <= 0 {
		return nil, fmt.Errorf("%q is not a player: give WEIGHTS:DEPTH (such as fitted:6), montecarlo:PLAYOUTS, random, or a level (%s)",
			spec, strings.Join(levels, ", "))
	}
	name := spec[:colon]
	number, err := strconv.Atoi(spec[colon+1:])
	if name == "montecarlo" {
		if err != nil || number < 1 || number > MaxPlayouts {
			return nil, fmt.Errorf("%q: the playouts must be a whole number from 1 to %d", spec, MaxPlayouts)
		}
		return MonteCarlo(number, seed), nil
	}
	if err != nil || number < 1 || number > MaxDepth {
		return nil, fmt.Errorf("%q: the depth must be a whole number from 1 to %d", spec, MaxDepth)
	}
	w, err := weights.Open(name)
	if err != nil {
		return nil, err
	}
	return AlphaBeta(w, number), nil
}

// firstThought is the answer before any thinking: some legal move.
func firstThought(p reversi.Position) Thought {
	return Thought{Move: reversi.Moves(p.Sides()).First()}
}

// tell passes on a report, if anyone is listening.
func tell[P any](report func(P), latest P) {
	if report != nil {
		report(latest)
	}
}

func emptiesOf(p reversi.Position) int { return p.Of(reversi.Empty).Count() }
