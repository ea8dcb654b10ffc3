package textgrid

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// Boxes is a drawing with thin walls between its cells.
var Boxes = reader.Format{Name: reader.Boxes, Recognise: recogniseBoxes, Read: readBoxes}

func recogniseBoxes(in *reader.Input) reader.Verdict {
	if in.Options.Walls != "" || !slices.ContainsFunc(in.Sample, hasUpright) {
		return reader.No
	}
	rows := in.Sample.Without(isNotDrawing)
	isMost := 2*len(rows) >= len(in.Sample) || 2*len(rows) >= len(in.Sample.Without(reader.IsProse))
	return reader.SureIf(len(rows) >= 2 && isMost && isTopWall(rows[0]))
}

func hasUpright(line []byte) bool {
	return bytes.IndexByte(line, '|') >= 0 || !isASCII(line) && bytes.ContainsAny(line, "│┃║└┗╚╰")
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
	return reader.IsProse(line) || !bytes.ContainsFunc(line, func(r rune) bool { return r == '_' || r == '+' || strokeOf(r) != 0 })
}

// errNoLattice says that the lines of a drawing do not mark out equal cells.
var errNoLattice = errors.New("the walls do not line up into cells of one size")

func readBoxes(in *reader.Input) (*reader.Result, error) {
	s, err := readSheet(in, in.Keep(trimCaptions(in.Text, isNotDrawing)), characters{})
	if err != nil {
		return nil, err
	}
	result, err := boxesOf(in, s)
	if errors.Is(err, errNoLattice) && in.Options.Format == "" {
		return nil, reader.ErrOther // the lines are walls a whole cell thick
	}
	return result, inputfile.At(s.firstLine, err)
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

func boxesOf(in *reader.Input, s *sheet) (*reader.Result, error) {
	find := findLattice
	if slices.Contains(s.row(0), '_') {
		find = findUnderscored
	}
	d, err := find(in, s)
	if err != nil {
		return nil, err
	}
	grid, err := boxGrid(in, d)
	if err != nil {
		return nil, err
	}
	starts, goals := endMarks(in, s, nil)
	arms := s.strokes()
	isDrawing := func(c symbol) bool { return arms[c] != 0 || strings.ContainsAny(s.text(c), posts+" _") }
	noteAsFloor(in, s, lists.Without(s.symbols().without(starts, goals), isDrawing))
	start, goal := boxEnds(s, d, grid, starts, goals)
	if len(start.Nodes) > 0 && slices.Contains(goal.Nodes, start.Nodes[0]) {
		return nil, errNoLattice
	}
	return boxResult(grid, reader.Boxes, reader.Nouns[reader.Boxes], start, goal), nil
}

// boxResult returns a maze of thin walls. Gaps in its outer wall stand in for missing ends.
func boxResult(grid *maze.Grid, format, summary string, start, goal reader.End) *reader.Result {
	return reader.GridResult(grid, format, summary).SetEnds(endsAtGaps(grid, gapsInOuterWall(grid), start, goal))
}

func boxGrid(in *reader.Input, d drawing) (*maze.Grid, error) {
	width, height := d.size()
	if err := maze.CheckSize(width, height); err != nil {
		return nil, err
	}
	tiles := make([]maze.Tile, 0, width*height)
	for y := range in.Rows("Building the maze", width, height) {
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

// boxEnds returns the marked ends. Unlike a wall maze, a drawing may have many
// goals, if they are all one letter.
func boxEnds(s *sheet, d drawing, grid *maze.Grid, starts, goals symbolSet) (start, goal reader.End) {
	toCell := func(n maze.Node) maze.Node { return grid.Node(d.cellAt(s.cell(n))) }
	if start = s.marked("start", starts...); len(start.Nodes) > 0 {
		start.Nodes[0] = toCell(start.Nodes[0])
	} else if !start.Missing() {
		start.Doubt.Cause = "there is more than one start"
	}
	if len(goals) > 1 && !strings.EqualFold(s.text(goals[0]), s.text(goals[len(goals)-1])) {
		return start, s.marked("goal", goals...)
	}
	for _, mark := range goals {
		for _, n := range s.find(mark, len(s.cells)) {
			goal.Nodes, goal.Label = append(goal.Nodes, toCell(n)), s.text(mark)
		}
	}
	if goal.Nodes = lists.Distinct(goal.Nodes); len(goal.Nodes) > 1 {
		goal.Label = "the nearest of " + words.Counted(len(goal.Nodes), "goal")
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
