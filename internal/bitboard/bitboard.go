// Package bitboard names sets of a Reversi board's squares, as reversi.Squares holds them.
package bitboard

// Bit 0 is a1, bit 7 is h1 and bit 63 is h8.
const (
	Corners         = 0x8100000000000081
	CSquares        = 0x4281000000008142 // beside a corner, on an edge
	XSquares        = 0x0042000000004200 // diagonal to a corner
	Edges           = 0xff818181818181ff
	ColumnA         = 0x0101010101010101
	ColumnH         = ColumnA << 7
	TopWithXSquares = 0x42ff
)
