package player

import (
	"context"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

// AlphaBeta returns a player that finds the best move by the weights exactly
// depth plies ahead, a pass being a ply. It prunes nothing that could change
// the value, and does not solve endgames beyond its depth.
func AlphaBeta(w *weights.Weights, depth int) Player {
	return alphaBeta{w, min(MaxDepth, max(1, depth))}
}

type alphaBeta struct {
	weights *weights.Weights
	depth   int
}

func (a alphaBeta) Think(ctx context.Context, p reversi.Position, report func(Thought)) (Thought, error) {
	// A game has at most a pass for each move left, so more depth changes nothing.
	depth := min(a.depth, max(1, 2*emptiesOf(p)))
	return deepen(ctx, alphabeta.New(a.weights, depth), p, depth, report)
}

// deepen searches one ply deeper at a time. Each search leaves moves in the
// table that make the next one quick.
func deepen(ctx context.Context, s *alphabeta.Searcher, p reversi.Position, limit int, report func(Thought)) (Thought, error) {
	thought := firstThought(p)
	for depth := 1; depth <= limit; depth++ {
		deeper, _, err := searchTo(ctx, s, p, depth)
		if err != nil {
			return thought, err
		}
		thought = deeper
		tell(report, thought)
	}
	return thought, nil
}

// searchTo also returns the value in the units of the weights.
func searchTo(ctx context.Context, s *alphabeta.Searcher, p reversi.Position, depth int) (Thought, int, error) {
	own, opposing := p.Sides()
	best, err := s.Search(ctx, own, opposing, depth)
	if err != nil {
		return Thought{}, 0, err
	}
	thought := Thought{Move: best.Move, Scored: s.Weights.InDiscs(), Depth: depth}
	if thought.Scored {
		thought.Score = float64(best.Value) / float64(s.Weights.PerDisc())
	}
	if depth > 0 && !p.Over() {
		next, other := alphabeta.After(own, opposing, best.Move)
		thought.Line = append([]reversi.Square{best.Move}, s.Line(ctx, next, other, depth-1)...)
	}
	thought.Nodes = s.Nodes
	return thought, best.Value, nil
}
