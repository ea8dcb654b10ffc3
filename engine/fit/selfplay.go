package fit

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/internal/endgame"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
	"edgewise/internal/parallel"
	"edgewise/internal/progress"
)

const (
	selfPlayDepth = 3
	// hindsight is the share of a label that comes from the next position's label;
	// the rest is the position's own search value. This is the lambda of
	// temporal-difference learning: it takes much of the luck out of an outcome.
	hindsight = 0.8
)

// selfPlay plays the games numbered from first up to end. Each depends only on
// the weights, the seed and its number.
func selfPlay(ctx context.Context, w *weights.Weights, seed uint64, first, end int, counter *progress.Counter) ([]record, error) {
	records := make([]record, end-first)
	err := parallel.Do(ctx, len(records), func() parallel.Task {
		guide := w
		if !guide.InDiscs() {
			guide = weights.Discs()
		}
		table := gameTable{w, alphabeta.New(w, selfPlayDepth), endgame.New(guide, perfectEmpties, 1)}
		return func(ctx context.Context, i int) (err error) {
			records[i], err = table.play(ctx, rand.New(rand.NewPCG(seed, uint64(first+i))))
			return cmp.Or(err, counter.Add(1))
		}
	})
	return records, err
}

// A gameTable is what one goroutine needs to play games.
type gameTable struct {
	weights  *weights.Weights
	searcher *alphabeta.Searcher
	solver   *endgame.Solver
}

// play opens with 2 to 13 random moves. Half the games have one more later on,
// so that the weights also learn what a bad move costs.
func (t gameTable) play(ctx context.Context, random *rand.Rand) (record, error) {
	opening, slip := 2+random.IntN(12), random.IntN(2*(60-perfectEmpties))
	isRandom := func(ply int) bool { return ply < opening || ply == slip }

	t.searcher.Forget()
	own, opposing := reversi.Start().Sides()
	r := record{own: own, opposing: opposing, plies: make([]ply, 0, 64)}
	var searched []float32
	for (^(own | opposing)).Count() > perfectEmpties && reversi.Moves(own, opposing)|reversi.Moves(opposing, own) != 0 {
		best, err := t.searcher.Search(ctx, own, opposing, selfPlayDepth)
		if err != nil {
			return r, err
		}
		if best.Move != reversi.Pass && isRandom(len(r.plies)) {
			moves := slices.Collect(reversi.Moves(own, opposing).All())
			best.Move, r.earnest = moves[random.IntN(len(moves))], len(r.plies)+1
		}
		r.plies = append(r.plies, ply{move: best.Move})
		searched = append(searched, float32(best.Value)/float32(max(1, t.weights.PerDisc())))
		own, opposing = alphabeta.After(own, opposing, best.Move)
	}
	if !t.weights.InDiscs() {
		err := r.finish(ctx, t.solver, own, opposing, 0)
		return r, err
	}
	err := r.finish(ctx, t.solver, own, opposing, -searched[len(searched)-1])
	r.smoothed = true
	next := float32(r.margin * signAt(len(searched)))
	for i, value := range slices.Backward(searched) {
		if !isRandom(i) {
			value += hindsight * (-next - value)
		}
		r.plies[i].expected, next = value, value
	}
	return r, err
}
