package search

import (
	"math"
	"testing"

	"edgewise/engine/maze"
)

// Whole numbers with q² − 2p² = 1 are what makes q/p a convergent of √2.
func TestMoveCostsSolvePellsEquation(t *testing.T) {
	if diagonalCost*diagonalCost-2*straightCost*straightCost != 1 {
		t.Error("the costs of the two moves are not in the ratio of a convergent of √2")
	}
	if float64(maze.MaxCells)*float64(maze.MaxCost)*float64(diagonalCost) >= 1<<61 {
		t.Error("the dearest path needs more than 61 bits")
	}
}

func TestALedgerStartsAgainWhenItsCeilingRunsOut(t *testing.T) {
	l := ledger{slots: make([]slot, 1000)}
	l.ceiling = (math.MaxUint64 - 7500*slot(diagonalCost)*slotUnit) &^ slotFlags
	for query := range 6 {
		l.forget()
		if dearest := l.ceiling - 1000*slot(diagonalCost)*slotUnit; l.slots[0] >= l.floor || dearest < l.floor || dearest > l.ceiling {
			t.Fatalf("query %d finds %d, with room from %d to %d", query, l.slots[0], l.floor, l.ceiling)
		}
		l.slots[0] = l.ceiling | slotFlags
	}
}
