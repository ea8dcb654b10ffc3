// Package pattern describes a position as entries of tables: one for the discs
// on each of some groups of squares, and one each for mobility and parity. The
// fitted evaluation is the sum of those entries.
package pattern

import (
	"slices"
	"strings"
	"sync"

	"edgewise/engine/reversi"
)

// A Table is one kind of feature, with an entry for each value it can take.
type Table struct {
	Name string
	Size int
	// squares are the digits of a pattern's index, lowest first: 0 for empty,
	// 1 for the side to move and 2 for its opponent.
	squares []reversi.Square
}

// The tables that have a meaning of their own, as indexes of Tables.
const (
	Edge      = 0
	Mobility  = 11
	Potential = 12
	Parity    = 13
	// TableCount is the number of tables.
	TableCount = 14
)

// Mobility and Potential have a row for each count of the side to move and a
// column for each of its opponent. Higher counts share the last.
const (
	MobilityCounts  = 20
	PotentialCounts = 32
)

// Tables lists every table. Each pattern is read on all four turns of the board.
var Tables = [TableCount]Table{
	Edge: over("edge", "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2"),
	over("block", "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2"),
	over("corner", "a1 b1 c1 a2 b2 c2 a3 b3 c3"),
	over("row2", "a2 b2 c2 d2 e2 f2 g2 h2"),
	over("row3", "a3 b3 c3 d3 e3 f3 g3 h3"),
	over("row4", "a4 b4 c4 d4 e4 f4 g4 h4"),
	over("diagonal8", "a1 b2 c3 d4 e5 f6 g7 h8"),
	over("diagonal7", "b1 c2 d3 e4 f5 g6 h7"),
	over("diagonal6", "c1 d2 e3 f4 g5 h6"),
	over("diagonal5", "d1 e2 f3 g4 h5"),
	over("diagonal4", "e1 f2 g3 h4"),
	Mobility:  {Name: "mobility", Size: MobilityCounts * MobilityCounts},
	Potential: {Name: "potential", Size: PotentialCounts * PotentialCounts},
	Parity:    {Name: "parity", Size: 2},
}

// block is the one pattern that is not its own mirror image, so each turn of
// the board reads it both along the row and down the column.
const block = 1

func over(name, squares string) Table {
	table := Table{Name: name, Size: 1}
	for square := range strings.FieldsSeq(squares) {
		table.squares = append(table.squares, reversi.SquareAt(int(square[0]-'a'), int(square[1]-'1')))
		table.Size *= 3
	}
	return table
}

// A Folding makes mirror images of a table's entries share one weight.
type Folding struct {
	Weight  []uint16 // for each entry; weights are numbered in order of first use
	Weights int
}

// Foldings returns the folding of each table.
var Foldings = sync.OnceValue(func() *[TableCount]Folding {
	foldings := new([TableCount]Folding)
	for i, table := range Tables {
		folding := Folding{Weight: make([]uint16, table.Size)}
		for entry, image := range table.mirrorImages() {
			if image < entry {
				folding.Weight[entry] = folding.Weight[image]
			} else {
				folding.Weight[entry] = uint16(folding.Weights)
				folding.Weights++
			}
		}
		foldings[i] = folding
	}
	return foldings
})

// mirrorImages returns the index of each entry's mirror image, or its own.
func (t Table) mirrorImages() []int {
	images := make([]int, 1, t.Size)
	for _, place := range t.mirroredPlaces() {
		lower := images
		for digit := 1; digit <= 2; digit++ {
			for _, image := range lower {
				images = append(images, image+digit*power(place))
			}
		}
	}
	for len(images) < t.Size {
		images = append(images, len(images))
	}
	return images
}

// mirroredPlaces returns where each square of a pattern goes under the symmetry
// that rearranges the pattern within itself, or nil if none does.
func (t Table) mirroredPlaces() []int {
	for by := range reversi.Symmetry(8) {
		places := make([]int, len(t.squares))
		for i, square := range t.squares {
			places[i] = slices.Index(t.squares, square.Transformed(by))
		}
		if !slices.Contains(places, -1) && !slices.IsSorted(places) {
			return places
		}
	}
	return nil
}

func power(place int) int {
	value := 1
	for range place {
		value *= 3
	}
	return value
}
