package player

import (
	"context"
	"math"
	"runtime"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/internal/endgame"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

// Solve finds perfect play on all cores. Score is the final margin for the side
// that p names, with empty squares going to the winner. Twenty empty squares
// take about a second at most, and each further one about three times as long.
//
// It stops like [Player.Think], and then the thought is not Exact.
func Solve(ctx context.Context, p reversi.Position, report func(Thought)) (Thought, error) {
	guess, err := AlphaBeta(weights.Fitted(), min(10, emptiesOf(p)/2-2)).Think(ctx, p, report)
	if err != nil {
		return guess, err
	}
	return solveFrom(ctx, newSolver(p), p, guess, report)
}

func newSolver(p reversi.Position) *endgame.Solver {
	return endgame.New(weights.Fitted(), emptiesOf(p), runtime.GOMAXPROCS(0))
}

// solveFrom turns an estimate into a proof.
func solveFrom(ctx context.Context, solver *endgame.Solver, p reversi.Position, thought Thought, report func(Thought)) (Thought, error) {
	own, opposing := p.Sides()
	nodesBefore := thought.Nodes - solver.Nodes()
	bounds, err := solver.Solve(ctx, own, opposing, int(math.Round(thought.Score)), func(proven endgame.Bounds) {
		// A move proven to reach the estimate is better than one only expected to.
		if float64(proven.Low) >= thought.Score-1 {
			thought.Move, thought.Line = proven.Move, []reversi.Square{proven.Move}
		}
		thought.Score = min(float64(proven.High), max(float64(proven.Low), thought.Score))
		thought.Nodes = nodesBefore + solver.Nodes()
		tell(report, thought)
	})
	if err != nil {
		return thought, err
	}
	thought = Thought{Move: bounds.Move, Score: float64(bounds.Low), Scored: true, Exact: true, Depth: emptiesOf(p)}
	if !p.Over() {
		next, other := alphabeta.After(own, opposing, bounds.Move)
		rest, _ := solver.Line(ctx, next, other, -bounds.Low) // cut short, it is still the start of a perfect line
		thought.Line = append([]reversi.Square{bounds.Move}, rest...)
	}
	thought.Nodes = nodesBefore + solver.Nodes()
	tell(report, thought)
	return thought, nil
}
