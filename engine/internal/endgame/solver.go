// Package endgame finds perfect play.
//
// Every search asks one question, "is the margin more than alpha?", and answers
// with a bound on the margin: a lower one above alpha, or an upper one at or
// below it. Solve narrows the bounds until they meet.
package endgame

import (
	"context"
	"sync"
	"sync/atomic"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
	"edgewise/internal/bitboard"
)

const maxMargin = 64

// A Solver keeps what it proves from one call for the next. Calls must not overlap.
type Solver struct {
	guide  *weights.Weights // only orders moves: no answer depends on it
	shared table
	main   *worker

	idleCores atomic.Int32
	nodes     atomic.Int64 // of helpers that have finished

	mutex   sync.Mutex
	spare   []*worker
	failure error // a helper's panic
}

// New returns a solver that uses some cores, with tables that suit positions of
// some empty squares. The guide should be in discs.
func New(guide *weights.Weights, empties, cores int) *Solver {
	s := &Solver{guide: guide, shared: newTable(min(21, max(6, empties-5)))}
	s.main = s.newWorker()
	s.idleCores.Store(int32(cores - 1))
	return s
}

// Forget empties the tables. On one core, the choice between equal moves then
// depends on the position alone.
func (s *Solver) Forget() {
	clear(s.shared)
	clear(s.main.private)
	s.main.scout.Forget()
}

// Nodes returns how many positions the solver has visited.
func (s *Solver) Nodes() int64 { return s.nodes.Load() + s.main.nodes }

// Bounds is what has been proven of a position: Move gets at least Low, and no
// move gets more than High.
type Bounds struct {
	Low, High int
	Move      reversi.Square
}

// Solve proves the final margin for the owner of own, who is to move, starting
// from a guess. If ctx ends first, it returns what it has proven with the error.
func (s *Solver) Solve(ctx context.Context, own, opposing reversi.Squares, guess int, report func(Bounds)) (Bounds, error) {
	bounds := Bounds{-maxMargin, maxMargin, reversi.Moves(own, opposing).First()}
	for guess &^= 1; bounds.Low < bounds.High; {
		// Margins are even, so asking about an odd number wastes nothing.
		alpha := min(max(guess, bounds.Low+2), bounds.High) - 1
		margin, move, err := s.ask(ctx, own, opposing, alpha)
		if err != nil {
			return bounds, err
		}
		if guess = margin; margin > alpha {
			bounds.Low, bounds.Move = margin, move
		} else {
			bounds.High = margin
		}
		if report != nil {
			report(bounds)
		}
	}
	return bounds, nil
}

// Line returns perfect play, passes included, from a position whose margin is known.
func (s *Solver) Line(ctx context.Context, own, opposing reversi.Squares, margin int) (line []reversi.Square, err error) {
	for ; reversi.Moves(own, opposing)|reversi.Moves(opposing, own) != 0; margin = -margin {
		move := reversi.Moves(own, opposing).First()
		if move != reversi.Pass && margin > -maxMargin {
			if _, move, err = s.ask(ctx, own, opposing, margin-1); err != nil {
				return line, err
			}
		}
		line = append(line, move)
		own, opposing = alphabeta.After(own, opposing, move)
	}
	return line, nil
}

// FirstLine is a slower [Solver.Line] that depends on the position alone, on any
// number of cores. Of equal moves it takes a corner, or else the first from a1.
func (s *Solver) FirstLine(ctx context.Context, own, opposing reversi.Squares, margin int) (line []reversi.Square, err error) {
	for ; reversi.Moves(own, opposing)|reversi.Moves(opposing, own) != 0; margin = -margin {
		move, err := s.firstMove(ctx, own, opposing, margin)
		if err != nil {
			return line, err
		}
		line = append(line, move)
		own, opposing = alphabeta.After(own, opposing, move)
	}
	return line, nil
}

func (s *Solver) firstMove(ctx context.Context, own, opposing reversi.Squares, margin int) (reversi.Square, error) {
	moves := reversi.Moves(own, opposing)
	for _, group := range [2]reversi.Squares{moves & bitboard.Corners, moves &^ bitboard.Corners} {
		for move := range group.All() {
			next, other := alphabeta.After(own, opposing, move)
			if reply, _, err := s.ask(ctx, next, other, 1-margin); err != nil || -reply >= margin {
				return move, err
			}
		}
	}
	return reversi.Pass, nil
}

// ask puts one question, and names the move if the answer is yes.
func (s *Solver) ask(ctx context.Context, own, opposing reversi.Squares, alpha int) (int, reversi.Square, error) {
	root := new(split)
	defer context.AfterFunc(ctx, func() { root.abandoned.Store(true) })()
	s.main.split = root
	margin, move := s.main.deep(own, opposing, alpha, (^(own | opposing)).Count())
	switch {
	case s.failure != nil:
		return 0, 0, s.failure
	case root.abandoned.Load():
		return 0, 0, ctx.Err()
	}
	return margin, move, nil
}
