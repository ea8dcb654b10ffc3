package maze

import (
	"math"
	"slices"
	"testing"
)

func costsOf(g *Grid) (costs []float64) {
	for n := range g.Tiles() {
		costs = append(costs, g.Cost(Node(n)))
	}
	return costs
}

func TestALayerHoldsWhatTilesCannot(t *testing.T) {
	wall := math.Inf(1)
	grid, err := NewCostGrid(3, 2, []float64{0, 9, 10, 0.5, wall, 1e12})
	if err != nil || !slices.Equal(grid.Tiles(), []Tile{0, 9, Layered, Layered, Wall, Layered}) {
		t.Fatalf("got %v, %v", grid, err)
	}
	painted := grid.Edit(func(tiles []Tile) { tiles[2], tiles[3], tiles[4] = 4, Wall, 1 })
	if !slices.Equal(costsOf(grid), []float64{0, 9, 10, 0.5, wall, 1e12}) || !slices.Equal(costsOf(painted), []float64{0, 9, 4, wall, 1, 1e12}) {
		t.Errorf("the costs are %v, and once painted %v", costsOf(grid), costsOf(painted))
	}
	if digits, _ := NewCostGrid(2, 1, []float64{3, wall}); digits.HasLayer() {
		t.Error("digits were given a layer")
	}
}

func TestImpossibleCostsAreRefused(t *testing.T) {
	for _, cost := range []float64{-1, math.NaN(), math.Inf(-1)} {
		if _, err := NewCostGrid(1, 1, []float64{cost}); err == nil {
			t.Errorf("a cell may cost %v", cost)
		}
	}
	for _, tile := range []Tile{MaxCost + 1, Layered} {
		if _, err := NewGrid(1, 1, Costs, []Tile{tile}); err == nil {
			t.Errorf("a tile may cost %d", tile)
		}
	}
}
