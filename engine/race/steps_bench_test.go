package race_test

import (
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/race"
	"edgewise/engine/search"
)

// BenchmarkOneStep is what the window does to show a step of a search of a million cells.
func BenchmarkOneStep(b *testing.B) {
	const side = 1000
	grid, err := maze.NewGrid(side, side, maze.Flat, make([]maze.Tile, side*side))
	if err != nil {
		b.Fatal(err)
	}
	m := maze.Maze{Grid: grid, Starts: []maze.Node{side*side/2 + side/2}, Goals: []maze.Node{0}}
	entries, err := race.Run(b.Context(), m, []search.Options{{Algorithm: search.Dijkstra, Record: true}}, nil)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		for step := range entries[0].Steps(m, side*side/2) {
			b.ReportMetric(float64(len(step.Open)), "open")
			break
		}
	}
}
