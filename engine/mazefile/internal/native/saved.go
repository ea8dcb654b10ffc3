// Package native reads and writes the mazes that Edgewise saves. Every version
// that was ever written must still be read.
package native

import (
	"bytes"
	"cmp"
	"fmt"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// IsStamped reports whether a text begins with a stamp.
func IsStamped(in *reader.Input) bool {
	first, _ := withoutCaptions(in.Text).CutFirst()
	return isStamp(first)
}

func withoutCaptions(text textfile.Span) textfile.Span { return text.Trim(isCaption) }

func isCaption(line []byte) bool { return reader.IsSentence(line) && !isStamp(line) }

func isStamp(line []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(line), []byte(stampName+" ")) }

// ReadText reads a text that [IsStamped].
func ReadText(in *reader.Input) (*reader.Result, error) {
	text := withoutCaptions(in.Text)
	line, below := text.CutFirst()
	if isGraphStamp(line) {
		return readGraph(in)
	}
	in.Keep(text)
	st, err := parseStamp(string(line))
	if err != nil {
		return nil, inputfile.At(text.First, err)
	}
	rows := below.Keep(below.Trim(reader.IsSentence), &in.Notes)
	if st.line = text.First; st.hasLayer {
		return readLayer(in, st, rows)
	} else if st.terrain == maze.Elevations {
		return readElevations(in, st, rows)
	}
	s, err := readSheet(in, st, rows)
	if err != nil {
		return nil, err
	}
	l := layoutOf(st.terrain, true)
	return readCells(in, st, s, l, func(y int) int { return rows.First + y*l.down + l.down/2 })
}

// readCells is the reverse of spell.
func readCells(in *reader.Input, st stamp, s *sheet, l layout, lineOfRow func(y int) int) (*reader.Result, error) {
	sp := spellings[st.terrain]
	tileOf, tiles := sp.tiles(), make([]maze.Tile, st.width*st.height)
	var starts, goals []maze.Node
	for y := range in.Rows("Building the maze", st.width, st.height) {
		first := l.position(s, maze.Cell{Y: y})
		for x := range st.width {
			n, at := maze.Node(y*st.width+x), first+x*l.across
			c := s.cells[at]
			switch tiles[n] = tileOf[c]; {
			case tiles[n] == noTile:
				return nil, inputfile.Errorf(lineOfRow(y), "%q in column %d is not a cell of this maze", string(rune(c)), x+1)
			case c == startSymbol:
				starts = append(starts, n)
			case c == sp.goalSymbol:
				goals = append(goals, n)
			}
			if l != packed && !tiles[n].Blocked() {
				tiles[n] |= l.wallsRound(s, at)
			}
		}
	}
	grid, err := maze.NewGrid(st.width, st.height, st.terrain, tiles)
	if err != nil {
		return nil, err
	}
	return st.result(grid, starts, goals, lineOfRow)
}

func (s stamp) result(grid *maze.Grid, starts, goals []maze.Node, lineOfRow func(y int) int) (*reader.Result, error) {
	start, err := stampedEnd(grid, "start", starts, s.starts)
	goal, goalErr := stampedEnd(grid, "goal", goals, s.goals)
	if err = cmp.Or(err, goalErr); err != nil {
		return nil, inputfile.At(s.line, err)
	}
	format := formatOfTerrain[s.terrain]
	result := &reader.Result{Maze: maze.Maze{Grid: grid, Moves: s.moves}, Format: format, LineOfRow: lineOfRow,
		Summary: fmt.Sprintf("%s saved by Edgewise, %d moves", reader.Nouns[format], s.moves)}
	return result.SetEnds(start, goal), nil
}

// stampedEnd joins the ends that are marked with those that are listed. One that
// has been painted over is left in doubt, so that the maze still opens.
func stampedEnd(grid *maze.Grid, role string, nodes []maze.Node, listed []maze.Cell) (reader.End, error) {
	for _, cell := range listed {
		if err := reader.CheckEnd(grid, cell); err != nil && grid.Contains(cell) {
			return reader.InDoubt(1, fmt.Sprintf("the %s %v", role, err)), nil
		} else if err != nil {
			return reader.End{}, fmt.Errorf("the %s %w", role, err)
		}
		nodes = append(nodes, grid.Node(cell))
	}
	return endAmong(maze.Maze{Grid: grid}, role, lists.Distinct(nodes)), nil
}

// endAmong returns the end that is any of some nodes. The role is "start" or "goal".
func endAmong(m maze.Maze, role string, nodes []maze.Node) reader.End {
	if len(nodes) == 1 {
		return reader.EndAt(nodes[0], words.Excerpt(m.Name(nodes[0])))
	}
	return reader.End{Nodes: nodes, Label: "any of " + words.Counted(len(nodes), role)}
}

// wallsRound returns the walls that are drawn round the middle of a box.
func (l layout) wallsRound(s *sheet, middle int) (walls maze.Tile) {
	for side, offset := range [...]int{-s.width, l.across / 2, s.width, -l.across / 2} {
		if s.cells[middle+offset] != blank {
			walls |= maze.WallNorth << side
		}
	}
	return walls
}
