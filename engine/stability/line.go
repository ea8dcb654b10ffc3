package stability

import "edgewise/engine/reversi"

// A line is a row, column or diagonal of the board.
type line struct {
	first, step, length int

	// Multiplying the line's squares by packer lays them side by side, from bit shift up.
	squares, packer reversi.Squares
	shift           uint
}

func newLine(first, step, length int) line {
	l := line{first: first, step: step, length: length, packer: 0x0101010101010101, shift: 56 + uint(first%8)}
	if step == 8 {
		l.packer, l.shift = 0x0102040810204080>>first, 56
	}
	l.squares = l.scatter(bit(length) - 1)
	return l
}

func (l *line) square(i int) reversi.Square { return reversi.Square(l.first + i*l.step) }

// gather returns those of a set of the board's squares that lie on the line.
func (l *line) gather(set reversi.Squares) Mask {
	return Mask((set & l.squares) * l.packer >> (l.shift & 63))
}

// scatter returns where on the board a set of the line's squares lies.
func (l *line) scatter(m Mask) (set reversi.Squares) {
	for i := range m.All() {
		set |= l.square(i).Set()
	}
	return set
}

// boardLines are the 38 lines long enough to flip a disc. All but the columns
// run from left to right.
var boardLines = func() (lines [38]line) {
	all := lines[:0]
	for i := range 8 {
		all = append(all, newLine(8*i, 1, 8), newLine(i, 8, 8))
	}
	for i := range 6 {
		all = append(all, newLine(i, 9, 8-i), newLine(56+i, -7, 8-i))
		if i > 0 {
			all = append(all, newLine(8*i, 9, 8-i), newLine(56-8*i, -7, 8-i))
		}
	}
	return [38]line(all)
}()
