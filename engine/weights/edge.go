package weights

import (
	"slices"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A Worth is a row of the small table: what one disc is worth to its owner.
type Worth struct {
	Square string // "corner", "C", "A", "B" or "X"
	Class  stability.Class
	Value  float64 // in final discs; in Iago's points for Iago
	// Margin is half the 95% confidence interval. It is 0 for Iago, and where too
	// few games had such a disc to tell.
	Margin float64
}

// SmallTable returns the table for people at a stage. It is nil for [Squares]
// and [Discs], which know no classes.
func (w *Weights) SmallTable(stage int) []Worth { return slices.Clone(w.small[stage]) }

// An Appraisal is what an edge with its X-squares is worth. All its values are
// for Black, so that White's discs count negative.
type Appraisal struct {
	Discs []DiscValue // the edge's in order, then the X-squares'; nil if there is no small table
	Sum   float64     // of Discs, in the units of the small table
	// Value is the entry in the full edge table, which also weighs the shape of
	// the edge and whose move it is. It is in discs if the weights are.
	Value float64
}

// A DiscValue is one disc's part in an [Appraisal].
type DiscValue struct {
	At     reversi.Square
	Colour reversi.Colour
	Worth  Worth   // its row of the small table
	Value  float64 // Worth.Value, negated for White
}

// Appraise values one side of a position.
func (w *Weights) Appraise(p reversi.Position, side stability.Side) Appraisal {
	return w.appraise(pattern.WideEdgeOn(p.Board, side), side, StageOf(p.Board), p.Settled().Turn)
}

// AppraiseAfter values a side once a disc has landed on an empty square of it,
// legal or not. Only the edge changes: the X-squares and the stage stay.
func (w *Weights) AppraiseAfter(p reversi.Position, side stability.Side, move stability.EdgeMove) Appraisal {
	edge := played(pattern.WideEdgeOn(p.Board, side), move.Index, move.Colour)
	return w.appraise(edge, side, StageOf(p.Board), move.Colour.Opponent())
}

func (w *Weights) appraise(edge pattern.WideEdge, side stability.Side, stage int, turn reversi.Colour) (a Appraisal) {
	if turn == reversi.White {
		a.Value -= w.edge(stage, edge.Swapped())
	} else {
		a.Value = w.edge(stage, edge)
	}
	if w.classify == nil {
		return a
	}
	for place, role := range edge.Discs(w.classify) {
		disc := DiscValue{At: squareOf(side, place), Colour: edge.At(place), Worth: w.small[stage][role.Index()]}
		disc.Value += float64(pattern.Sign(disc.Colour)) * disc.Worth.Value // adding to 0 leaves no -0
		a.Discs = append(a.Discs, disc)
		a.Sum += disc.Value
	}
	return a
}

// EdgeValue returns what an edge is worth at a stage to Black, who is to move,
// with both X-squares empty. It is in discs if the weights are.
func (w *Weights) EdgeValue(e stability.Edge, stage int) float64 {
	return w.edge(stage, pattern.WideEdge{Edge: e})
}

// squareOf returns where a place of a wide edge lies on the board.
func squareOf(side stability.Side, place int) reversi.Square {
	if place >= pattern.FirstX {
		return pattern.XSquares(side)[place-pattern.FirstX]
	}
	return side.Square(place)
}
