package mazeimage

import (
	"context"
	"image"
	"math/bits"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/engine/mazeimage/internal/trail"
	"edgewise/internal/paint"
)

// A ground is the look of a grid before any search, at every level of zoom.
type ground struct {
	walls   *pyramid.Pyramid[uint8]        // how much of each texel is wall; nil for terrain
	fences  *pyramid.Pyramid[uint8]        // the same for boxes too small to draw their sides
	colours *pyramid.Pyramid[paint.Colour] // of terrain or a scan; nil for walls and floor
	scan    *image.RGBA                    // the original, where it is drawn as it is
	passage int                            // the usual width of a corridor, in cells
}

func newGround(ctx context.Context, grid *maze.Grid, picture image.Image) (*ground, error) {
	g := &ground{passage: 1}
	var err error
	if terrain := grid.Terrain(); terrain == maze.Heights || terrain == maze.Costs {
		g.colours, err = newRelief(ctx, grid)
		return g, err
	}
	if g.walls, err = newCover(ctx, grid, wallCover); err != nil {
		return nil, err
	}
	switch {
	case grid.Terrain() == maze.Boxes:
		g.fences, err = newCover(ctx, grid, fenceCover)
	case picture != nil && picture.Bounds().Size() == sizeOf(grid):
		// A picture of a pixel a cell is a plain maze, and is drawn as one.
		if g.passage = trail.Passage(grid); g.passage > 1 {
			err = g.keepScan(ctx, picture)
		}
	}
	return g, err
}

func wallCover(tile maze.Tile) uint8 {
	if tile == maze.Wall {
		return 255
	}
	return 0
}

func fenceCover(tile maze.Tile) uint8 {
	if tile.Blocked() {
		return wallCover(tile)
	}
	return uint8(40 * bits.OnesCount8(uint8(tile&15)))
}

func newCover(ctx context.Context, grid *maze.Grid, cover func(maze.Tile) uint8) (*pyramid.Pyramid[uint8], error) {
	var covers [256]uint8
	for tile := range covers {
		covers[tile] = cover(maze.Tile(tile))
	}
	read := func(dst []uint8, x, y int) {
		for i, tile := range grid.Tiles()[y*grid.Width()+x:][:len(dst)] {
			dst[i] = covers[tile]
		}
	}
	return pyramid.New(ctx, sizeOf(grid), read, mergeCovers)
}

// mergeCovers rounds up, so that no wall ever fades to nothing.
func mergeCovers(dst, upper, lower []uint8) {
	for x := range dst {
		dst[x] = uint8((uint(upper[2*x]) + uint(upper[2*x+1]) + uint(lower[2*x]) + uint(lower[2*x+1]) + 3) / 4)
	}
}

func mergeColours(dst, upper, lower []paint.Colour) {
	const half = paint.Whole / 2
	for x := range dst {
		dst[x] = paint.Mix(paint.Mix(upper[2*x], upper[2*x+1], half), paint.Mix(lower[2*x], lower[2*x+1], half), half)
	}
}
