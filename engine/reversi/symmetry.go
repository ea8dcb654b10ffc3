package reversi

import "math/bits"

// A Symmetry is one of the eight ways to turn or mirror the board, 0 to 7.
type Symmetry uint8

// The symmetries with names. The first three are bits, applied in this order.
const (
	Transpose       Symmetry = 1 << iota // about the diagonal from a1 to h8
	MirrorColumns                        // a becomes h
	MirrorRows                           // 1 becomes 8
	RotateClockwise = Transpose | MirrorColumns
)

// Transformed returns the set turned or mirrored.
func (set Squares) Transformed(by Symmetry) Squares {
	if by&Transpose != 0 {
		set = swapBits(set, 0x00000000f0f0f0f0, 28)
		set = swapBits(set, 0x0000cccc0000cccc, 14)
		set = swapBits(set, 0x00aa00aa00aa00aa, 7)
	}
	if by&MirrorColumns != 0 {
		set = Squares(bits.ReverseBytes64(bits.Reverse64(uint64(set))))
	}
	if by&MirrorRows != 0 {
		set = Squares(bits.ReverseBytes64(uint64(set)))
	}
	return set
}

// Transformed returns where the square goes. Pass stays Pass.
func (s Square) Transformed(by Symmetry) Square { return s.Set().Transformed(by).First() }

// Transformed returns the board turned or mirrored.
func (b Board) Transformed(by Symmetry) Board {
	return Board{b.Black.Transformed(by), b.White.Transformed(by)}
}

// Transformed returns the position turned or mirrored.
func (p Position) Transformed(by Symmetry) Position {
	return Position{p.Board.Transformed(by), p.Turn}
}

// swapBits exchanges the bits in mask with those a distance above them.
func swapBits(set, mask Squares, distance uint) Squares {
	differing := (set ^ set>>distance) & mask
	return set ^ differing ^ differing<<distance
}
