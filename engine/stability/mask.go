package stability

import (
	"iter"
	"math/bits"
)

// A Mask is a set of an edge's squares: bit i stands for square i.
type Mask uint8

const (
	corners    Mask = 0b1000_0001
	allSquares Mask = 0b1111_1111
)

// Has reports whether the set holds square i.
func (m Mask) Has(i int) bool { return m&bit(i) != 0 }

// Count returns the size of the set.
func (m Mask) Count() int { return bits.OnesCount8(uint8(m)) }

// All yields the squares of the set in rising order.
func (m Mask) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := m; left != 0; left &= left - 1 {
			if !yield(bits.TrailingZeros8(uint8(left))) {
				return
			}
		}
	}
}

// bit returns the set of square i alone, which is empty off the edge.
func bit(i int) Mask { return 1 << uint(i) }

func (m Mask) neighbours() Mask { return m<<1 | m>>1 }

func (m Mask) reversed() Mask { return Mask(bits.Reverse8(uint8(m))) }
