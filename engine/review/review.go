// Package review says what each move of a game lost, and what an edge had to
// do with it.
package review

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"edgewise/engine/reversi"
	"edgewise/internal/parallel"
)

// Options say how hard a review works. The zero value is instant and rough.
type Options struct {
	// ExactFrom is the most empty squares with which a move is solved. Each
	// further one takes two or three times as long.
	ExactFrom int
	// Depth is how many plies ahead the earlier moves are searched: at least 1.
	Depth int
}

// DefaultOptions returns the options with which a game takes a few seconds.
func DefaultOptions() Options { return Options{ExactFrom: 20, Depth: 8} }

// A Verdict is what a review found of one move.
type Verdict struct {
	Ply    int              // from 1; passes are not counted
	Before reversi.Position // its Turn is the colour that moved
	Move   reversi.Square
	Best   reversi.Square // Move itself, if it lost nothing

	// Score is the final margin for the colour that moved, with best play from
	// Before, and Loss is how much of it Move gave up. Unless Exact, they are
	// estimates, to a tenth of a disc.
	Score, Loss float64
	Exact       bool

	// Better and Played are best play from Before, starting with Best and with
	// Move. They leave out passes, run to the end of the game if Exact, and are
	// nil if the move lost nothing.
	Better, Played []reversi.Square
	// Reason is a sentence on the edge that explains the loss, if one does.
	Reason string
}

// A Review holds the verdicts on the last moves of a game, or on all of them,
// in the order of play. Once reported or returned it never changes.
type Review []Verdict

// leastMistake is the least that a move can lose by an exact count. A smaller
// estimate is mostly noise.
const leastMistake = 2

// Mistakes returns the moves that lost two discs or more, worst first.
func (r Review) Mistakes() []Verdict {
	mistakes := slices.DeleteFunc(slices.Clone(r), func(v Verdict) bool { return v.Loss < leastMistake })
	slices.SortStableFunc(mistakes, func(a, b Verdict) int { return cmp.Compare(b.Loss, a.Loss) })
	return mistakes
}

// Game reviews a game on all cores, from its last move back, and reports all
// that is done whenever that grows. The game may be unfinished or set up. The
// same game and options always give the same review.
//
// If ctx ends first, Game returns what is done along with ctx's error. A game
// with an illegal move is reviewed up to it, and the error names the move.
func Game(ctx context.Context, game reversi.Game, options Options, report func(Review)) (Review, error) {
	positions, illegal := game.Positions()
	sheet := &sheet{verdicts: make(Review, len(positions)-1), report: report}
	sheet.first = len(sheet.verdicts)
	unjudged := func(i int) Verdict {
		return Verdict{Ply: i + 1, Before: positions[i].Settled(), Move: game.Moves[i]}
	}

	// Every move fills a square, so the moves to estimate are the first ones.
	empties := game.Start.Of(reversi.Empty).Count()
	estimated := min(len(sheet.verdicts), max(0, empties-max(0, options.ExactFrom)))
	if estimated < len(sheet.verdicts) {
		solver := newSolver(empties - estimated)
		for i := len(sheet.verdicts) - 1; i >= estimated; i-- {
			if err := sheet.enter(solver.judge(ctx, unjudged(i))); err != nil {
				return sheet.done(), err
			}
		}
	}
	err := parallel.Do(ctx, estimated, func() parallel.Task {
		estimator := newEstimator(options.Depth)
		return func(ctx context.Context, fromLast int) error {
			return sheet.enter(estimator.judge(ctx, unjudged(estimated-1-fromLast)))
		}
	})
	return sheet.done(), cmp.Or(err, illegal)
}

// A sheet collects verdicts, which may come out of order.
type sheet struct {
	mutex    sync.Mutex
	verdicts Review
	first    int // all from here on are done
	report   func(Review)
}

func (s *sheet) done() Review { return s.verdicts[s.first:] }

// enter adds a verdict, unless judging it failed.
func (s *sheet) enter(v Verdict, err error) error {
	if err != nil {
		return err
	}
	v.Reason = reason(v)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.verdicts[v.Ply-1] = v
	for s.first > 0 && s.verdicts[s.first-1].Ply != 0 {
		if s.first--; s.report != nil {
			s.report(s.done())
		}
	}
	return nil
}

// withoutPasses returns a line that starts with a move, as a game would list it.
func withoutPasses(first reversi.Square, rest []reversi.Square) []reversi.Square {
	return slices.DeleteFunc(slices.Insert(rest, 0, first), func(s reversi.Square) bool { return s == reversi.Pass })
}
