package review

import (
	"context"
	"runtime"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/internal/endgame"
	"edgewise/engine/weights"
)

// A solver judges the moves of one game exactly. Going backwards, what it has
// proven of each position is part of the proof for the one before.
type solver struct {
	*endgame.Solver
	latest int // the margin last proven, for the side that moved
}

func newSolver(empties int) *solver {
	const roomForAllMoves = 2 // a table four times that for one position
	return &solver{Solver: endgame.New(weights.Fitted(), empties+roomForAllMoves, runtime.GOMAXPROCS(0))}
}

func (s *solver) judge(ctx context.Context, v Verdict) (Verdict, error) {
	if err := ctx.Err(); err != nil {
		return v, err
	}
	own, opposing := v.Before.Sides()
	next, other := alphabeta.After(own, opposing, v.Move)
	reply, err := s.Solve(ctx, next, other, s.latest, nil)
	if err != nil {
		return v, err
	}
	played := -reply.Low
	best, err := s.Solve(ctx, own, opposing, played, nil)
	if err != nil {
		return v, err
	}
	s.latest = best.Low
	v.Best, v.Score, v.Loss, v.Exact = v.Move, float64(best.Low), float64(best.Low-played), true
	if v.Loss == 0 {
		return v, nil
	}

	better, err := s.FirstLine(ctx, own, opposing, best.Low)
	if err != nil {
		return v, err
	}
	rest, err := s.FirstLine(ctx, next, other, reply.Low)
	v.Best, v.Better, v.Played = better[0], withoutPasses(better[0], better[1:]), withoutPasses(v.Move, rest)
	return v, err
}
