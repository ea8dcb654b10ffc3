package endgame

import (
	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/reversi"
)

// The fewest empty squares at which each technique pays for itself.
const (
	deepEmpties   = 6  // a table, and moves ordered by the replies that they leave
	sharedEmpties = 11 // the large table, which is too slow for small searches
	guideEmpties  = 12 // the weights help to order moves
	splitEmpties  = 14 // other cores help
)

// A worker is one goroutine's part of a solver.
type worker struct {
	*Solver
	private table // small enough to stay in the core's cache
	scout   *alphabeta.Searcher
	edges   *edgeTable
	split   *split // the nearest above the position in hand
	nodes   int64
}

func (s *Solver) newWorker() *worker {
	return &worker{Solver: s, private: newTable(min(12, s.shared.bits()+1)), scout: alphabeta.New(s.guide, 4), edges: stableEdges()}
}

// margin answers the question for any position.
func (w *worker) margin(own, opposing reversi.Squares, alpha, empties int) int {
	if empties < deepEmpties {
		return w.shallow(own, opposing, alpha, empties, oddQuarters(^(own | opposing)))
	}
	margin, _ := w.deep(own, opposing, alpha, empties)
	return margin
}

// deep also returns the move that proves a margin above alpha. Once the search
// is abandoned its answers mean nothing, and none is stored.
func (w *worker) deep(own, opposing reversi.Squares, alpha, empties int) (int, reversi.Square) {
	w.nodes++
	if most := w.ceiling(own, opposing, alpha, empties); most <= alpha {
		return most, reversi.Pass
	}
	moves := reversi.Moves(own, opposing)
	if moves == 0 {
		if reversi.Moves(opposing, own) == 0 {
			return finalMargin(own, opposing), reversi.Pass
		}
		return -w.margin(opposing, own, -alpha-1, empties), reversi.Pass
	}

	place := w.tableFor(empties).place(own, opposing)
	known := place.load()
	switch {
	case known.Low > alpha:
		return known.Low, known.Move
	case known.High <= alpha:
		return known.High, reversi.Pass
	}

	margin, move := w.tryMoves(own, opposing, moves, known.Move, alpha, empties)
	if empties >= sharedEmpties && w.split.isAbandoned() {
		return 0, reversi.Pass
	}
	if margin > alpha {
		known.Low, known.Move = margin, move
	} else {
		known.High = margin
	}
	place.store(known, empties)
	return margin, move
}

func (w *worker) tableFor(empties int) table {
	if empties >= sharedEmpties {
		return w.shared
	}
	return w.private
}

func (w *worker) tryMoves(own, opposing, moves reversi.Squares, first reversi.Square, alpha, empties int) (int, reversi.Square) {
	var room [16]candidate
	list := candidates(room[:0], own, opposing, moves)
	if empties > sharedEmpties {
		if w.split.isAbandoned() {
			return 0, reversi.Pass
		}
		// A move whose result is in the table may answer with no search at all.
		for i := range list {
			if least := -w.shared.place(list[i].next, list[i].other).load().High; least > alpha {
				return least, list[i].move
			}
		}
	}
	if len(list) > 1 {
		w.rank(list, first, empties)
	}

	best := -maxMargin
	for i := range list {
		if i == 1 && empties >= splitEmpties {
			return w.shareOut(list[1:], best, alpha, empties)
		}
		c := takeBest(list[i:])
		if best = max(best, -w.margin(c.next, c.other, -alpha-1, empties-1)); best > alpha {
			return best, c.move
		}
	}
	return best, reversi.Pass
}

// finalMargin scores a finished game.
func finalMargin(own, opposing reversi.Squares) int {
	ownScore, opposingScore := reversi.Board{Black: own, White: opposing}.Score()
	return ownScore - opposingScore
}
