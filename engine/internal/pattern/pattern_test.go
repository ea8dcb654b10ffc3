package pattern

import (
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// foldedEntries returns each table's folded entries for a board, sorted.
func foldedEntries(b reversi.Board) (byTable [TableCount][]uint16) {
	for slot, entry := range NewReader().Read(b.Black, b.White, 3, 5) {
		table := TableOf(slot)
		byTable[table] = append(byTable[table], Foldings()[table].Weight[entry])
		slices.Sort(byTable[table])
	}
	return byTable
}

func TestMirrorImagesShareTheirWeights(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		b := reversitest.RandomPosition(dice, dice.IntN(60)).Board
		want := foldedEntries(b)
		for by := range reversi.Symmetry(8) {
			for table, got := range foldedEntries(b.Transformed(by)) {
				if !slices.Equal(got, want[table]) {
					t.Fatalf("%v under symmetry %d: %s reads %v, not %v", b, by, Tables[table].Name, got, want[table])
				}
			}
		}
	}
}

func TestEntriesAreTheSquaresInBaseThree(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		b := reversitest.RandomPosition(dice, dice.IntN(60)).Board
		entries := NewReader().Read(b.Black, b.White, 0, 0)
		for table := range Mobility {
			want := 0
			for _, square := range slices.Backward(Tables[table].squares) {
				want = 3*want + int(b.At(square))
			}
			if int(entries[table]) != want {
				t.Fatalf("%v: %s is %d, want %d", b, Tables[table].Name, entries[table], want)
			}
		}
		top := WideEdgeOn(b, stability.Top)
		if top.Index() != int(entries[Edge]) || top.Index() != EdgeIndexes(b.Black, b.White)[0] || WideEdgeAt(top.Index()) != top {
			t.Fatalf("%v: the top edge has more than one index", b)
		}
	}
}

func TestSumAddsUpTheEntries(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	var values Values
	for i, table := range Tables {
		for range table.Size {
			values[i] = append(values[i], int16(dice.IntN(2001)-1000))
		}
	}
	for range 200 {
		b, ownMoves, opposingMoves := reversitest.RandomPosition(dice, dice.IntN(60)).Board, dice.IntN(40), dice.IntN(40)
		want := 0
		for slot, entry := range NewReader().Read(b.Black, b.White, ownMoves, opposingMoves) {
			want += int(values[TableOf(slot)][entry])
		}
		if got := NewReader().Sum(&values, b.Black, b.White, ownMoves, opposingMoves); got != want {
			t.Fatalf("%v: the sum is %d, want %d", b, got, want)
		}
	}
}

// Saved weights depend on these counts, so they may never change within a version of the file.
func TestFoldedSizes(t *testing.T) {
	want := [TableCount]int{29646, 59049, 10206, 3321, 3321, 3321, 3321, 1134, 378, 135, 45, 400, 1024, 2}
	for i, folding := range Foldings() {
		if folding.Weights != want[i] {
			t.Errorf("%s has %d weights, want %d", Tables[i].Name, folding.Weights, want[i])
		}
	}
}

func TestRolesKnowTheirPlace(t *testing.T) {
	for i, role := range Roles {
		if role.Index() != i {
			t.Errorf("%v has index %d, want %d", role, role.Index(), i)
		}
	}
}
