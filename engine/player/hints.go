package player

import (
	"cmp"
	"context"
	"slices"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

// HintDepth is a depth at which [Hints] takes about a second at most.
const HintDepth = 8

// Hints values every legal move by the fitted weights, and returns them best
// first. It reports them after each depth up to the one given, and goes on to
// exact values from [PerfectEmpties] empty squares. If ctx ends first, it
// returns its last report along with the error.
func Hints(ctx context.Context, p reversi.Position, depth int, report func([]Thought)) ([]Thought, error) {
	if p.Moves() == 0 {
		return nil, nil
	}
	var hints []Thought
	for move := range p.Moves().All() {
		hints = append(hints, Thought{Move: move})
	}
	// revise replaces all the hints, or none, given how to judge the position after a move.
	revise := func(judge func(after reversi.Position, estimate float64) (Thought, error)) error {
		revised := make([]Thought, len(hints))
		for i, hint := range hints {
			reply, err := judge(unsettledAfter(p, hint.Move), 0-hint.Score)
			if err != nil {
				return err
			}
			revised[i] = reply.following(hint.Move)
		}
		slices.SortStableFunc(revised, func(a, b Thought) int { return cmp.Compare(b.Score, a.Score) })
		hints = revised
		tell(report, slices.Clone(hints))
		return nil
	}

	searcher := alphabeta.New(weights.Fitted(), depth)
	for ahead := range max(1, min(depth, emptiesOf(p))) {
		if err := revise(func(after reversi.Position, _ float64) (Thought, error) {
			reply, _, err := searchTo(ctx, searcher, after, ahead)
			return reply, err
		}); err != nil {
			return hints, err
		}
	}
	if emptiesOf(p) > PerfectEmpties {
		return hints, nil
	}
	solver := newSolver(p)
	err := revise(func(after reversi.Position, estimate float64) (Thought, error) {
		return solveFrom(ctx, solver, after, Thought{Score: estimate}, nil)
	})
	return hints, err
}

// following turns a thought on the reply to a move into one on the move itself.
func (t Thought) following(move reversi.Square) Thought {
	t.Move, t.Score = move, 0-t.Score // 0-x is never -0
	t.Depth, t.Line = t.Depth+1, append([]reversi.Square{move}, t.Line...)
	return t
}

// unsettledAfter returns the position after a legal move, with no pass made.
func unsettledAfter(p reversi.Position, move reversi.Square) reversi.Position {
	own, opposing := p.Sides()
	flips := reversi.Flips(own, opposing, move)
	return reversi.Position{Board: p.With(flips|move.Set(), p.Turn), Turn: p.Turn.Opponent()}
}

// Estimate returns the final margin that Black can expect, in about a
// millisecond: by a short search, or by perfect play from 12 empty squares.
// It suits a graph through a game.
func Estimate(p reversi.Position) float64 {
	const depth, exactEmpties = 4, 12
	think := AlphaBeta(weights.Fitted(), depth).Think
	if emptiesOf(p) <= exactEmpties {
		think = Solve
	}
	thought, _ := think(context.Background(), p, nil) // nothing can stop it
	if p.Turn == reversi.White {
		return 0 - thought.Score
	}
	return thought.Score
}
