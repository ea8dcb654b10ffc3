package reversimodel

import (
	"fmt"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A Fate is how a game settled one edge. A colour has won an edge once
// five of its discs there are stable, since nothing can undo that majority.
type Fate struct {
	Decided bool
	winner  reversi.Colour // Empty if it is shared four to four, or not decided
	Move    int            // that decided it
	began   int            // the move that gave the winner a first stable disc there
}

func stableOf(edge stability.Edge, colour reversi.Colour) int {
	return (edge.Stable() & edge.Of(colour)).Count()
}

// FateOf returns how the game settled an edge.
func (r *record) FateOf(side stability.Side) Fate {
	const half = stability.EdgeLength / 2
	for move, position := range r.positions {
		edge := side.Edge(position.Board)
		black, white := stableOf(edge, reversi.Black), stableOf(edge, reversi.White)
		switch {
		case black > half:
			return Fate{true, reversi.Black, move, r.firstStable(side, reversi.Black)}
		case white > half:
			return Fate{true, reversi.White, move, r.firstStable(side, reversi.White)}
		case black == half && white == half:
			return Fate{Decided: true, Move: move}
		}
	}
	return Fate{}
}

func (r *record) firstStable(side stability.Side, colour reversi.Colour) (move int) {
	for stableOf(side.Edge(r.positions[move].Board), colour) == 0 {
		move++
	}
	return move
}

// TellFate says when an edge was decided.
func (r *record) TellFate(side stability.Side) string {
	fate, last := r.FateOf(side), r.positions[len(r.Moves)]
	edge := side.Edge(last.Board)
	switch {
	case len(r.Moves) == 0:
		return "No moves yet. Play some, or open or paste a game, to see when each edge was decided."
	case !fate.Decided && last.Over():
		return fmt.Sprintf("The %v edge was never decided: the game ended with %d black and %d white discs on it.",
			side, edge.Of(reversi.Black).Count(), edge.Of(reversi.White).Count())
	case !fate.Decided:
		return fmt.Sprintf("The %v edge is not decided yet: after the last move Black has %d stable there and White %d.",
			side, stableOf(edge, reversi.Black), stableOf(edge, reversi.White))
	case fate.winner == reversi.Empty:
		return fmt.Sprintf("The %v edge was shared four to four %s.", side, r.when(fate.Move))
	}
	text := fmt.Sprintf("%v lost the %v edge %s, when %v had %d stable discs there.", fate.winner.Opponent(), side,
		r.when(fate.Move), fate.winner, stableOf(side.Edge(r.positions[fate.Move].Board), fate.winner))
	if fate.began < fate.Move {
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
