package mazemodel

import (
	"image"
	"math"
	"slices"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

// A Tool is what a drag does in the editor.
type Tool int

// The tools.
const (
	WallTool Tool = iota
	FloorTool
	HeightTool
	CostTool
	EndsTool   // in a picture: paints nothing, so that clicks place the ends
	CropTool   // in a picture
	TwoWayTool // in a graph: adds places and roads
	OneWayTool // likewise
	MoveTool   // in a graph
)

// A Brush paints strokes on a grid.
type Brush struct {
	Tool         Tool
	Size         int // the side of its square, in cells; but see smear
	height, cost maze.Tile
}

// Level returns the height or the cost that the brush paints, the most that it
// may be, and its name. The name is "" for a tool with no level.
func (b Brush) Level() (level, most maze.Tile, name string) {
	switch b.Tool {
	case HeightTool:
		return b.height, maze.MaxHeight, "Height " + string(rune('a'+b.height))
	case CostTool:
		return b.cost, maze.MaxCost, "Cost " + strconv.Itoa(int(b.cost))
	}
	return 0, 0, ""
}

func (p Point) cell() maze.Cell { return maze.Cell{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y))} }

// suits reports whether the tool can paint on a terrain. Flat ground can turn
// into heights or costs, but a maze cannot have both.
func (t Tool) suits(terrain maze.Terrain) bool {
	return t.terrain(terrain) == terrain || terrain == maze.Flat
}

// terrain returns the terrain that a grid has once the tool has painted on it.
func (t Tool) terrain(before maze.Terrain) maze.Terrain {
	switch t {
	case HeightTool:
		return maze.Heights
	case CostTool:
		return maze.Costs
	}
	return before
}

// stroke returns the maze with a line painted on it, and whether that changed
// anything. Starts and goals are never walled over.
func (b Brush) stroke(m maze.Maze, from, to Point) (maze.Maze, bool) {
	grid := withTerrain(m.Grid, b.Tool.terrain(m.Grid.Terrain()))
	painted := grid.Edit(func(tiles []maze.Tile) {
		if m.Picture != nil {
			b.smear(grid, tiles, from, to)
		} else {
			b.dabAlong(grid, tiles, from, to)
		}
		for _, end := range slices.Concat(m.Starts, m.Goals) {
			if tiles[end].Blocked() {
				tiles[end] = grid.Tiles()[end]
			}
		}
	})
	if grid == m.Grid && slices.Equal(painted.Tiles(), grid.Tiles()) {
		return m, false
	}
	if m.Grid = painted; painted.Terrain() != maze.Flat {
		m.Picture = nil // it cannot show heights or costs
	}
	return m, true
}

// smear paints a picture with a round brush. Its size is on the screen, not in
// cells, so that it suits a photo of any size, and zooming in makes it finer.
func (b Brush) smear(grid *maze.Grid, tiles []maze.Tile, from, to Point) {
	const slipsPerSize = 0.3
	pointOf := func(c maze.Cell) paint.Point { return paint.Pt(float64(c.X), float64(c.Y)) }
	line, tile := paint.Segment{A: pointOf(from.cell()), B: pointOf(to.cell())}, b.tile(grid.Terrain())
	radius := max(slipsPerSize*float64(b.Size+1)*to.Slip, 0.75) // any less, and a slanted line falls apart
	area := line.Box().Grow(radius + 1).Pixels().Intersect(image.Rect(0, 0, grid.Width(), grid.Height()))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if cell := (maze.Cell{X: x, Y: y}); line.Distance(pointOf(cell)) <= radius {
				tiles[grid.Node(cell)] = tile
			}
		}
	}
}

func (b Brush) dabAlong(grid *maze.Grid, tiles []maze.Tile, from, to Point) {
	const samplesPerCell = 4
	samples := 1 + int(samplesPerCell*math.Hypot(to.X-from.X, to.Y-from.Y))
	for i := range samples + 1 {
		t := float64(i) / float64(samples)
		at := Point{X: from.X + t*(to.X-from.X), Y: from.Y + t*(to.Y-from.Y)}
		if grid.Terrain() == maze.Boxes {
			b.dabSide(grid, tiles, at)
		} else {
			b.dab(grid, tiles, at.cell())
		}
	}
}

func (b Brush) dab(grid *maze.Grid, tiles []maze.Tile, centre maze.Cell) {
	for y := range b.Size {
		for x := range b.Size {
			if cell := centre.Add(maze.Cell{X: x - b.Size/2, Y: y - b.Size/2}); grid.Contains(cell) {
				tiles[grid.Node(cell)] = b.tile(grid.Terrain())
			}
		}
	}
}

func (b Brush) tile(terrain maze.Terrain) maze.Tile {
	switch b.Tool {
	case WallTool:
		return maze.Wall
	case HeightTool:
		return b.height
	case CostTool:
		return b.cost
	}
	return plainFloor(terrain)
}

// dabSide builds or removes the thin wall that the point is on. It ignores points
// near a corner, so that a stroke along a wall leaves the crossing ones alone.
func (b Brush) dabSide(grid *maze.Grid, tiles []maze.Tile, at Point) {
	const reach = 0.25
	cell := at.cell()
	x, y := at.X-float64(cell.X), at.Y-float64(cell.Y)
	sides := []struct {
		isNear         bool
		step           maze.Cell
		near, opposite maze.Tile
	}{
		{y < reach, maze.Cell{Y: -1}, maze.WallNorth, maze.WallSouth},
		{y > 1-reach, maze.Cell{Y: 1}, maze.WallSouth, maze.WallNorth},
		{x < reach, maze.Cell{X: -1}, maze.WallWest, maze.WallEast},
		{x > 1-reach, maze.Cell{X: 1}, maze.WallEast, maze.WallWest},
	}
	if (sides[0].isNear || sides[1].isNear) && (sides[2].isNear || sides[3].isNear) {
		return
	}
	set := func(cell maze.Cell, side maze.Tile) {
		switch {
		case grid.At(cell).Blocked():
		case b.Tool == WallTool:
			tiles[grid.Node(cell)] |= side
		default:
			tiles[grid.Node(cell)] &^= side
		}
	}
	for _, side := range sides {
		if side.isNear {
			set(cell, side.near)
			set(cell.Add(side.step), side.opposite)
		}
	}
}

// plainFloor returns the tile that plays the part of flat floor in a terrain.
func plainFloor(terrain maze.Terrain) maze.Tile {
	if terrain == maze.Costs {
		return 1
	}
	return maze.Floor
}

// withTerrain returns a flat grid in another terrain, with the same paths.
func withTerrain(grid *maze.Grid, terrain maze.Terrain) *maze.Grid {
	if grid.Terrain() == terrain {
		return grid
	}
	tiles := slices.Clone(grid.Tiles())
	for i, tile := range tiles {
		if !tile.Blocked() {
			tiles[i] = plainFloor(terrain)
		}
	}
	converted, _ := maze.NewGrid(grid.Width(), grid.Height(), terrain, tiles) // the size is a grid's already
	return converted
}
