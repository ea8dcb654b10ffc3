package textgrid

import (
	"cmp"
	"math"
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

var infinities = words.SetOf("inf infinity ∞")

func isInfinite(field string) bool { return len(field) <= 8 && infinities.Has(strings.ToLower(field)) }

// A costGrid is a grid of any costs, as far as it has been read.
type costGrid struct {
	fieldGrid
	numbers table.Costs
	walls   []string
	costs   []float64
	marks   *sheet // of the ends alone
	lengths rowLengths
}

// costs reads the fields as costs of any size.
func (g fieldGrid) costs() (*reader.Result, error) {
	c := &costGrid{fieldGrid: g, marks: &sheet{}}
	c.numbers = table.Costs{Separator: g.separator, Notes: &g.in.Notes, All: g.allFields}
	c.walls = lists.Map(textfile.SplitAny(g.in.Options.Walls, ","), plainCell)
	if err := cmp.Or(g.rows(c.readRow), c.lengths.ragged()); err != nil {
		return nil, err
	}
	s := c.marks
	grid, err := maze.NewCostGrid(s.width, s.height, c.costs)
	if err != nil {
		return nil, err
	}
	if s.width == 2 && s.height >= 5 && g.in.Options.Format != reader.Costs && !slices.ContainsFunc(c.costs, isFraction) {
		return nil, g.askAboutPairs(s.lines[0])
	}
	s.tally(s.cells)
	start, goal := s.marked("start", 'S'), s.marked("goal", 'E', 'G')
	result := s.result(grid, reader.Costs)
	return finishCosts(g.in, result, g.stated, start, goal), nil
}

func isFraction(value float64) bool { return value != math.Trunc(value) }

func (g fieldGrid) allFields(yield func(string) bool) {
	for row := range g.rows.Peek {
		if !lists.All(row.Fields, yield) {
			return
		}
	}
}

func (c *costGrid) readRow(row table.Row) error {
	s := c.marks
	c.lengths.add(len(row.Fields), row.Line)
	s.width, s.height, s.lines = max(s.width, len(row.Fields)), s.height+1, append(s.lines, row.Line)
	for x, field := range row.Fields {
		cost, mark, err := c.readCell(field)
		if value, ok := table.Number(field); err != nil && ok && value < 0 {
			walls := strings.Join(append(c.walls, plainCell(field)), ",")
			return askWalls(c.in, row.Line, "the cost "+words.Excerpt(field)+" is negative: does it mark a wall?", walls)
		} else if err != nil {
			return inputfile.Errorf(row.Line, "in column %d, %w", x+1, err)
		}
		c.costs, s.cells = append(c.costs, cost), append(s.cells, mark)
	}
	return maze.CheckSize(max(1, s.width), s.height)
}

func (c *costGrid) readCell(field string) (cost float64, mark symbol, err error) {
	switch field = strings.Trim(field, "'"); {
	case field == "#" || isInfinite(field) || len(c.walls) > 0 && slices.Contains(c.walls, plainCell(field)):
		return math.Inf(1), 0, nil
	case field == "S" || field == "E" || field == "G":
		return 1, symbol(field[0]), nil
	case len(field) >= 4 && strings.Trim(field, "9") == "":
		c.in.Notef("took %s for a cost, not for a wall", words.Excerpt(field))
	}
	cost, err = c.numbers.Read(field)
	return cost, 0, err
}
