package textgrid

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// Pyamaze is the CSV that the Python package saves: a row for each cell, with 1 for an open side.
var Pyamaze = reader.Format{Name: reader.Pyamaze, Recognise: recognisePyamaze, Read: readPyamaze}

// pyamazeColumns has the sides in the order of their bits in a [maze.Tile].
var pyamazeColumns = []string{"N", "E", "S", "W", "CELL"}

func isPyamazeHeader(line []byte) bool {
	const longest = 200
	if len(line) > longest || !bytes.ContainsAny(line, "lL") {
		return false
	}
	headings := words.Set(textfile.SplitAny(strings.ToUpper(string(line)), ",;\t\" "))
	return bytes.ContainsAny(line, ",;\t") && lists.All(pyamazeColumns, headings.Has)
}

func recognisePyamaze(in *reader.Input) reader.Verdict {
	return reader.SureIf(in.Sample.Top().Count(isPyamazeHeader) > 0)
}

type pyamazeCell struct {
	maze.Cell
	walls maze.Tile
	line  int
}

func readPyamaze(in *reader.Input) (*reader.Result, error) {
	text := in.Keep(in.Text.Trim(func(line []byte) bool { return !isPyamazeHeader(line) && !strings.Contains(string(line), "(") }))
	var headings []string
	var cells []pyamazeCell
	size := maze.Cell{}
	separator := table.SeparatorOf(lists.Filter(in.Sample, isPyamazeHeader))
	err := table.New(text, separator).Each(in, "Reading the cells", func(row table.Row) error {
		switch {
		case headings == nil && isPyamazeHeader(row.Text()):
			for i, heading := range row.Fields {
				if headings = append(headings, strings.ToUpper(heading)); !slices.Contains(pyamazeColumns, headings[i]) {
					in.Notef("left out column %d, %q", i+1, words.Excerpt(heading))
				}
			}
		case headings == nil:
			in.Skip(row.Line, row.Text(), "a title")
		default:
			cell, err := readPyamazeCell(row, headings)
			cells, size = append(cells, cell), maze.Cell{X: max(size.X, cell.X+1), Y: max(size.Y, cell.Y+1)}
			return err
		}
		return nil
	})
	if err = cmp.Or(err, maze.CheckSize(size.X, size.Y)); err != nil {
		return nil, inputfile.At(text.Last(), err)
	}
	slices.SortStableFunc(cells, func(a, b pyamazeCell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	tiles := make([]maze.Tile, len(cells))
	for n := range max(len(cells), size.X*size.Y) {
		switch want := (maze.Cell{X: n % size.X, Y: n / size.X}); {
		case n > 0 && n < len(cells) && cells[n].Cell == cells[n-1].Cell:
			return nil, inputfile.Errorf(cells[n].line, "this cell has a row already, on line %d", cells[n-1].line)
		case n == len(cells) || cells[n].Cell != want:
			return nil, inputfile.Errorf(text.Last(), "the cell (%d, %d) has no row", want.Y+1, want.X+1)
		}
		tiles[n] = cells[n].walls
	}
	grid, err := maze.NewGrid(size.X, size.Y, maze.Boxes, tiles)
	if err == nil {
		err = checkNeighbours(grid, func(n maze.Node) int { return cells[n].line })
	}
	if err != nil {
		return nil, err
	}
	return boxResult(grid, reader.Pyamaze, "pyamaze maze, its cell (1, 1) at 0,0", reader.End{}, reader.End{}), nil
}

func readPyamazeCell(row table.Row, headings []string) (pyamazeCell, error) {
	at, ok := reader.ParseCell(row.Field(slices.Index(headings, "CELL")))
	if !ok || at.X < 1 || at.Y < 1 || len(row.Fields) > len(headings) {
		return pyamazeCell{}, errors.New(`a row reads "(ROW, COLUMN)", counting from 1, and then four sides`)
	}
	cell := pyamazeCell{Cell: maze.Cell{X: at.Y - 1, Y: at.X - 1}, line: row.Line}
	for side, name := range pyamazeColumns[:4] {
		switch field := row.Field(slices.Index(headings, name)); plainCell(field) {
		case "0":
			cell.walls |= maze.WallNorth << side
		case "1":
		default:
			return cell, fmt.Errorf("the side %s is 0 or 1, not %q", name, words.Excerpt(field))
		}
	}
	return cell, nil
}
