package mazeimage

import (
	"context"
	"math"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/internal/paint"
)

// steepest is the greatest slope: two levels to each of six neighbours.
const steepest = 12

// A relief colours terrain by its tiles, and lights hills from the north-west.
type relief struct {
	grid    *maze.Grid
	slopes  []uint8                           // from 0 to 2*steepest
	colours [256][2*steepest + 1]paint.Colour // by tile and slope
}

func newRelief(ctx context.Context, grid *maze.Grid) (*pyramid.Pyramid[paint.Colour], error) {
	if grid.HasLayer() {
		return pyramid.New(ctx, sizeOf(grid), newLayerShades(grid).read, mergeColours)
	}
	r := &relief{grid: grid, slopes: make([]uint8, len(grid.Tiles()))}
	for tile := range r.colours {
		for i := range r.colours[tile] {
			r.colours[tile][i] = terrainColour(grid.Terrain(), maze.Tile(tile))
			if grid.Terrain() == maze.Heights && !maze.Tile(tile).Blocked() {
				r.colours[tile][i] = lit(r.colours[tile][i], float64(i-steepest)/steepest)
			}
		}
	}
	for y := 0; y < grid.Height() && grid.Terrain() == maze.Heights && ctx.Err() == nil; y++ {
		r.measure(y)
	}
	return pyramid.New(ctx, sizeOf(grid), r.read, mergeColours)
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

// measure notes the slope of each cell of a row.
func (r *relief) measure(y int) {
	width := r.grid.Width()
	row := func(y int) []maze.Tile { return r.grid.Tiles()[min(max(y, 0), r.grid.Height()-1)*width:][:width] }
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
		r.slopes[y*width+x] = uint8(steepest + slope)
	}
}

// read fills dst with the colours of the cells from x,y rightwards.
func (r *relief) read(dst []paint.Colour, x, y int) {
	first := y*r.grid.Width() + x
	tiles, slopes := r.grid.Tiles()[first:][:len(dst)], r.slopes[first:][:len(dst)]
	for i := range dst {
		dst[i] = r.colours[tiles[i]][slopes[i]]
	}
}

// layerShades colours a layer of costs, from its cheapest cell to its dearest.
type layerShades struct {
	grid     *maze.Grid
	cheapest float64
	spread   float64 // of the logarithms, so that one very dear cell does not bleach the rest
}

func newLayerShades(grid *maze.Grid) layerShades {
	cheapest, dearest := math.Inf(1), 0.0
	for n, tile := range grid.Tiles() {
		if cost := grid.Cost(maze.Node(n)); cost > 0 && !tile.Blocked() {
			cheapest, dearest = min(cheapest, cost), max(dearest, cost)
		}
	}
	return layerShades{grid, cheapest, math.Log(dearest) - math.Log(cheapest)}
}

func (l layerShades) read(dst []paint.Colour, x, y int) {
	for i := range dst {
		switch cost := l.grid.Cost(l.grid.Node(maze.Cell{X: x + i, Y: y})); {
		case math.IsInf(cost, 1):
			dst[i] = terrainWall
		case cost <= l.cheapest:
			dst[i] = paint.Ramp(costRamp, 0)
		default:
			dst[i] = paint.Ramp(costRamp, (math.Log(cost)-math.Log(l.cheapest))/l.spread)
		}
	}
}
