package mazeimage

import (
	"context"
	"math"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

// steepest is the greatest slope: two levels to each of six neighbours.
const steepest = 12

// relief returns a reader of the colours of hills that are lit from the north-west.
func relief(ctx context.Context, grid *maze.Grid) paint.RowReader {
	var colours [256][2*steepest + 1]paint.Colour // by tile and slope
	for tile := range colours {
		for i := range colours[tile] {
			if colours[tile][i] = terrainColour(maze.Heights, maze.Tile(tile)); !maze.Tile(tile).Blocked() {
				colours[tile][i] = lit(colours[tile][i], float64(i-steepest)/steepest)
			}
		}
	}
	slopes := make([]uint8, len(grid.Tiles()))
	for y := 0; y < grid.Height() && ctx.Err() == nil; y++ {
		measureSlopes(slopes[y*grid.Width():], grid, y)
	}
	return func(dst []paint.Colour, x, y int) {
		first := y*grid.Width() + x
		tiles, slopes := grid.Tiles()[first:][:len(dst)], slopes[first:][:len(dst)]
		for i := range dst {
			dst[i] = colours[tiles[i]][slopes[i]]
		}
	}
}

func terrainColour(terrain maze.Terrain, tile maze.Tile) paint.Colour {
	switch {
	case tile.Blocked():
		return terrainWall
	case terrain == maze.Heights:
		return paint.Ramp(heightRamp, float64(tile)/float64(maze.MaxHeight))
	}
	return paint.Ramp(costRamp, (float64(tile)-1)/float64(maze.MaxCost-1))
}

// lit shades a colour by a slope from -1, away from the light, to 1.
func lit(colour paint.Colour, slope float64) paint.Colour {
	strength := math.Pow(math.Abs(slope), 0.8)
	if slope > 0 {
		return paint.Hex(0xFFFBEA).Faded(0.4 * strength).Over(colour)
	}
	return paint.Hex(0x2A3345).Faded(0.3 * strength).Over(colour)
}

// measureSlopes notes the slope of each cell of a row, from 0 to 2*steepest.
func measureSlopes(slopes []uint8, grid *maze.Grid, y int) {
	width := grid.Width()
	row := func(y int) []maze.Tile { return grid.Tiles()[min(max(y, 0), grid.Height()-1)*width:][:width] }
	above, here, below := row(y-1), row(y), row(y+1)
	for x, tile := range here {
		rise := func(neighbour maze.Tile) int {
			if neighbour.Blocked() {
				return 0
			}
			// A cliff gets a line of its own, and would blacken the cells beside it.
			return min(max(int(neighbour)-int(tile), -2), 2)
		}
		left, right := max(x-1, 0), min(x+1, width-1)
		slope := rise(here[right]) + rise(below[x]) + rise(below[right]) - rise(here[left]) - rise(above[x]) - rise(above[left])
		slopes[x] = uint8(steepest + slope)
	}
}

// layerShades returns a reader of the colours of a layer of costs, from its
// cheapest cell to its dearest.
func layerShades(grid *maze.Grid) paint.RowReader {
	cheapest, dearest := math.Inf(1), 0.0
	for n, tile := range grid.Tiles() {
		if cost := grid.Cost(maze.Node(n)); cost > 0 && !tile.Blocked() {
			cheapest, dearest = min(cheapest, cost), max(dearest, cost)
		}
	}
	// By logarithms, so that one very dear cell does not bleach the rest.
	least, spread := math.Log(cheapest), math.Log(dearest)-math.Log(cheapest)
	return byNode(grid, func(n maze.Node) paint.Colour {
		switch cost := grid.Cost(n); {
		case math.IsInf(cost, 1):
			return terrainWall
		case cost <= cheapest:
			return costRamp[0]
		default:
			return paint.Ramp(costRamp, (math.Log(cost)-least)/spread)
		}
	})
}
