package player

import (
	"context"
	"time"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

const (
	// PerfectEmpties is the number of empty squares from which a [Timed] player
	// and [Hints] are always exact, however long it takes: rarely half a second.
	PerfectEmpties = 18
	// hopefulEmpties is where solving is worth a try.
	hopefulEmpties = 22
)

// Timed returns the strongest player. It searches selectively with the fitted
// weights for as long as it is given, and plays the endgame perfectly.
func Timed(perMove time.Duration) Player { return timed(perMove) }

type timed time.Duration

func (t timed) Think(ctx context.Context, p reversi.Position, report func(Thought)) (Thought, error) {
	empties := emptiesOf(p)
	if empties <= PerfectEmpties || p.Over() {
		return Solve(ctx, p, report)
	}
	if p.Moves().Count() <= 1 {
		return AlphaBeta(weights.Fitted(), 6).Think(ctx, p, report) // only for the score
	}
	whole, cancel := context.WithTimeout(ctx, time.Duration(t))
	defer cancel()
	if empties > hopefulEmpties {
		return searchUntil(whole, p, report), ctx.Err()
	}
	part, cancelPart := context.WithTimeout(whole, time.Duration(t)/4)
	defer cancelPart()
	thought, err := solveFrom(whole, newSolver(p), p, searchUntil(part, p, report), report)
	if whole.Err() != nil {
		err = ctx.Err() // running out of time is no error
	}
	return thought, err
}

// searchUntil deepens a selective search until ctx ends.
func searchUntil(ctx context.Context, p reversi.Position, report func(Thought)) Thought {
	searcher := alphabeta.New(weights.Fitted(), MaxDepth)
	searcher.Selective = true
	thought, _ := deepen(ctx, searcher, p, emptiesOf(p), report)
	return thought
}
