package mazefile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

// cutStamp returns the stamp that begins a text, and the rows after it.
func cutStamp(text textfile.Span) (line string, rows textfile.Span, found bool) {
	first, rows := text.Trim(func(line []byte) bool { return isSentence(line) && !isStamp(line) }).CutFirst()
	return string(first), rows, isStamp(first)
}

func isStamp(line []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(line), []byte(stampName+" ")) }

func (in *input) readStampedText(line string, rows textfile.Span) (*File, error) {
	stampLine := rows.First - 1
	in.stamped = true
	st, err := parseStamp(line)
	if err != nil {
		return nil, inputfile.Errorf(stampLine, "%w", err)
	}
	s, err := in.readSheet(rows.Trim(isSentence), characters{})
	if err != nil {
		return nil, err
	}
	if s.ragged != nil && st.terrain != maze.Boxes {
		return nil, s.ragged
	}
	return in.readStamped(st, stampLine, s, layoutOf(st.terrain, true))
}

// readStamped is the reverse of spell.
func (in *input) readStamped(st stamp, stampLine int, s *sheet, l layout) (*File, error) {
	if width, height := l.sheetSize(st.width, st.height); width != s.width || height != s.height {
		return nil, inputfile.Errorf(stampLine, "the size %dx%d needs %s of %d, but there are %d of %d",
			st.width, st.height, counted(height, "row"), width, s.height, s.width)
	}
	sp := spellings[st.terrain]
	tiles, alphabet := sp.tiles()
	boxes := s
	if l != packed {
		s = l.middles(boxes, st)
	}
	if err := s.checkAlphabet(alphabet, "a cell of this maze"); err != nil {
		return nil, err
	}
	starts, goals := s.find(startSymbol, len(s.cells)), s.find(sp.goalSymbol, len(s.cells))
	file, err := in.toFile(s, st.terrain, tiles)
	if err != nil {
		return nil, err
	}
	if l != packed {
		file.Maze.Grid = file.Maze.Grid.Edit(func(tiles []maze.Tile) { l.readWalls(boxes, tiles) })
	}
	start, err := stampedEnd(file.Maze.Grid, "start", starts, st.starts)
	goal, goalErr := stampedEnd(file.Maze.Grid, "goal", goals, st.goals)
	if err = cmp.Or(err, goalErr); err != nil {
		return nil, inputfile.Errorf(stampLine, "%w", err)
	}
	file.Maze.Moves, file.Format = st.moves, formatOfTerrain[st.terrain]
	file.Summary = fmt.Sprintf("%s saved by Edgewise, %d moves", nouns[file.Format], st.moves)
	return file.setEnds(start, goal), nil
}

// stampedEnd joins the ends that are marked with those that are listed. One that
// has been painted over is left in doubt, so that the maze still opens.
func stampedEnd(grid *maze.Grid, role string, nodes []maze.Node, listed []maze.Cell) (end, error) {
	for _, cell := range listed {
		if err := checkEnd(grid, cell); err != nil && grid.Contains(cell) {
			return end{doubt: doubt{1, fmt.Sprintf("the %s %v", role, err)}}, nil
		} else if err != nil {
			return end{}, fmt.Errorf("the %s %w", role, err)
		}
		nodes = append(nodes, grid.Node(cell))
	}
	slices.Sort(nodes)
	if nodes = slices.Compact(nodes); len(nodes) == 1 {
		return end{nodes: nodes, label: grid.Cell(nodes[0]).String()}, nil
	}
	return end{nodes: nodes, label: "any of " + counted(len(nodes), role)}, nil
}

// middles returns a sheet of what is in the middle of each box.
func (l layout) middles(boxes *sheet, st stamp) *sheet {
	s := &sheet{width: st.width, height: st.height, cells: make([]symbol, st.width*st.height),
		others: boxes.others, firstLine: boxes.firstLine + 1, linesPerRow: l.down}
	for i := range s.cells {
		s.cells[i] = boxes.cells[l.position(boxes, s.cell(maze.Node(i)))]
	}
	s.tally(s.cells)
	return s
}

// readWalls gives each box that is not blocked the walls that are drawn round it.
func (l layout) readWalls(boxes *sheet, tiles []maze.Tile) {
	width := boxes.width / l.across
	for i, tile := range tiles {
		middle := l.position(boxes, maze.Cell{X: i % width, Y: i / width})
		for side, offset := range [...]int{-boxes.width, l.across / 2, boxes.width, -l.across / 2} {
			if !tile.Blocked() && boxes.cells[middle+offset] != blank {
				tiles[i] |= maze.WallNorth << side
			}
		}
	}
}
