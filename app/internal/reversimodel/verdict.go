package reversimodel

import (
	"cmp"
	"fmt"

	"edgewise/app/internal/edgeshape"
	"edgewise/engine/stability"
	"edgewise/internal/words"
)

// NoDisc stands for the index of a disc on an edge that has none.
const NoDisc = -1

// A subject is the edge in the inspector: a side of the board, or one typed in.
type subject struct {
	Edge  stability.Edge
	Side  stability.Side
	Typed bool // a typed edge has the squares of the top side
}

// A Verdict is the engine's answer about an edge. Each answer is looked up in a
// table, so none needs a job.
type Verdict struct {
	subject
	method stability.Method
}

// Stable returns the discs that the chosen method finds stable.
func (v Verdict) Stable() stability.Mask { return v.method.Stable(v.Edge) }

// Missed returns the stable discs that the three rules do not find.
func (v Verdict) Missed() stability.Mask { return v.Edge.Stable() &^ v.Edge.StableByRules() }

// Flippable returns the discs that are not stable.
func (v Verdict) Flippable() stability.Mask { return v.Edge.Discs() &^ v.Edge.Stable() }

// Marked returns the edge with its stable discs in upper case.
func (v Verdict) Marked() string { return v.Edge.Marked(v.Stable()) }

// Heading returns the verdict as a sentence, which names any method but the exact one.
func (v Verdict) Heading() string {
	title, discs := words.Capitalised(v.Side.String()), v.Edge.Discs().Count()
	if v.Typed {
		title = "Typed"
	}
	if discs == 0 {
		return title + " edge: no discs"
	}
	by := map[stability.Method]string{stability.Rules: " by the three rules", stability.Scanner: " by the scanner"}
	return fmt.Sprintf("%s edge: %d of %s stable%s", title, v.Stable().Count(), words.Counted(discs, "disc"), by[v.method])
}

// Shape names the edge's most pressing shape, and says what it threatens.
func (v Verdict) Shape() (name, danger string) {
	shape := edgeshape.Of(v.Edge, v.Side)[0]
	return shape.Kind.String(), shape.Danger
}

// reason says why a disc is stable, or how it falls.
func (v Verdict) reason(disc int) string {
	text := stability.Explain(v.Edge, v.Side, disc)
	if class := v.Edge.Class(disc); class != stability.Stable {
		return words.Capitalised(class.String()) + ": " + text
	}
	return text
}

func (v Verdict) missedByRules() string {
	var names []string
	for i := range v.Missed().All() {
		names = append(names, v.Side.Square(i).String())
	}
	switch exact := v.Edge.Stable(); {
	case names != nil:
		return fmt.Sprintf("The three rules miss %s: they find %s, not %d.",
			listed(names), words.Counted(exact.Count()-len(names), "stable disc"), exact.Count())
	case exact == 0:
		return "No disc is stable, so the three rules miss nothing."
	}
	return "The three rules miss nothing on this edge."
}

// firstOf returns the first square of the first set that has any, or NoDisc.
func firstOf(sets ...stability.Mask) int {
	for i := range cmp.Or(sets...).All() {
		return i
	}
	return NoDisc
}
