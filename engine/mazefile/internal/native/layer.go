package native

import (
	"bytes"
	"fmt"
	"math"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// layerText writes a grid of any costs, or of elevations: a stamp with all the ends,
// and rows of numbers with spaces between them.
func layerText(in *reader.Input, m maze.Maze) ([]byte, error) {
	grid := m.Grid
	st := stampOf(m)
	st.starts, st.goals = lists.Map(m.Starts, grid.Cell), lists.Map(m.Goals, grid.Cell)
	text := []byte(st.String() + "\n")
	for y := range in.Rows("Writing", st.width, st.height) {
		for n := y * st.width; n < (y+1)*st.width; n++ {
			if tile := grid.Tiles()[n]; st.terrain == maze.Elevations {
				text = appendElevation(text, grid, maze.Node(n))
			} else if tile.Blocked() {
				text = append(text, spellings[maze.Costs].symbolOf(tile))
			} else {
				text = strconv.AppendFloat(text, grid.Cost(maze.Node(n)), 'g', -1, 64)
			}
			text = append(text, ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text, in.Ctx.Err()
}

// readLayer is the reverse of layerText.
func readLayer(in *reader.Input, st stamp, rows textfile.Span) (*reader.Result, error) {
	var costs []float64
	var outside []int
	err := st.eachField(in, rows, func(field []byte) (err error) {
		cost := math.Inf(1)
		switch string(field) {
		case string(outsideSymbol):
			outside = append(outside, len(costs))
		case string(wallSymbol):
		default:
			if cost, err = strconv.ParseFloat(string(field), 64); err != nil || !(cost >= 0) {
				return fmt.Errorf("%q is not a cost", words.Excerpt(field))
			}
		}
		costs = append(costs, cost)
		return nil
	})
	if err != nil {
		return nil, err
	}
	grid, err := maze.NewCostGrid(st.width, st.height, costs)
	if err != nil {
		return nil, err
	}
	grid = grid.Edit(func(tiles []maze.Tile) {
		for _, n := range outside {
			tiles[n] = maze.Outside
		}
	})
	return st.result(grid, nil, nil, func(y int) int { return rows.First + y })
}

// eachField passes every cell of some rows of numbers to use, and checks their size.
func (s stamp) eachField(in *reader.Input, rows textfile.Span, use func(field []byte) error) error {
	height := 0
	err := in.EachLine("Reading the rows", rows, func(_ int, line []byte) error {
		width := 0
		for field := range bytes.FieldsSeq(line) {
			if err := use(field); err != nil {
				return err
			}
			width++
		}
		if height++; width != s.width {
			return fmt.Errorf("this row has %s, and the stated width is %d", words.Counted(width, "cell"), s.width)
		}
		return nil
	})
	if err == nil && height != s.height {
		return inputfile.Errorf(s.line, "the size %dx%d needs %s, but there are %d", s.width, s.height, words.Counted(s.height, "row"), height)
	}
	return err
}
