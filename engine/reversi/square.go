package reversi

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"
)

// A Square is one of the 64: a1 is 0 at the top left, h1 is 7 and h8 is 63.
type Square int8

// Pass stands for the move of a player who has none.
const Pass Square = 64

// SquareAt returns the square in a column and a row, each from 0 to 7.
func SquareAt(column, row int) Square { return Square(row*8 + column) }

// ParseSquare reads a name such as "f5", in either case.
func ParseSquare(name string) (Square, error) {
	lower := strings.ToLower(name)
	if len(lower) != 2 || lower[0] < 'a' || lower[0] > 'h' || lower[1] < '1' || lower[1] > '8' {
		return 0, fmt.Errorf("%q is not a square from a1 to h8", name)
	}
	return SquareAt(int(lower[0]-'a'), int(lower[1]-'1')), nil
}

// Column returns 0 for column a, up to 7 for column h.
func (s Square) Column() int { return int(s) & 7 }

// Row returns 0 for row 1, up to 7 for row 8.
func (s Square) Row() int { return int(s) >> 3 }

// Set returns the set of this square alone, which is empty for Pass.
func (s Square) Set() Squares { return 1 << uint8(s) }

// String returns a name such as "f5", or "pass".
func (s Square) String() string {
	if s == Pass {
		return "pass"
	}
	return string([]byte{byte('a' + s.Column()), byte('1' + s.Row())})
}

// Squares is a set of squares, a bit each: a bitboard.
type Squares uint64

// Has reports whether the set holds a square.
func (set Squares) Has(s Square) bool { return set&s.Set() != 0 }

// Count returns the size of the set.
func (set Squares) Count() int { return bits.OnesCount64(uint64(set)) }

// First returns the lowest square of the set, or Pass if it is empty.
func (set Squares) First() Square { return Square(bits.TrailingZeros64(uint64(set))) }

// All yields the squares from a1 to h8.
func (set Squares) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for left := set; left != 0; left &= left - 1 {
			if !yield(left.First()) {
				return
			}
		}
	}
}
