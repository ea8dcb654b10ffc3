package reversipanel

import (
	"fmt"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// An edgeFate is how a game settled one edge. A colour has won an edge once
// five of its discs there are stable, since nothing can undo that majority.
type edgeFate struct {
	decided bool
	winner  reversi.Colour // Empty if it is shared four to four, or not decided
	move    int            // that decided it
	began   int            // the move that gave the winner a first stable disc there
}

func stableOf(edge stability.Edge, colour reversi.Colour) int {
	return (edge.Stable() & edge.Of(colour)).Count()
}

func (r *record) fateOf(side stability.Side) edgeFate {
	const half = stability.EdgeLength / 2
	for move, position := range r.positions {
		edge := side.Edge(position.Board)
		black, white := stableOf(edge, reversi.Black), stableOf(edge, reversi.White)
		switch {
		case black > half:
			return edgeFate{true, reversi.Black, move, r.firstStable(side, reversi.Black)}
		case white > half:
			return edgeFate{true, reversi.White, move, r.firstStable(side, reversi.White)}
		case black == half && white == half:
			return edgeFate{decided: true, move: move}
		}
	}
	return edgeFate{}
}

func (r *record) firstStable(side stability.Side, colour reversi.Colour) (move int) {
	for stableOf(side.Edge(r.positions[move].Board), colour) == 0 {
		move++
	}
	return move
}

// tellFate says when an edge was decided.
func (r *record) tellFate(side stability.Side) string {
	fate, last := r.fateOf(side), r.positions[len(r.Moves)]
	edge := side.Edge(last.Board)
	switch {
	case !fate.decided && last.Over():
		return fmt.Sprintf("The %v edge was never decided: the game ended with %d black and %d white discs on it.",
			side, edge.Of(reversi.Black).Count(), edge.Of(reversi.White).Count())
	case !fate.decided:
		return fmt.Sprintf("The %v edge is not decided yet. Five stable discs win it, and after the last move Black has %d and White %d.",
			side, stableOf(edge, reversi.Black), stableOf(edge, reversi.White))
	case fate.winner == reversi.Empty:
		return fmt.Sprintf("The %v edge was shared four to four %s.", side, r.when(fate.move))
	}
	text := fmt.Sprintf("%v lost the %v edge %s, when %v had %d stable discs there.", fate.winner.Opponent(), side,
		r.when(fate.move), fate.winner, stableOf(side.Edge(r.positions[fate.move].Board), fate.winner))
	if fate.began < fate.move {
		text += fmt.Sprintf(" The first came %s.", r.when(fate.began))
	}
	return text
}

func (r *record) when(move int) string {
	if move == 0 {
		return "before the first move"
	}
	return fmt.Sprintf("at move %d (%v)", move, r.Moves[move-1])
}
