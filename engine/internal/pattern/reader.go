package pattern

import (
	"math/bits"
	"sync"

	"edgewise/engine/reversi"
	"edgewise/internal/bitboard"
)

const (
	lanes = 12 // patterns read on each turn of the board
	// Slots is the number of entries that describe a position.
	Slots = 4*lanes + 3
)

// Entries describes a position. Slot i is an index into table TableOf(i).
type Entries [Slots]uint16

// TableOf returns the table that a slot indexes.
func TableOf(slot int) int {
	switch {
	case slot >= 4*lanes:
		return Mobility + slot - 4*lanes
	case slot%lanes == lanes-1:
		return block
	}
	return slot % lanes
}

// packed holds an index for each lane, 16 bits each. No index reaches 2^16, so
// adding words adds four indexes at once and never carries from one to the next.
type packed struct{ a, b, c uint64 }

// A Reader finds the entries of positions. It holds what the discs of each row
// add to the index of every pattern.
type Reader struct{ rows [8][256]packed }

// NewReader returns the one Reader, which is safe to share.
var NewReader = sync.OnceValue(func() *Reader {
	var alone [64][lanes / 4]uint64
	for lane := range lanes {
		for place, square := range Tables[TableOf(lane)].squares {
			if lane == lanes-1 {
				square = square.Transformed(reversi.Transpose)
			}
			alone[square][lane/4] += uint64(power(place)) << (lane % 4 * 16)
		}
	}
	reader := new(Reader)
	for row := range reader.rows {
		for discs := 1; discs < 256; discs++ {
			rest, first := reader.rows[row][discs&(discs-1)], alone[8*row+bits.TrailingZeros(uint(discs))]
			reader.rows[row][discs] = packed{rest.a + first[0], rest.b + first[1], rest.c + first[2]}
		}
	}
	return reader
})

// Read returns the entries of a position, given how many moves each side has.
func (r *Reader) Read(own, opposing reversi.Squares, ownMoves, opposingMoves int) (entries Entries) {
	for turn, sides := range turns(own, opposing) {
		indexes := r.indexes(sides[0], sides[1])
		for i, word := range [...]uint64{indexes.a, indexes.b, indexes.c} {
			for lane := range 4 {
				entries[turn*lanes+4*i+lane] = uint16(word >> (16 * lane))
			}
		}
	}
	mobility, potential, parity := counts(own, opposing, ownMoves, opposingMoves)
	copy(entries[4*lanes:], []uint16{uint16(mobility), uint16(potential), uint16(parity)})
	return entries
}

// Values holds a value for every entry of every table.
type Values [TableCount][]int16

// Sum adds up the values of the entries that Read would return.
func (r *Reader) Sum(v *Values, own, opposing reversi.Squares, ownMoves, opposingMoves int) int {
	mobility, potential, parity := counts(own, opposing, ownMoves, opposingMoves)
	sum := int(v[Mobility][mobility]) + int(v[Potential][potential]) + int(v[Parity][parity])
	for _, sides := range turns(own, opposing) {
		at := r.indexes(sides[0], sides[1])
		sum += sumOfFour(v[0], v[1], v[2], v[3], at.a) + sumOfFour(v[4], v[5], v[6], v[7], at.b) +
			sumOfFour(v[8], v[9], v[10], v[block], at.c)
	}
	return sum
}

func sumOfFour(a, b, c, d []int16, at uint64) int {
	return int(a[uint16(at)]) + int(b[uint16(at>>16)]) + int(c[uint16(at>>32)]) + int(d[at>>48])
}

// indexes counts every disc once and the opposing ones again, for digits of 1 and 2.
func (r *Reader) indexes(own, opposing reversi.Squares) (sum packed) {
	taken := own | opposing
	for row := range r.rows {
		once, again := &r.rows[row][uint8(taken)], &r.rows[row][uint8(opposing)]
		sum = packed{sum.a + once.a + again.a, sum.b + once.b + again.b, sum.c + once.c + again.c}
		taken >>= 8
		opposing >>= 8
	}
	return sum
}

// turns returns both sides on each quarter turn of the board.
func turns(own, opposing reversi.Squares) [4][2]reversi.Squares {
	ownTurned, opposingTurned := own.Transformed(reversi.RotateClockwise), opposing.Transformed(reversi.RotateClockwise)
	return [4][2]reversi.Squares{
		{own, opposing}, {halfTurn(own), halfTurn(opposing)},
		{ownTurned, opposingTurned}, {halfTurn(ownTurned), halfTurn(opposingTurned)},
	}
}

func halfTurn(set reversi.Squares) reversi.Squares {
	return reversi.Squares(bits.Reverse64(uint64(set)))
}

func counts(own, opposing reversi.Squares, ownMoves, opposingMoves int) (mobility, potential, parity int) {
	ownPotential, opposingPotential := PotentialMoves(own, opposing)
	return min(ownMoves, MobilityCounts-1)*MobilityCounts + min(opposingMoves, MobilityCounts-1),
		min(ownPotential, PotentialCounts-1)*PotentialCounts + min(opposingPotential, PotentialCounts-1),
		(own | opposing).Count() & 1
}

// PotentialMoves counts, for each side, the empty squares beside a disc of the other.
func PotentialMoves(own, opposing reversi.Squares) (ownCount, opposingCount int) {
	empty := ^(own | opposing)
	return (Around(opposing) & empty).Count(), (Around(own) & empty).Count()
}

// Around returns a set with all the squares that touch it.
func Around(set reversi.Squares) reversi.Squares {
	set |= set<<1&^bitboard.ColumnA | set>>1&^bitboard.ColumnH
	return set | set<<8 | set>>8
}
