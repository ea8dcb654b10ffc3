package search

import (
	"math"
	"testing"

	"edgewise/engine/maze"
)

// BuiltInEstimate returns a solver's estimate in the form that a caller gives one.
func (s *Solver) BuiltInEstimate(goals []maze.Node) func(maze.Node) float64 {
	h := s.estimator.heuristic(sortNodes(goals).nodes)
	return func(node maze.Node) float64 { return s.space.value(h(node)) }
}

// Whole numbers with q² − 2p² = 1 are what makes q/p a convergent of √2.
func TestMoveCostsSolvePellsEquation(t *testing.T) {
	if diagonalCost*diagonalCost-2*straightCost*straightCost != 1 {
		t.Error("the costs of the two moves are not in the ratio of a convergent of √2")
	}
	if float64(maze.MaxCells)*float64(maze.MaxCost)*float64(diagonalCost) >= 1<<61 {
		t.Error("the dearest path needs more than 61 bits")
	}
}

func TestLabelsStartAgainWhenTheyRunOut(t *testing.T) {
	l := labelTable{labels: make([]label, 1000), room: 2000 * label(diagonalCost) * labelUnit}
	l.zero = (math.MaxUint64 - 7500*label(diagonalCost)*labelUnit) &^ labelFlags
	for query := range 6 {
		l.clear()
		if dearest := l.zero - 1000*label(diagonalCost)*labelUnit; l.labels[0] >= l.least || dearest < l.least || dearest > l.zero {
			t.Fatalf("query %d finds %d, with room from %d to %d", query, l.labels[0], l.least, l.zero)
		}
		l.labels[0] = l.zero | labelFlags
	}
}
