package stability

import (
	"context"

	"edgewise/engine"
	"edgewise/engine/reversi"
)

// AlwaysExactEmpties is the number of empty squares up to which [Refine] takes
// so little time that it can run unasked.
const AlwaysExactEmpties = 10

// An Analysis is what has been proven of each disc of a position under legal
// play. It is a value: later work never changes one that was handed out.
type Analysis struct {
	Position  reversi.Position
	Stable    reversi.Squares // no continuation flips these
	Flippable reversi.Squares // each of these has a Line that flips it

	witnesses [64]string // a square a byte, so that copies share nothing that changes
	toSettle  int        // the discs that the estimate left unknown
}

// Unknown returns the discs that are proven neither stable nor flippable.
func (a Analysis) Unknown() reversi.Squares {
	return (a.Position.Black | a.Position.White) &^ a.Stable &^ a.Flippable
}

// Exact reports whether every disc is settled one way or the other.
func (a Analysis) Exact() bool { return a.Unknown() == 0 }

// Progress returns how many of the discs that [Estimate] left unknown are settled.
func (a Analysis) Progress() engine.Progress {
	return engine.Progress{Stage: "Settling discs", Done: int64(a.toSettle - a.Unknown().Count()), Total: int64(a.toSettle)}
}

// Estimate answers at once: the stable discs are those of [Quick], and the
// flippable ones are those that fall in a few random games.
func Estimate(p reversi.Position) Analysis { return newProver(p).Analysis }

// Refine settles every disc of a position, reporting the [Estimate] and then
// each advance on it. The time can grow steeply with the number of empty
// squares; if ctx ends first, it returns what is proven so far with ctx's error.
func Refine(ctx context.Context, p reversi.Position, report func(Analysis)) (Analysis, error) {
	if report == nil {
		report = func(Analysis) {}
	}
	prover := newProver(p)
	report(prover.Analysis)
	err := prover.settleAll(ctx, report)
	return prover.Analysis, err
}
