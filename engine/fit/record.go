package fit

import (
	"context"
	"fmt"
	"iter"
	"math"
	"slices"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/internal/endgame"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
	"edgewise/internal/parallel"
	"edgewise/internal/progress"
)

const (
	// perfectEmpties is where perfect play takes over from a game.
	perfectEmpties = 12
	// trustInOutcome is low because a bare outcome is mostly luck, and the same
	// luck for every position of its game.
	trustInOutcome = 1.0 / 16
)

// A record is a game with a label on each position.
type record struct {
	own, opposing reversi.Squares // at the start
	plies         []ply           // passes included
	margin        int             // at the end, for the side that starts
	// earnest is the first ply after the last random one. Only from there on is
	// the final margin the outcome of a position.
	earnest int
	// smoothed says that the early labels mix in search values. If not, they are the bare outcome.
	smoothed bool
}

// A ply is a move, and the margin that its player could expect before making it.
type ply struct {
	move     reversi.Square
	expected float32
}

// A sample is a position in which the side to move has a move. Its margins are for that side.
type sample struct {
	own, opposing reversi.Squares
	expected      float32
	trust         float32 // how much expected counts in a fit
	outcome       int
	earnest       bool
}

func (s sample) discs() int { return (s.own | s.opposing).Count() }

func (r record) samples() iter.Seq[sample] {
	return func(yield func(sample) bool) {
		own, opposing, outcome := r.own, r.opposing, r.margin
		for i, ply := range r.plies {
			s := sample{own, opposing, ply.expected, 1, outcome, i >= r.earnest}
			if !r.smoothed && 64-s.discs() > perfectEmpties {
				s.trust = trustInOutcome
			}
			if ply.move != reversi.Pass && !yield(s) {
				return
			}
			own, opposing = alphabeta.After(own, opposing, ply.move)
			outcome = -outcome
		}
	}
}

// finish adds perfect play from the position that the record has reached, and
// expects its margin of every ply.
func (r *record) finish(ctx context.Context, solver *endgame.Solver, own, opposing reversi.Squares, guess float32) error {
	solver.Forget()
	bounds, err := solver.Solve(ctx, own, opposing, int(math.Round(float64(guess))), nil)
	if err != nil {
		return err
	}
	line, err := solver.Line(ctx, own, opposing, bounds.Low)
	r.margin = bounds.Low * signAt(len(r.plies))
	for _, move := range line {
		r.plies = append(r.plies, ply{move: move})
	}
	for i := range r.plies {
		r.plies[i].expected = float32(r.margin * signAt(i))
	}
	return err
}

// signAt is 1 at the plies of the side that starts, and -1 at the other's.
func signAt(ply int) int { return 1 - ply%2*2 }

// labelGames turns the caller's games into records, leaving out those that stop too early.
func labelGames(ctx context.Context, games []reversi.Game, counter *progress.Counter) ([]record, error) {
	records := make([]record, len(games))
	err := parallel.Do(ctx, len(games), func() parallel.Task {
		solver := endgame.New(weights.Discs(), perfectEmpties, 1)
		return func(ctx context.Context, i int) (err error) {
			if records[i], err = labelGame(ctx, solver, games[i]); err != nil {
				return fmt.Errorf("game %d: %w", i+1, err)
			}
			return counter.Add(1)
		}
	})
	return slices.DeleteFunc(records, func(r record) bool { return len(r.plies) == 0 }), err
}

func labelGame(ctx context.Context, solver *endgame.Solver, game reversi.Game) (record, error) {
	positions, err := game.Positions()
	if err != nil {
		return record{}, err
	}
	own, opposing := game.Start.Sides()
	r := record{own: own, opposing: opposing}
	for left := game.Moves; (^(own | opposing)).Count() > perfectEmpties && len(left) > 0; {
		move := reversi.Pass
		if reversi.Moves(own, opposing) != 0 {
			move, left = left[0], left[1:]
		}
		r.plies = append(r.plies, ply{move: move})
		own, opposing = alphabeta.After(own, opposing, move)
	}
	if last := positions[len(positions)-1]; !last.Over() && last.Of(reversi.Empty).Count() > perfectEmpties {
		return record{}, nil
	}
	err = r.finish(ctx, solver, own, opposing, 0)
	return r, err
}
