// Package weights says what an edge and a position of Reversi are worth.
//
// Five sets of weights are built in. [Fitted] and [Stable] were learnt from
// self-play; [Iago], [Squares] and [Discs] are the classic baselines. Others,
// made by package fit, are read by [Open] and [Parse].
package weights

import (
	"edgewise/engine/internal/pattern"
	"edgewise/engine/internal/weightfile"
	"edgewise/engine/reversi"
)

// A game falls into stages of ten moves, counted from 0.
const (
	Stages     = pattern.Stages
	StageMoves = pattern.StageMoves
)

// StageOf returns the stage of the game that a board has reached.
func StageOf(b reversi.Board) int { return pattern.Stage((b.Black | b.White).Count()) }

// Weights are a way to judge positions. They never change, and are safe to share.
type Weights struct {
	name    string
	perDisc int // units of value in a final disc; 0 if values are not in discs

	// judge values an unfinished position, given how many moves each side has.
	judge func(own, opposing reversi.Squares, ownMoves, opposingMoves int) int
	// edge values a wide edge for the side to move.
	edge func(stage int, edge pattern.WideEdge) float64

	small    [Stages][]Worth // nil for weights that know no classes
	classify pattern.Classifier
	grid     *[64]int                // for weights that go by squares alone
	file     *weightfile.File        // for weights that come from one
	tables   *[Stages]pattern.Values // likewise
	origin   weightfile.Origin
}

// Name returns a name such as "iago", or the name of the file.
func (w *Weights) Name() string { return w.name }

// InDiscs reports whether the values predict the final margin, in discs.
func (w *Weights) InDiscs() bool { return w.perDisc != 0 }

// PerDisc returns how many units of [Weights.Evaluate] make one disc, or 0 if
// the weights have no such scale.
func (w *Weights) PerDisc() int { return w.perDisc }

// MaxValue is more than any position is worth under any weights.
const MaxValue = 1 << 30

// won puts a finished game beyond every value of weights that are not in discs.
const won = MaxValue / 2

// Evaluate returns what a position is worth to the owner of own, who is to
// move. A finished game is worth its margin if the weights are in discs; if
// not, a win is worth more than any unfinished position.
func (w *Weights) Evaluate(own, opposing reversi.Squares) int {
	ownMoves, opposingMoves := reversi.Moves(own, opposing), reversi.Moves(opposing, own)
	if ownMoves|opposingMoves != 0 {
		return w.judge(own, opposing, ownMoves.Count(), opposingMoves.Count())
	}
	ownScore, opposingScore := reversi.Board{Black: own, White: opposing}.Score()
	switch margin := ownScore - opposingScore; {
	case w.InDiscs():
		return margin * w.perDisc
	case margin > 0:
		return won + margin
	case margin < 0:
		return -won + margin
	}
	return 0
}

// Value returns what a position is worth to Black, with no search: in discs if
// the weights are, and otherwise in their own units.
func (w *Weights) Value(p reversi.Position) float64 {
	value := w.Evaluate(p.Sides())
	if p.Turn == reversi.White {
		value = -value
	}
	return float64(value) / float64(max(1, w.perDisc))
}
