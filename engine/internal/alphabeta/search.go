// Package alphabeta searches a position to a given depth.
package alphabeta

import (
	"context"
	"sync/atomic"

	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

const infinity = weights.MaxValue

// A Searcher keeps what it learns from one search for the next. It serves one goroutine.
type Searcher struct {
	Weights *weights.Weights
	// Selective prunes moves that a shallower search finds far too good or bad.
	// Values are then no longer those of the full tree. It needs weights in discs.
	Selective bool
	Nodes     int64

	table   table
	stopped *atomic.Bool
}

// New returns a Searcher whose table suits searches up to a depth.
func New(w *weights.Weights, depth int) *Searcher {
	return &Searcher{Weights: w, table: newTable(min(19, 4+3*depth/2))}
}

// Forget empties the table, so that ties between moves no longer depend on earlier searches.
func (s *Searcher) Forget() { clear(s.table) }

// A Result is the best move, which may be a pass, and its value to the side that plays it.
type Result struct {
	Move  reversi.Square
	Value int
}

// Search looks exactly depth plies ahead. A pass is a ply.
func (s *Searcher) Search(ctx context.Context, own, opposing reversi.Squares, depth int) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	stopped := new(atomic.Bool)
	defer context.AfterFunc(ctx, func() { stopped.Store(true) })()
	s.stopped = stopped
	value, move := s.search(own, opposing, depth, -infinity, infinity)
	if stopped.Load() {
		return Result{}, ctx.Err()
	}
	return Result{move, value}, nil
}

// Line returns the best moves for both sides. After Search most of them are in the table.
func (s *Searcher) Line(ctx context.Context, own, opposing reversi.Squares, depth int) (line []reversi.Square) {
	for ; depth > 0 && reversi.Moves(own, opposing)|reversi.Moves(opposing, own) != 0; depth-- {
		best, err := s.Search(ctx, own, opposing, depth)
		if err != nil {
			break
		}
		line = append(line, best.Move)
		own, opposing = After(own, opposing, best.Move)
	}
	return line
}

// After returns the sides, the new mover's first, after a legal move or a pass.
func After(own, opposing reversi.Squares, move reversi.Square) (next, other reversi.Squares) {
	if move == reversi.Pass {
		return opposing, own
	}
	flips := reversi.Flips(own, opposing, move)
	return opposing ^ flips, own | flips | move.Set()
}

// search returns the value if it lies between alpha and beta, and otherwise a
// bound on it that lies outside them.
func (s *Searcher) search(own, opposing reversi.Squares, depth, alpha, beta int) (int, reversi.Square) {
	s.Nodes++
	if depth == 0 {
		return s.Weights.Evaluate(own, opposing), reversi.Pass
	}
	moves := reversi.Moves(own, opposing)
	switch {
	case moves == 0:
		value, _ := s.search(opposing, own, depth-1, -beta, -alpha)
		return -value, reversi.Pass
	case depth == 1:
		return s.lastPly(own, opposing, moves, beta)
	case s.stopped.Load():
		return 0, reversi.Pass
	}

	known := s.table.find(own, opposing)
	if value, ok := known.settles(depth, alpha, beta); ok {
		return value, known.move
	}
	if s.Selective && beta == alpha+1 && depth >= 3 {
		if value, ok := s.probableCut(own, opposing, depth, alpha); ok {
			return value, known.move
		}
	}
	value, move := s.tryMoves(own, opposing, moves, known.move, depth, alpha, beta)
	if !s.stopped.Load() {
		s.table.store(own, opposing, depth, alpha, beta, value, move)
	}
	return value, move
}

// tryMoves searches the likeliest move in full, and only asks of each other
// whether it is better: principal variation search.
func (s *Searcher) tryMoves(own, opposing, moves reversi.Squares, first reversi.Square, depth, alpha, beta int) (int, reversi.Square) {
	var room [maxMoves]candidate
	best, bestMove := -infinity, reversi.Pass
	// The table's move often cuts off, and then the others need no ordering.
	for _, batch := range [2]reversi.Squares{moves & first.Set(), moves &^ first.Set()} {
		for _, c := range s.ordered(room[:0], own, opposing, batch, depth) {
			value := infinity
			if bestMove != reversi.Pass && beta > alpha+1 {
				value = s.reply(c, depth, alpha, alpha+1)
			}
			if value == infinity || value > alpha && value < beta {
				value = s.reply(c, depth, alpha, beta)
			}
			if value > best {
				best, bestMove, alpha = value, c.move, max(alpha, value)
			}
			if best >= beta {
				return best, bestMove
			}
		}
	}
	return best, bestMove
}

// reply returns the value of a candidate to the side that plays it.
func (s *Searcher) reply(c candidate, depth, alpha, beta int) int {
	value, _ := s.search(c.next, c.other, depth-1, -beta, -alpha)
	return -value
}

func (s *Searcher) lastPly(own, opposing, moves reversi.Squares, beta int) (int, reversi.Square) {
	best, bestMove := -infinity, reversi.Pass
	for _, group := range squaresByPromise {
		for left := moves & group; left != 0; left &= left - 1 {
			s.Nodes++
			if value := -s.Weights.Evaluate(After(own, opposing, left.First())); value > best {
				best, bestMove = value, left.First()
				if best >= beta {
					return best, bestMove
				}
			}
		}
	}
	return best, bestMove
}

// probableCut is Michael Buro's ProbCut: a deep value is rarely more than some
// discs from a shallow one.
func (s *Searcher) probableCut(own, opposing reversi.Squares, depth, alpha int) (int, bool) {
	shallow := depth/4*2 + depth%2
	margin := s.Weights.PerDisc() * (16 + depth) / 4
	static := s.Weights.Evaluate(own, opposing)
	if high := alpha + margin; static > alpha {
		value, _ := s.search(own, opposing, shallow, high, high+1)
		return alpha + 1, value > high
	}
	low := alpha - margin
	value, _ := s.search(own, opposing, shallow, low, low+1)
	return alpha, value <= low
}
