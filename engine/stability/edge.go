package stability

import (
	"fmt"
	"iter"
	"strings"

	"edgewise/engine/reversi"
)

const (
	// EdgeLength is the number of squares on an edge. They count from 0.
	EdgeLength = 8
	// EdgeCount is the number of different edges: 3 to the power of 8.
	EdgeCount = 6561
)

// An Edge is the eight squares along one side of a board. The zero value is
// the empty edge.
type Edge struct{ black, white Mask }

// EdgeOf returns the edge with the given discs. A square in both sets is black.
func EdgeOf(black, white Mask) Edge { return Edge{black, white &^ black} }

// ParseEdge reads eight of x (black), o (white) and - (empty), in either case.
// As in board files, * and b are black, 0 and w white, and . and _ empty.
// Spaces are ignored.
func ParseEdge(text string) (Edge, error) {
	var e Edge
	text = strings.TrimSpace(text)
	symbols := []rune(strings.Join(strings.Fields(text), ""))
	for i, symbol := range symbols {
		colour, ok := reversi.ColourOf(symbol)
		if !ok {
			return Edge{}, fmt.Errorf("%.40q is not an edge: %q is not x, o or -", text, symbol)
		}
		e = e.With(i, colour)
	}
	if len(symbols) != EdgeLength {
		return Edge{}, fmt.Errorf("%.40q is not an edge: it needs 8 squares and has %d", text, len(symbols))
	}
	return e, nil
}

// Edges yields all 6,561 edges in the order of their indexes.
func Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for index := range EdgeCount {
			if !yield(EdgeAt(index)) {
				return
			}
		}
	}
}

// EdgeAt returns the edge that has an index, from 0 to EdgeCount-1.
func EdgeAt(index int) (e Edge) {
	for i := range EdgeLength {
		e = e.With(i, reversi.Colour(index%3))
		index /= 3
	}
	return e
}

// Index returns the edge as a number in base 3. Square 0 is the lowest digit;
// empty is 0, black 1 and white 2.
func (e Edge) Index() int { return int(base3[e.black]) + 2*int(base3[e.white]) }

// base3 reads the bits of a mask as digits in base 3.
var base3 = func() (values [256]uint16) {
	for mask := 1; mask < len(values); mask++ {
		values[mask] = 3*values[mask>>1] + uint16(mask&1)
	}
	return values
}()

// At returns what square i holds. Off the edge it returns Empty.
func (e Edge) At(i int) reversi.Colour {
	switch {
	case e.black.Has(i):
		return reversi.Black
	case e.white.Has(i):
		return reversi.White
	}
	return reversi.Empty
}

// Of returns the squares that hold a colour, or the empty ones.
func (e Edge) Of(c reversi.Colour) Mask { return [...]Mask{^e.Discs(), e.black, e.white}[c] }

// Discs returns the squares that hold a disc.
func (e Edge) Discs() Mask { return e.black | e.white }

// With returns the edge with square i set to a colour, flipping nothing.
func (e Edge) With(i int, c reversi.Colour) Edge { return e.painted(bit(i), c) }

func (e Edge) painted(squares Mask, c reversi.Colour) Edge {
	e.black &^= squares
	e.white &^= squares
	switch c {
	case reversi.Black:
		e.black |= squares
	case reversi.White:
		e.white |= squares
	}
	return e
}

// Reversed returns the edge as read from its other end.
func (e Edge) Reversed() Edge { return Edge{e.black.reversed(), e.white.reversed()} }

// Swapped returns the edge with its colours exchanged.
func (e Edge) Swapped() Edge { return Edge{e.white, e.black} }

// String returns the edge as "xxox-xxo".
func (e Edge) String() string { return e.Marked(0) }

// Marked returns the edge with some discs in upper case, as "XXOx-xxO".
func (e Edge) Marked(upper Mask) string {
	var text [EdgeLength]byte
	for i := range text {
		text[i] = "-xo"[e.At(i)]
		if upper.Has(i) {
			text[i] = "-XO"[e.At(i)]
		}
	}
	return string(text[:])
}
