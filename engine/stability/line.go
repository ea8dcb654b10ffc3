package stability

import "edgewise/engine/reversi"

// A line is a row, column or diagonal of the board.
type line struct{ first, step, length int }

func (l line) square(i int) reversi.Square { return reversi.Square(l.first + i*l.step) }

// scatter returns where on the board a set of the line's squares lies.
func (l line) scatter(m Mask) (set reversi.Squares) {
	for i := range m.All() {
		set |= l.square(i).Set()
	}
	return set
}
