package maze

import (
	"math"
	"slices"
	"testing"
)

func TestCheckSize(t *testing.T) {
	for size, fits := range map[Cell]bool{
		{1, 1}: true, {16384, 16384}: true, {MaxCells, 1}: true,
		{0, 5}: false, {5, -1}: false, {16385, 16384}: false, {math.MaxInt, math.MaxInt}: false,
	} {
		if err := CheckSize(size.X, size.Y); (err == nil) != fits {
			t.Errorf("size %v gave %v", size, err)
		}
	}
}

func TestGrid(t *testing.T) {
	if _, err := NewGrid(2, 2, Flat, make([]Tile, 3)); err == nil {
		t.Error("three tiles filled a 2×2 grid")
	}
	grid, err := NewGrid(3, 2, Costs, []Tile{0, 1, 2, 3, 4, Wall})
	if err != nil {
		t.Fatal(err)
	}
	for cell, want := range map[Cell]Tile{{1, 1}: 4, {2, 1}: Wall, {3, 0}: Outside, {0, -1}: Outside} {
		if got := grid.At(cell); got != want {
			t.Errorf("At(%v) = %d, want %d", cell, got, want)
		}
	}
	if m := (Maze{Grid: grid}); m.Len() != 6 || m.Name(5) != "2,1" || grid.Node(grid.Cell(4)) != 4 {
		t.Errorf("%d nodes, the last named %s", m.Len(), m.Name(5))
	}
	if edited := grid.Edit(func(tiles []Tile) { tiles[0] = 9 }); edited.Tiles()[0] != 9 || grid.Tiles()[0] != 0 {
		t.Errorf("editing gave %v and left %v", edited.Tiles(), grid.Tiles())
	}
}

func TestGraphGroupsArcsByPlace(t *testing.T) {
	graph, err := NewGraph(Places{Count: 4, FirstID: 1}, []Arc{{2, 0, 5}, {0, 2, 1}, {2, 2, 0}, {0, 2, 3}})
	if err != nil {
		t.Fatal(err)
	}
	for n, want := range [][]Arc{{{0, 2, 1}, {0, 2, 3}}, nil, {{2, 0, 5}, {2, 2, 0}}, nil} {
		if got := graph.From(Node(n)); !slices.Equal(got, want) {
			t.Errorf("From(%d) = %v, want %v", n, got, want)
		}
	}
	if first, numbered := graph.Numbering(); graph.Name(3) != "4" || first != 1 || !numbered {
		t.Errorf("the last place is %s, numbered from %d", graph.Name(3), first)
	}
}

func TestGraphRefusesNonsense(t *testing.T) {
	for _, arc := range []Arc{{0, 2, 1}, {-1, 0, 1}, {0, 1, -1}, {0, 1, math.NaN()}, {0, 1, math.Inf(1)}} {
		if _, err := NewGraph(Places{Count: 2}, []Arc{arc}); err == nil {
			t.Errorf("%v was accepted", arc)
		}
	}
	for _, places := range []Places{
		{}, {Count: MaxPlaces + 1}, {Count: 2, Names: []string{"A"}}, {Count: 2, Points: []Point{{}}},
		{Count: 2, Estimates: []float64{1}}, {Count: 1, Estimates: []float64{-1}},
		{Count: 1, Estimates: []float64{math.NaN()}}, {Count: 1, Estimates: []float64{math.Inf(1)}},
	} {
		if _, err := NewGraph(places, nil); err == nil {
			t.Errorf("%+v was accepted", places)
		}
	}
}
