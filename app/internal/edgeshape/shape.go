// Package edgeshape names the shapes that players see on an edge, and says what
// each one threatens.
package edgeshape

import (
	"cmp"
	"slices"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A Kind is what players call a shape.
type Kind uint8

// The kinds, most pressing first. The first six are whole edges.
const (
	Empty        Kind = iota // --------
	Full                     // xxooxxxo
	Balanced                 // -xxxxxx- or --xxxx--
	Unbalanced               // -xxxxx--
	Pair                     // --x--x--
	Open                     // discs on the middle four squares alone, in none of the other shapes
	CornerAttack             // -oox: a corner can be taken along the edge
	Wedge                    // xoox: a run between two opposing discs
	OddGap                   // x-x
	Weak                     // -xx-: a run from the C-square of an empty corner
	Corner                   // xxx: a run from a corner
	EvenGap                  // x--x
)

// String returns a name such as "Unbalanced edge".
func (k Kind) String() string {
	return [...]string{
		"Empty edge", "Full edge", "Balanced edge", "Unbalanced edge", "Pair", "Open edge",
		"Corner attack", "Wedge", "Odd gap", "Weak edge", "Corner", "Even gap",
	}[k]
}

// A Shape is a whole edge, or a part of one, that has a name.
type Shape struct {
	Kind    Kind
	Owner   reversi.Colour // the attacker, in a corner attack; Empty for an empty, full or open edge
	Squares stability.Mask // its discs; for a gap its empty squares, and for an attack the corner
	Danger  string         // a sentence or two, true of play along the edge
}

// Of returns the shapes on an edge, most pressing first. There is always at
// least one. The side only names the squares in the sentences.
func Of(e stability.Edge, side stability.Side) []Shape {
	r := reader{e, side}
	if whole, ok := r.whole(); ok {
		return []Shape{whole}
	}
	var shapes []Shape
	for _, part := range runsOf(e) {
		shapes = append(shapes, r.shapesOf(part)...)
	}
	if shapes == nil {
		return []Shape{{Open, reversi.Empty, e.Discs(), "No disc is on a corner or a C-square, so neither corner can be taken along the edge yet."}}
	}
	slices.SortStableFunc(shapes, func(a, b Shape) int { return cmp.Compare(a.Kind, b.Kind) })
	return shapes
}

const lastSquare = stability.EdgeLength - 1

// A run is a longest stretch of one colour, or of empty squares.
type run struct {
	colour      reversi.Colour
	first, last int
}

func runAt(e stability.Edge, i int) run {
	r := run{e.At(i), i, i}
	for r.first > 0 && e.At(r.first-1) == r.colour {
		r.first--
	}
	for r.last < lastSquare && e.At(r.last+1) == r.colour {
		r.last++
	}
	return r
}

func runsOf(e stability.Edge) (runs []run) {
	for i := 0; i <= lastSquare; i = runs[len(runs)-1].last + 1 {
		runs = append(runs, runAt(e, i))
	}
	return runs
}

func (r run) length() int { return r.last - r.first + 1 }

func (r run) squares() stability.Mask { return stability.Mask((1<<r.length() - 1) << r.first) }
