package fit

import (
	"context"
	"errors"
	"fmt"
	"math"

	"edgewise/engine"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
	"edgewise/internal/progress"
)

// Accuracy says how well weights predict the final margins of games.
type Accuracy struct {
	Positions int
	RMSE      float64 // the root of the mean squared error, in discs
}

// A Report is the accuracy of weights over whole games, and at each stage.
type Report struct {
	Accuracy
	Games  int // that were finished, and so counted
	Stages [weights.Stages]Accuracy
}

// Test compares the value of every position of the finished games with the
// margin by which the game ended. Weights that are not in discs are first given
// the scale that suits these very games best, at each stage.
func Test(ctx context.Context, w *weights.Weights, games []reversi.Game, report func(engine.Progress)) (Report, error) {
	var result Report
	var stages [weights.Stages]errorSums
	counter := progress.New(ctx, report).Counter("Testing", len(games), 1)
	for i, game := range games {
		finished, err := visitOutcomes(game, func(p reversi.Position, margin int) {
			stages[weights.StageOf(p.Board)].add(w.Value(p), float64(margin))
		})
		if err != nil {
			return Report{}, fmt.Errorf("game %d: %w", i+1, err)
		}
		if finished {
			result.Games++
		}
		if err := counter.Add(1); err != nil {
			return Report{}, err
		}
	}
	if result.Games == 0 {
		return Report{}, errors.New("there is no finished game to test on")
	}
	total := 0.0
	for stage, sums := range stages {
		squares := sums.squaredError(!w.InDiscs())
		result.Stages[stage] = Accuracy{sums.count, math.Sqrt(squares / float64(max(1, sums.count)))}
		result.Positions += sums.count
		total += squares
	}
	result.RMSE = math.Sqrt(total / float64(result.Positions))
	return result, nil
}

// visitOutcomes visits each position of a finished game but the last, with Black's final margin.
func visitOutcomes(game reversi.Game, visit func(p reversi.Position, margin int)) (finished bool, err error) {
	positions, err := game.Positions()
	last := len(positions) - 1
	if err != nil || last == 0 || !positions[last].Over() {
		return false, err
	}
	black, white := positions[last].Score()
	for _, p := range positions[:last] {
		visit(p, black-white)
	}
	return true, nil
}

// errorSums gathers the products of values (v) and margins (m).
type errorSums struct {
	count      int
	vv, vm, mm float64
}

func (s *errorSums) add(value, margin float64) {
	s.count++
	s.vv += value * value
	s.vm += value * margin
	s.mm += margin * margin
}

func (s *errorSums) squaredError(bestScale bool) float64 {
	scale := 1.0
	if bestScale && s.vv > 0 {
		scale = s.vm / s.vv
	}
	return max(0, scale*scale*s.vv-2*scale*s.vm+s.mm)
}
