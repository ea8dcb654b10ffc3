package native

import (
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/lists"
)

// The symbols that Edgewise writes in every terrain.
const wallSymbol, outsideSymbol, startSymbol = '#', '~', 'S'

// A spelling is how Edgewise writes the tiles of one terrain.
type spelling struct {
	symbols    string // of the tiles from 0
	goalSymbol symbol
	// A mark hides its cell, so it is written only over these tiles.
	underStart, underGoal maze.Tile
}

var spellings = []spelling{
	maze.Flat:    {".", 'E', maze.Floor, maze.Floor},
	maze.Heights: {"abcdefghijklmnopqrstuvwxyz", 'E', 0, maze.MaxHeight},
	maze.Costs:   {"0123456789", 'E', 1, 1},
	maze.Boxes:   {" ", 'G', 0, 0},
}

// noTile stands for a symbol that is not one of a terrain's.
const noTile = maze.Layered

// tiles returns the tile of each symbol.
func (sp spelling) tiles() []maze.Tile {
	tiles := slices.Repeat([]maze.Tile{noTile}, 256)
	tiles[wallSymbol], tiles[outsideSymbol] = maze.Wall, maze.Outside
	tiles[startSymbol], tiles[sp.goalSymbol] = sp.underStart, sp.underGoal
	for tile, c := range []byte(sp.symbols) {
		tiles[c] = maze.Tile(tile)
	}
	return tiles
}

func (sp spelling) symbolOf(tile maze.Tile) symbol {
	switch tile {
	case maze.Wall:
		return wallSymbol
	case maze.Outside:
		return outsideSymbol
	}
	return sp.symbols[min(int(tile), len(sp.symbols)-1)]
}

// A layout says where the cells of a grid are in its sheet. Boxes need room
// between them for their walls.
type layout struct{ across, down int }

var packed = layout{1, 1}

func layoutOf(terrain maze.Terrain, asText bool) layout {
	switch {
	case terrain != maze.Boxes:
		return packed
	case asText:
		return layout{4, 2}
	}
	return layout{2, 2}
}

// sheet returns one of the size for a grid, with no cells yet.
func (l layout) sheet(width, height int) *sheet {
	if l == packed {
		return &sheet{width: width, height: height}
	}
	return &sheet{width: width*l.across + 1, height: height*l.down + 1}
}

// position returns the index of a cell's middle in a sheet.
func (l layout) position(s *sheet, c maze.Cell) int {
	return (c.Y*l.down+l.down/2)*s.width + c.X*l.across + l.across/2
}

// spell writes a grid out in symbols. The stamp has the ends that it could not mark.
func spell(in *reader.Input, m maze.Maze, l layout) (*sheet, stamp, error) {
	grid, sp := m.Grid, spellings[m.Grid.Terrain()]
	s := l.sheet(grid.Width(), grid.Height())
	if err := maze.CheckSize(s.width, s.height); err != nil {
		return nil, stamp{}, err
	}
	s.cells = make([]symbol, s.width*s.height)
	var symbols [256]symbol
	for tile := range symbols {
		symbols[tile] = sp.symbolOf(maze.Tile(tile))
	}
	for y := range in.Rows("Writing", grid.Width(), grid.Height()) {
		if l != packed {
			l.drawWalls(s, grid, y)
		}
		row := s.cells[l.position(s, maze.Cell{Y: y}):]
		for x, tile := range grid.Tiles()[y*grid.Width():][:grid.Width()] {
			row[x*l.across] = symbols[tile]
		}
	}
	mark := func(ends []maze.Node, under maze.Tile, with symbol) (unmarked []maze.Cell) {
		for _, n := range lists.Distinct(ends) {
			if at := l.position(s, grid.Cell(n)); s.cells[at] == symbols[under] && !hasCornerEnds(m) {
				s.cells[at] = with
			} else {
				unmarked = append(unmarked, grid.Cell(n))
			}
		}
		return unmarked
	}
	st := stampOf(m)
	st.starts, st.goals = mark(m.Starts, sp.underStart, startSymbol), mark(m.Goals, sp.underGoal, sp.goalSymbol)
	return s, st, in.Ctx.Err()
}

// hasCornerEnds reports whether a grid of costs has the ends that its format implies.
func hasCornerEnds(m maze.Maze) bool {
	return m.Grid.Terrain() == maze.Costs && slices.Equal(m.Starts, []maze.Node{0}) &&
		slices.Equal(m.Goals, []maze.Node{maze.Node(m.Len() - 1)})
}

// drawWalls draws the posts and walls all round one row of boxes.
func (l layout) drawWalls(s *sheet, grid *maze.Grid, y int) {
	// A wall is drawn if either cell has it. A blocked cell has no say, unless both are.
	walled := func(a, b maze.Cell, sideOfA, sideOfB maze.Tile) bool {
		first, second := grid.At(a), grid.At(b)
		return !first.Blocked() && first&sideOfA != 0 || !second.Blocked() && second&sideOfB != 0 ||
			first.Blocked() && second.Blocked()
	}
	for line := y * l.down; line <= (y+1)*l.down; line++ {
		row := s.row(line)
		for i := range row {
			here := maze.Cell{X: i / l.across, Y: line / l.down}
			switch onColumn, onRow := i%l.across == 0, line%l.down == 0; {
			case onColumn && onRow:
				row[i] = '+'
			case onRow && walled(here, here.Add(maze.Cell{Y: -1}), maze.WallNorth, maze.WallSouth):
				row[i] = '-'
			case onColumn && walled(here, here.Add(maze.Cell{X: -1}), maze.WallWest, maze.WallEast):
				row[i] = '|'
			default:
				row[i] = blank
			}
		}
	}
}
