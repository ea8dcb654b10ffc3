package stability

import "edgewise/engine/reversi"

// A Side is where an edge lies on the board. Top and Bottom read from column a
// to h, Left and Right from row 1 to 8.
type Side uint8

// The sides, clockwise.
const (
	Top Side = iota
	Right
	Bottom
	Left
)

// Sides returns the four sides, clockwise from the top.
func Sides() [4]Side { return [...]Side{Top, Right, Bottom, Left} }

// String returns "top", "right", "bottom" or "left".
func (s Side) String() string { return [...]string{"top", "right", "bottom", "left"}[s] }

var sideLines = [...]line{
	Top:    {first: 0, step: 1, length: 8},
	Right:  {first: 7, step: 8, length: 8},
	Bottom: {first: 56, step: 1, length: 8},
	Left:   {first: 0, step: 8, length: 8},
}

// Square returns the board's name for square i of the side.
func (s Side) Square(i int) reversi.Square { return sideLines[s].square(i) }

// Squares returns where on the board a set of the side's squares lies.
func (s Side) Squares(m Mask) reversi.Squares { return sideLines[s].scatter(m) }

// Mask returns those of a set of the board's squares that lie on the side.
func (s Side) Mask(set reversi.Squares) Mask {
	// The multiplier moves the bit of each row of column a into the top byte.
	const columnA, toTopByte = 0x0101010101010101, 0x0102040810204080
	switch s {
	case Top:
		return Mask(set)
	case Bottom:
		return Mask(set >> 56)
	case Right:
		set >>= 7
	}
	return Mask((set & columnA) * toTopByte >> 56)
}

// Edge reads the side off a board.
func (s Side) Edge(b reversi.Board) Edge { return Edge{s.Mask(b.Black), s.Mask(b.White)} }

// WithEdge returns the board with an edge written on the side, flipping nothing.
func (s Side) WithEdge(b reversi.Board, e Edge) reversi.Board {
	return b.With(s.Squares(allSquares), reversi.Empty).
		With(s.Squares(e.black), reversi.Black).
		With(s.Squares(e.white), reversi.White)
}
