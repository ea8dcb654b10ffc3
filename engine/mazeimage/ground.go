package mazeimage

import (
	"cmp"
	"context"
	"image"
	"math/bits"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/internal/paint"
)

// A ground is the look of a grid before any search, at every level of zoom.
type ground struct {
	walls   *pyramid.Pyramid[uint8]        // how much of each texel is wall; nil for terrain
	fences  *pyramid.Pyramid[uint8]        // the same for boxes too small to draw their sides
	colours *pyramid.Pyramid[paint.Colour] // of terrain or a scan; nil for walls and floor
	unlit   paint.RowReader                // terrain without the relief's light, which is a blur from close by
	scan    bool                           // whether the colours are a picture's own
	passage int                            // the usual width of a corridor, in cells

	hillshade *hillshade // of elevations; or nil

	traced      *maze.Grid // a picture's grid before any painting
	tracedWalls *pyramid.Pyramid[uint8]
	ink, paper  paint.Colour // the mean colours of a scan's walls and floor
}

func newGround(ctx context.Context, grid *maze.Grid, picture image.Image) (*ground, error) {
	g, size := &ground{passage: 1}, sizeOf(grid)
	var err error
	if grid.Terrain() == maze.Elevations {
		if g.hillshade, err = newHillshade(ctx, grid); err == nil {
			g.colours, err = pyramid.New(ctx, size, g.hillshade.read, mergeColours)
		}
		return g, err
	}
	if terrain := grid.Terrain(); terrain == maze.Heights || terrain == maze.Costs {
		g.unlit = byTile(grid, func(tile maze.Tile) paint.Colour { return terrainColour(terrain, tile) })
		read := g.unlit
		if grid.HasLayer() {
			read = layerShades(grid)
		} else if terrain == maze.Heights {
			read = relief(ctx, grid)
		}
		g.colours, err = pyramid.New(ctx, size, read, mergeColours)
		return g, err
	}
	if g.walls, err = wallsOf(ctx, grid); err != nil {
		return nil, err
	}
	g.traced, g.tracedWalls = grid, g.walls
	switch g.passage, g.scan = surveyPicture(ctx, grid, picture); {
	case grid.Terrain() == maze.Boxes:
		g.fences, err = pyramid.New(ctx, size, byTile(grid, fenceCover), mergeCovers)
	case g.scan:
		g.colours, err = scanColours(ctx, picture)
		g.ink, g.paper = meanColours(grid, picture)
	}
	return g, cmp.Or(err, ctx.Err())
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

// byTile returns a reader of rows of cells, whose values depend on their tiles alone.
func byTile[T any](grid *maze.Grid, value func(maze.Tile) T) func(dst []T, x, y int) {
	var values [256]T
	for tile := range values {
		values[tile] = value(maze.Tile(tile))
	}
	return func(dst []T, x, y int) {
		for i, tile := range grid.Tiles()[y*grid.Width()+x:][:len(dst)] {
			dst[i] = values[tile]
		}
	}
}

// byNode returns a reader of rows of cells that asks for each cell's value.
func byNode[T any](grid *maze.Grid, value func(maze.Node) T) func(dst []T, x, y int) {
	return func(dst []T, x, y int) {
		first := grid.Node(maze.Cell{X: x, Y: y})
		for i := range dst {
			dst[i] = value(first + maze.Node(i))
		}
	}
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
