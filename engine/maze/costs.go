package maze

import (
	"fmt"
	"math"
)

// NewCostGrid returns a grid whose cells cost any amounts from 0 to enter, given
// row by row. A cost of +Inf is a wall. It keeps the slice, which the caller
// must not change afterwards.
func NewCostGrid(width, height int, costs []float64) (*Grid, error) {
	grid, err := NewGrid(width, height, Costs, make([]Tile, len(costs)))
	if err != nil {
		return nil, err
	}
	for n, cost := range costs {
		switch {
		case !(cost >= 0):
			return nil, fmt.Errorf("the cell %v costs %v", grid.Cell(Node(n)), cost)
		case math.IsInf(cost, 1):
			grid.tiles[n] = Wall
		case cost <= float64(MaxCost) && cost == math.Trunc(cost):
			grid.tiles[n] = Tile(cost)
		default:
			grid.tiles[n], grid.layer = Layered, costs
		}
	}
	return grid, nil
}

// HasLayer reports whether any of the grid's tiles may be Layered.
func (g *Grid) HasLayer() bool { return g.layer != nil }

// Cost returns what a straight step into a cell costs: +Inf if it is blocked.
// It does not apply to elevations, where the cell that is left counts too.
func (g *Grid) Cost(n Node) float64 {
	switch tile := g.tiles[n]; {
	case tile.Blocked():
		return math.Inf(1)
	case g.terrain != Costs:
		return 1
	case tile == Layered && g.layer != nil:
		return g.layer[n]
	default:
		return float64(tile)
	}
}
