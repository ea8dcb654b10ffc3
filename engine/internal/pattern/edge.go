package pattern

import (
	"iter"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// WideEdges is the number of different wide edges, and the size of the Edge table.
const WideEdges = 9 * stability.EdgeCount

// A WideEdge is an edge with its two X-squares. Black stands for the side to move.
type WideEdge struct {
	Edge stability.Edge
	X    [2]reversi.Colour // by square 0 and by square 7
}

// The places of a wide edge that follow its eight squares.
const (
	FirstX  = stability.EdgeLength
	SecondX = FirstX + 1
	Places  = SecondX + 1
)

// WideEdgeAt returns the wide edge that has an index in the Edge table.
func WideEdgeAt(index int) WideEdge {
	xs := index / stability.EdgeCount
	return WideEdge{stability.EdgeAt(index % stability.EdgeCount), [2]reversi.Colour{reversi.Colour(xs % 3), reversi.Colour(xs / 3)}}
}

// XSquares returns the two X-squares of a side, in the order of its squares.
func XSquares(side stability.Side) [2]reversi.Square {
	const b2, g2, b7, g7 = 9, 14, 49, 54
	return [...][2]reversi.Square{
		stability.Top: {b2, g2}, stability.Right: {g2, g7}, stability.Bottom: {b7, g7}, stability.Left: {b2, b7},
	}[side]
}

// WideEdgeOn reads a side of a board.
func WideEdgeOn(b reversi.Board, side stability.Side) WideEdge {
	xs := XSquares(side)
	return WideEdge{side.Edge(b), [2]reversi.Colour{b.At(xs[0]), b.At(xs[1])}}
}

// Index returns the entry of the Edge table.
func (w WideEdge) Index() int {
	return w.Edge.Index() + stability.EdgeCount*(int(w.X[0])+3*int(w.X[1]))
}

// Swapped returns the wide edge as the other side sees it.
func (w WideEdge) Swapped() WideEdge {
	return WideEdge{w.Edge.Swapped(), [2]reversi.Colour{w.X[0].Opponent(), w.X[1].Opponent()}}
}

// At returns what a place holds.
func (w WideEdge) At(place int) reversi.Colour {
	if place >= FirstX {
		return w.X[place-FirstX]
	}
	return w.Edge.At(place)
}

// A Kind is the name that players give a square of a wide edge.
type Kind uint8

// The kinds. An edge reads corner, C, A, B, B, A, C, corner.
const (
	Corner Kind = iota
	C
	A
	B
	X
)

func (k Kind) String() string { return [...]string{"corner", "C", "A", "B", "X"}[k] }

// KindAt returns the kind of a place.
func KindAt(place int) Kind { return [Places]Kind{Corner, C, A, B, B, A, C, Corner, X, X}[place] }

// A Role is a row of the small table: a kind of square, and how safe its disc is.
type Role struct {
	Kind  Kind
	Class stability.Class
}

// RoleCount is the number of roles.
const RoleCount = 12

// Roles lists every role that a disc can have.
var Roles = [RoleCount]Role{
	{Corner, stability.Stable},
	{C, stability.Stable}, {C, stability.SemiStable}, {C, stability.Unstable},
	{A, stability.Stable}, {A, stability.SemiStable}, {A, stability.Unstable},
	{B, stability.Stable}, {B, stability.SemiStable}, {B, stability.Unstable},
	{X, stability.SemiStable}, {X, stability.Unstable},
}

// Index returns the role's place in Roles.
func (r Role) Index() int {
	first := [...]int{Corner: 0, C: 1, A: 4, B: 7, X: 9}[r.Kind]
	return first + int(stability.Stable-r.Class)
}

// Share is how much of a disc belongs to one edge: corners and X-squares lie on two.
func (r Role) Share() float64 {
	if r.Kind == Corner || r.Kind == X {
		return 0.5
	}
	return 1
}

// A Classifier says how safe the disc on square i of an edge is.
type Classifier func(e stability.Edge, i int) stability.Class

// Discs yields the place and the role of each disc. An X-square is unstable
// while its corner is empty, and semi-stable from then on.
func (w WideEdge) Discs(classify Classifier) iter.Seq2[int, Role] {
	return func(yield func(int, Role) bool) {
		for place := range Places {
			role := Role{KindAt(place), stability.SemiStable}
			switch {
			case w.At(place) == reversi.Empty:
				continue
			case role.Kind != X:
				role.Class = classify(w.Edge, place)
			case w.Edge.At(7*(place-FirstX)) == reversi.Empty:
				role.Class = stability.Unstable
			}
			if !yield(place, role) {
				return
			}
		}
	}
}

// A Tally counts the discs in each role: those of the side to move, less its opponent's.
type Tally [RoleCount]int8

// Tallies returns the tally of every wide edge, by its index.
func Tallies(classify Classifier) []Tally {
	tallies := make([]Tally, WideEdges)
	for index := range tallies {
		edge := WideEdgeAt(index)
		for place, role := range edge.Discs(classify) {
			tallies[index][role.Index()] += int8(Sign(edge.At(place)))
		}
	}
	return tallies
}

// Worth returns the sum of the discs, given what each role is worth.
func (t *Tally) Worth(worth *[RoleCount]float64) (sum float64) {
	for role, count := range t {
		sum += float64(count) * worth[role]
	}
	return sum
}

// Sign returns 1 for Black, -1 for White and 0 for Empty.
func Sign(c reversi.Colour) int { return [...]int{reversi.Black: 1, reversi.White: -1}[c] }

// EdgeIndexes returns the entries of the Edge table for all four sides.
func EdgeIndexes(own, opposing reversi.Squares) (indexes [4]int) {
	for turn, sides := range turns(own, opposing) {
		indexes[turn] = topIndex(sides[0]) + 2*topIndex(sides[1])
	}
	return indexes
}

func topIndex(set reversi.Squares) int {
	return stability.EdgeOf(stability.Mask(set), 0).Index() + stability.EdgeCount*int(set>>9&1+3*(set>>14&1))
}
