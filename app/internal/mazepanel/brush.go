package mazepanel

import (
	"math"
	"slices"

	"edgewise/engine/maze"
)

// A tool is what a drag does in the editor.
type tool int

const (
	wallTool tool = iota
	floorTool
	heightTool
	costTool
)

// A brush paints strokes on a grid.
type brush struct {
	tool         tool
	size         int // the side of its square, in cells
	height, cost maze.Tile
}

// A spot is a position on a grid, in cells: cell 0,0 spans 0,0 to 1,1.
type spot struct{ x, y float64 }

func (s spot) cell() maze.Cell { return maze.Cell{X: int(math.Floor(s.x)), Y: int(math.Floor(s.y))} }

// suits reports whether the tool can paint on a terrain. Flat ground can turn
// into heights or costs, but a maze cannot have both.
func (t tool) suits(terrain maze.Terrain) bool {
	return t.terrain(terrain) == terrain || terrain == maze.Flat
}

// terrain returns the terrain that a grid has once the tool has painted on it.
func (t tool) terrain(before maze.Terrain) maze.Terrain {
	switch t {
	case heightTool:
		return maze.Heights
	case costTool:
		return maze.Costs
	}
	return before
}

// stroke returns the maze with a line painted on it, and whether that changed
// anything. Starts and goals are never walled over.
func (b brush) stroke(m maze.Maze, from, to spot) (maze.Maze, bool) {
	grid := withTerrain(m.Grid, b.tool.terrain(m.Grid.Terrain()))
	painted := grid.Edit(func(tiles []maze.Tile) {
		const samplesPerCell = 4
		samples := 1 + int(samplesPerCell*math.Hypot(to.x-from.x, to.y-from.y))
		for i := range samples + 1 {
			t := float64(i) / float64(samples)
			at := spot{from.x + t*(to.x-from.x), from.y + t*(to.y-from.y)}
			if grid.Terrain() == maze.Boxes {
				b.dabSide(grid, tiles, at)
			} else {
				b.dab(grid, tiles, at.cell())
			}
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
	m.Grid, m.Picture = painted, nil // the picture no longer shows this maze
	return m, true
}

func (b brush) dab(grid *maze.Grid, tiles []maze.Tile, centre maze.Cell) {
	for y := range b.size {
		for x := range b.size {
			if cell := centre.Add(maze.Cell{X: x - b.size/2, Y: y - b.size/2}); grid.Contains(cell) {
				tiles[grid.Node(cell)] = b.tile(grid.Terrain())
			}
		}
	}
}

func (b brush) tile(terrain maze.Terrain) maze.Tile {
	switch b.tool {
	case wallTool:
		return maze.Wall
	case heightTool:
		return b.height
	case costTool:
		return b.cost
	}
	return plainFloor(terrain)
}

// dabSide builds or removes the thin wall that the spot is on. It ignores spots
// near a corner, so that a stroke along a wall leaves the crossing ones alone.
func (b brush) dabSide(grid *maze.Grid, tiles []maze.Tile, at spot) {
	const reach = 0.25
	cell := at.cell()
	x, y := at.x-float64(cell.X), at.y-float64(cell.Y)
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
		case b.tool == wallTool:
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
