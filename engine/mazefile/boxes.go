package mazefile

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
)

func looksLikeBoxes(lines sample) bool {
	rows := lines.without(isNotDrawing)
	return len(rows) >= 2 && 2*len(rows) >= len(lines.without(isProse)) && isTopWall(rows[0]) &&
		rows.count(func(line []byte) bool { return bytes.ContainsAny(line, "|│┃║└┗╚╰") }) > 0
}

// isTopWall reports whether a line can be the first of a drawing.
func isTopWall(line []byte) bool {
	first, _ := utf8.DecodeRune(line)
	if len(bytes.Trim(line, "_ .")) == 0 {
		return true
	}
	beginsWithPost := strings.ContainsRune(posts, first) || strokeOf(first) != 0 && first > utf8.RuneSelf
	hasWall := bytes.ContainsFunc(line, func(r rune) bool { return strokeOf(r)&horizontal != 0 || r == '+' })
	return beginsWithPost && hasWall && !bytes.ContainsAny(line, "|#")
}

// isNotDrawing reports whether a line has no part of a wall in it, or is a title.
func isNotDrawing(line []byte) bool {
	first, _ := utf8.DecodeRune(line)
	if first == '|' || first == '+' || first > utf8.RuneSelf && strokeOf(first) != 0 {
		return false
	}
	return isProse(line) || !bytes.ContainsFunc(line, func(r rune) bool { return r == '_' || r == '+' || strokeOf(r) != 0 })
}

// errNoLattice says that the lines of a drawing do not mark out equal cells.
var errNoLattice = errors.New("the walls do not line up into cells of one size")

func readBoxes(in *input) (*File, error) {
	if in.options.Format == "" && in.options.Walls != "" {
		return readWalls(in)
	}
	s, err := in.readSheet(trimCaptions(in.text, isNotDrawing), characters{})
	if err != nil {
		return nil, err
	}
	file, err := in.boxesOf(s)
	if errors.Is(err, errNoLattice) && in.options.Format == "" {
		return readWalls(in) // the lines are walls a whole cell thick
	}
	return file, err
}

// A drawing is a picture in characters of cells with walls between them.
type drawing interface {
	size() (width, height int)
	// wallAbove and wallLeftOf also answer for the row and column past the last.
	wallAbove(x, y int) bool
	wallLeftOf(x, y int) bool
	// cellAt returns the cell nearest to a position in the sheet.
	cellAt(position maze.Cell) maze.Cell
}

func (in *input) boxesOf(s *sheet) (*File, error) {
	find := in.findLattice
	if slices.Contains(s.row(0), '_') {
		find = findUnderscored
	}
	d, err := find(s)
	if err != nil {
		return nil, err
	}
	grid, err := in.boxGrid(d)
	if err != nil {
		return nil, inputfile.Errorf(s.firstLine, "%w", err)
	}
	start, goal := boxEnds(s, d, grid)
	if len(start.nodes) > 0 && slices.Contains(goal.nodes, start.nodes[0]) {
		return nil, inputfile.Errorf(s.firstLine, "%w", errNoLattice)
	}
	file := &File{Maze: maze.Maze{Grid: grid, Moves: maze.FourMoves}, Format: Boxes, Summary: nouns[Boxes]}
	return file.setEnds(endsAtGaps(grid, gapsInOuterWall(grid), start, goal)), nil
}

func (in *input) boxGrid(d drawing) (*maze.Grid, error) {
	width, height := d.size()
	if err := maze.CheckSize(width, height); err != nil {
		return nil, err
	}
	tiles := make([]maze.Tile, 0, width*height)
	progress := in.meter("Building the maze", height*width)
	for y := range height {
		if err := progress.add(width); err != nil {
			return nil, err
		}
		for x := range width {
			var tile maze.Tile
			for side, walled := range [...]bool{d.wallAbove(x, y), d.wallLeftOf(x+1, y), d.wallAbove(x, y+1), d.wallLeftOf(x, y)} {
				if walled {
					tile |= maze.WallNorth << side
				}
			}
			tiles = append(tiles, tile)
		}
	}
	return maze.NewGrid(width, height, maze.Boxes, tiles)
}

// boxEnds returns the marked ends. Unlike a wall maze, a drawing may have many goals.
func boxEnds(s *sheet, d drawing, grid *maze.Grid) (start, goal end) {
	starts, goals := s.endMarks(nil)
	toCell := func(n maze.Node) maze.Node { return grid.Node(d.cellAt(s.cell(n))) }
	if start = s.marked("start", starts...); len(start.nodes) > 0 {
		start.nodes[0] = toCell(start.nodes[0])
	} else if !start.missing() {
		start.doubt.cause = "there is more than one start"
	}
	for _, mark := range goals {
		for _, n := range s.find(mark, len(s.cells)) {
			goal.nodes, goal.label = append(goal.nodes, toCell(n)), s.text(mark)
		}
	}
	slices.Sort(goal.nodes)
	if goal.nodes = slices.Compact(goal.nodes); len(goal.nodes) > 1 {
		goal.label = "the nearest of " + counted(len(goal.nodes), "goal")
	}
	return start, goal
}

// gapsInOuterWall returns a gap for each outer side of a cell that has no wall.
func gapsInOuterWall(grid *maze.Grid) []gap {
	var gaps []gap
	for cell := range border(grid.Width(), grid.Height()) {
		for side, step := range compass {
			if !grid.Contains(cell.Add(step)) && grid.At(cell)&(maze.WallNorth<<side) == 0 {
				gaps = append(gaps, gap{grid.Node(cell)})
			}
		}
	}
	return gaps
}
