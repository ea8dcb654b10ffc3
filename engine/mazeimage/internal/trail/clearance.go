package trail

import (
	"context"
	"image"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

// The chamfer distances to nearby blocks, which keep within 2% of the true ones.
const straight, diagonal, knight = 5, 7, 11

// A clearance is the distance to the nearest wall or edge, over part of a
// picture. It is measured in square blocks of pixels, so its cost follows the
// number of corridors and not the camera's resolution.
type clearance struct {
	origin    paint.Point
	block     float64 // pixels a side
	size      image.Point
	distances []uint8 // 0 on a wall, up to a limit of two passages or more
}

func newClearance(ctx context.Context, grid *maze.Grid, area image.Rectangle, passage int) (*clearance, error) {
	const blocksAcross, border = 24, 2
	block := (passage + blocksAcross - 1) / blocksAcross
	// A border of blocks that are wall spares the sweeps a test at each edge.
	size := area.Size().Add(image.Pt(block-1, block-1)).Div(block).Add(image.Pt(2*border, 2*border))
	c := &clearance{paint.BoxOf(area).Grow(float64(border * block)).Min, float64(block), size, make([]uint8, size.X*size.Y)}
	for y := area.Min.Y; y < area.Max.Y && ctx.Err() == nil; y++ {
		row := c.distances[(border+(y-area.Min.Y)/block)*size.X:][border : size.X-border]
		if (y-area.Min.Y)%block == 0 {
			for x := range row {
				row[x] = math.MaxUint8 - knight
			}
		}
		for x, tile := range grid.Tiles()[y*grid.Width():][area.Min.X:area.Max.X] {
			if tile == maze.Wall {
				row[x/block] = 0
			}
		}
	}
	// One sweep carries distances down and right; a second, on the blocks
	// reversed, carries them up and left, and is reversed back.
	for range 2 {
		for y := border; y < size.Y-border && ctx.Err() == nil; y++ {
			row, above, higher := c.distances[y*size.X:][:size.X], c.distances[(y-1)*size.X:], c.distances[(y-2)*size.X:]
			for x := border; x < size.X-border; x++ {
				row[x] = min(row[x], min(row[x-1], above[x])+straight, min(above[x-1], above[x+1])+diagonal,
					min(above[x-2], above[x+2], higher[x-1], higher[x+1])+knight)
			}
		}
		slices.Reverse(c.distances)
	}
	return c, ctx.Err()
}

// at returns the distance in pixels, blended between the four nearest blocks.
func (c *clearance) at(p paint.Point) float64 {
	p = p.Sub(c.origin).Mul(1 / c.block).Sub(paint.Pt(0.5, 0.5))
	x, y := int(p.X), int(p.Y)
	if p.X < 0 || p.Y < 0 || x >= c.size.X-1 || y >= c.size.Y-1 {
		return 0
	}
	along := func(row []uint8) float64 {
		return float64(row[x]) + (p.X-float64(x))*(float64(row[x+1])-float64(row[x]))
	}
	upper, lower := along(c.distances[y*c.size.X:]), along(c.distances[(y+1)*c.size.X:])
	return (upper + (p.Y-float64(y))*(lower-upper)) * c.block / straight
}
