package review

import (
	"context"
	"math"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/player"
	"edgewise/engine/weights"
)

// An estimator judges moves by the fitted weights. It searches the move played
// and the others to the same depth, so that their values can be compared.
type estimator struct {
	*alphabeta.Searcher
	depth int
}

func newEstimator(depth int) estimator {
	depth = min(player.MaxDepth, max(1, depth))
	return estimator{alphabeta.New(weights.Fitted(), depth), depth}
}

func (e estimator) judge(ctx context.Context, v Verdict) (Verdict, error) {
	e.Forget() // or ties would depend on which moves this core judged before
	own, opposing := v.Before.Sides()
	var best alphabeta.Result
	var err error
	for depth := 1; depth <= e.depth && err == nil; depth++ {
		best, err = e.Search(ctx, own, opposing, depth)
	}
	if err != nil {
		return v, err
	}
	next, other := alphabeta.After(own, opposing, v.Move)
	reply, err := e.Search(ctx, next, other, e.depth-1)
	if err != nil {
		return v, err
	}
	v.Best, v.Score, v.Loss = v.Move, e.inDiscs(best.Value), e.inDiscs(best.Value+reply.Value)
	if v.Loss == 0 {
		return v, nil
	}
	v.Played = withoutPasses(v.Move, e.Line(ctx, next, other, e.depth-1))
	next, other = alphabeta.After(own, opposing, best.Move)
	v.Best, v.Better = best.Move, withoutPasses(best.Move, e.Line(ctx, next, other, e.depth-1))
	return v, ctx.Err() // a cancel cuts a line short
}

// inDiscs rounds a value to a tenth of a disc, and never to -0.
func (e estimator) inDiscs(value int) float64 {
	return float64(int(math.Round(10*float64(value)/float64(e.Weights.PerDisc())))) / 10
}
