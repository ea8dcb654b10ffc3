// Package reversi holds the rules of Reversi (Othello) on bitboards.
package reversi

// Colour is what a square holds, or whose turn it is.
type Colour uint8

// The colours. Empty is also the turn of a finished game.
const (
	Empty Colour = iota
	Black
	White
)

// Opponent returns the other colour, and Empty for Empty.
func (c Colour) Opponent() Colour { return [...]Colour{Empty, White, Black}[c] }

// String returns "Black", "White" or "Empty".
func (c Colour) String() string { return [...]string{"Empty", "Black", "White"}[c] }

// ColourOf returns the colour that a symbol stands for in a written board:
// x, * or b for black; o, 0 or w for white; -, . or _ for empty. Case is ignored.
func ColourOf(symbol rune) (c Colour, ok bool) {
	switch symbol {
	case 'x', 'X', '*', 'b', 'B':
		return Black, true
	case 'o', 'O', '0', 'w', 'W':
		return White, true
	case '-', '.', '_':
		return Empty, true
	}
	return Empty, false
}

// A Board is where the discs are. The two sets never overlap.
type Board struct{ Black, White Squares }

// At returns what a square holds.
func (b Board) At(s Square) Colour {
	switch {
	case b.Black.Has(s):
		return Black
	case b.White.Has(s):
		return White
	}
	return Empty
}

// Of returns the squares that hold a colour, or the empty ones.
func (b Board) Of(c Colour) Squares {
	return [...]Squares{^(b.Black | b.White), b.Black, b.White}[c]
}

// With returns the board with some squares set to a colour, flipping nothing.
func (b Board) With(squares Squares, c Colour) Board {
	b.Black &^= squares
	b.White &^= squares
	switch c {
	case Black:
		b.Black |= squares
	case White:
		b.White |= squares
	}
	return b
}

// String returns 64 of X, O and -, from a1 to h8.
func (b Board) String() string {
	var text [64]byte
	for s := range Square(64) {
		text[s] = "-XO"[b.At(s)]
	}
	return string(text[:])
}
