package search_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

func TestReachIsAllThatTheStartsLeadTo(t *testing.T) {
	random, unsolvable := rand.New(rand.NewPCG(13, 1)), 0
	for range 3000 {
		m := withRandomEnds(random, randomMaze(random))
		options := search.Options{Algorithm: oneOf(random, search.Algorithms()...), BeamWidth: 2}
		if options.Check(m) != nil {
			continue
		}
		result, err := search.Solve(t.Context(), m, options, nil)
		if wanted := m.Grid != nil && !result.Found && !result.GaveUp; err != nil || (result.Reach != nil) != wanted {
			t.Fatalf("%v gave %+v, %v", options, result, err)
		} else if wanted {
			unsolvable++
			checkReach(t, m, result.Reach)
		}
	}
	if unsolvable < 100 {
		t.Errorf("only %d mazes had no path", unsolvable)
	}
}

func checkReach(t *testing.T, m maze.Maze, reach *search.Reach) {
	t.Helper()
	reached := slices.Compact(slices.Sorted(slices.Values(m.Starts)))
	for i := 0; i < len(reached); i++ {
		for _, arc := range arcsFrom(m, reached[i]) {
			if !slices.Contains(reached, arc.To) {
				reached = append(reached, arc.To)
			}
		}
	}
	distance := func(a, b maze.Cell) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }
	least := math.Inf(1)
	for node := range maze.Node(m.Len()) {
		if reach.Contains(node) != slices.Contains(reached, node) {
			t.Fatalf("%s is reached: %v", m.Name(node), reach.Contains(node))
		}
	}
	for _, node := range reached {
		for _, goal := range m.Goals {
			least = min(least, distance(m.Grid.Cell(node), m.Grid.Cell(goal)))
		}
	}
	if reach.Cells != len(reached) || !near(distance(reach.Closest, reach.Goal), least) ||
		!reach.Contains(m.Grid.Node(reach.Closest)) || !slices.Contains(m.Goals, m.Grid.Node(reach.Goal)) {
		t.Fatalf("%v; want %d cells and a gap of %v", reach, len(reached), least)
	}
}
