package search_test

import (
	"math"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

func TestRefusalsAndWarnings(t *testing.T) {
	four, eight := emptyRoom(3, maze.FourMoves), emptyRoom(3, maze.EightMoves)
	costs := gridMaze(2, 1, maze.Costs, maze.FourMoves, []maze.Tile{1, 2})
	roads := graphMaze(maze.Places{Count: 2}, []maze.Arc{{From: 0, To: 1, Cost: 2}, {From: 1, To: 0, Cost: 3}})
	type options = search.Options
	for i, c := range []struct {
		maze             maze.Maze
		options          options
		refusal, warning string
	}{
		{maze: four},
		{maze: roads},
		{maze: roads, options: options{Estimate: search.Landmarks}},
		{maze: four, options: options{Algorithm: search.JumpPoint}},
		{maze: four, options: options{Algorithm: search.BreadthFirst}},
		{maze: four, options: options{Estimate: search.Manhattan, Weight: 0.5}},
		{maze: hill(t), options: options{Estimate: search.ManhattanHeight}},
		{maze: roads, options: options{Algorithm: search.Dijkstra, Estimate: search.Octile, Weight: -1, BeamWidth: -1}},

		{maze: eight, options: options{Estimate: search.Manhattan}, warning: "overestimates"},
		{maze: four, options: options{Weight: 1.5}, warning: "1.5 times"},
		{maze: eight, options: options{Algorithm: search.BreadthFirst}, warning: "fewest moves"},
		{maze: costs, options: options{Algorithm: search.BreadthFirst}, warning: "fewest moves"},
		{maze: roads, options: options{Algorithm: search.BreadthFirst}, warning: "fewest moves"},
		{maze: four, options: options{Algorithm: search.DepthFirst}, warning: "first path"},
		{maze: roads, options: options{Algorithm: search.Greedy}, warning: "no positions"},
		{maze: four, options: options{Algorithm: search.Beam}, warning: "width 32"},

		{refusal: "no maze"},
		{maze: four, options: options{Estimate: search.Landmarks}, refusal: "needs a road network"},
		{maze: emptyRoom(3, 6), refusal: "4 or 8"},
		{maze: four, options: options{Algorithm: 99}, refusal: "no algorithm"},
		{maze: four, options: options{Estimate: 99}, refusal: "no estimate"},
		{maze: hill(t), options: options{Algorithm: search.JumpPoint}, refusal: "floor or wall"},
		{maze: roads, options: options{Algorithm: search.JumpPoint}, refusal: "needs a grid"},
		{maze: four, options: options{Estimate: search.ManhattanHeight}, refusal: "height map"},
		{maze: roads, options: options{Estimate: search.Octile}, refusal: "road network"},
		{maze: roads, options: options{Estimate: search.Euclidean}, refusal: "positions"},
		{maze: four, options: options{Weight: math.NaN()}, refusal: "weight"},
		{maze: four, options: options{Weight: -2}, refusal: "weight"},
		{maze: four, options: options{Weight: search.MaxWeight + 1}, refusal: "weight"},
		{maze: four, options: options{Algorithm: search.Beam, BeamWidth: -1}, refusal: "width"},
	} {
		refusal := ""
		if _, err := search.Solve(t.Context(), c.maze, c.options, nil); err != nil {
			refusal = err.Error()
		}
		for _, text := range [][2]string{{refusal, c.refusal}, {c.options.Warning(c.maze), c.warning}} {
			if got, want := text[0], text[1]; (got == "") != (want == "") || !strings.Contains(got, want) {
				t.Errorf("case %d: got %q, want %q", i, got, want)
			}
		}
	}
}

func TestNames(t *testing.T) {
	for i, name := range strings.Fields("astar dijkstra BFS dfs greedy beam jps") {
		if a, err := search.ParseAlgorithm(name); err != nil || a != search.Algorithms()[i] || a.Title() == "" || a.Summary() == "" {
			t.Errorf("%s is %v, %v", name, a, err)
		}
	}
	for i, name := range strings.Fields("auto manhattan octile euclidean height given") {
		if e, err := search.ParseEstimate(name); err != nil || e != search.Estimates()[i] || e.Title() == "" {
			t.Errorf("%s is %v, %v", name, e, err)
		}
	}
	if _, err := search.ParseAlgorithm("quick"); err == nil || !strings.Contains(err.Error(), "astar, dijkstra") {
		t.Errorf("an unknown name gave %v, want the choices", err)
	}
}
