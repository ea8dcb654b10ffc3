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
	Top:    newLine(0, 1, 8),
	Right:  newLine(7, 8, 8),
	Bottom: newLine(56, 1, 8),
	Left:   newLine(0, 8, 8),
}

// Square returns the board's name for square i of the side.
func (s Side) Square(i int) reversi.Square { return sideLines[s].square(i) }

// Squares returns where on the board a set of the side's squares lies.
func (s Side) Squares(m Mask) reversi.Squares { return sideLines[s].scatter(m) }

// Mask returns those of a set of the board's squares that lie on the side.
func (s Side) Mask(set reversi.Squares) Mask { return sideLines[s].gather(set) }

// Edge reads the side off a board.
func (s Side) Edge(b reversi.Board) Edge { return Edge{s.Mask(b.Black), s.Mask(b.White)} }

// WithEdge returns the board with an edge written on the side, flipping nothing.
func (s Side) WithEdge(b reversi.Board, e Edge) reversi.Board {
	return b.With(s.Squares(allSquares), reversi.Empty).
		With(s.Squares(e.black), reversi.Black).
		With(s.Squares(e.white), reversi.White)
}
