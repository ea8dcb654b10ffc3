package textgrid

import (
	"bytes"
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

// Costs is rows of digits, each the cost of entering its cell. [Matrix] reads
// costs that have separators between them.
var Costs = reader.Format{Name: reader.Costs, Recognise: recogniseCosts, Read: readCosts}

// costSymbols includes marked ends, which cost 1 to enter, and # for walls.
var costSymbols = charsOf(digits + "SEG#")

func recogniseCosts(in *reader.Input) reader.Verdict {
	// One line of digits above others that end in a number is a count of roads.
	rows, numbered := in.Sample.Count(costSymbols.spells), in.Sample.Count(func(line []byte) bool { return bytes.ContainsAny(line[len(line)-1:], digits) })
	return reader.SureIf((rows > 1 || rows == 1 && numbered <= 2) && in.Sample.Without(reader.IsProse).Mostly(func(line []byte) bool {
		return costSymbols.nearlySpells(line) && bytes.ContainsAny(line, digits)
	}))
}

func readCosts(in *reader.Input) (*reader.Result, error) {
	if in.Options.Format != "" && layoutOf(in.Sample).isMatrix {
		return readMatrix(in)
	}
	s, err := readSheet(in, in.Keep(rowsIn(in, costSymbols)), characters{})
	if err != nil {
		return nil, err
	}
	if in.Options.Format == "" && (!s.hasCosts() || in.Options.Walls != "" && !s.keepsCosts(in)) {
		return nil, reader.ErrOther
	}
	// The editor saves plain digits, so these must open with no question.
	if walls := s.likelyWalls(s.census()); len(walls) > 0 && in.Options.Format == "" && in.Options.Walls == "" {
		in.Notef("took %s for a cost, though it encloses the grid as a wall would", s.spell(walls))
	}
	return digitCosts(in, s, statement{})
}

// hasCosts reports whether a sheet's digits are costs. They are not if all but
// a few marks are 0 and 1, which is walls and floor, or if most cells are not digits.
func (s *sheet) hasCosts() bool {
	binary, higher := s.counts['0']+s.counts['1'], 0
	for _, count := range s.counts['2' : '9'+1] {
		higher += count
	}
	switch {
	case higher == 0 || s.counts['.']+s.counts[blank] > binary+higher:
		return false
	case s.counts['0'] == 0 || s.counts['1'] == 0 || higher > 3:
		return true
	case higher == s.counts['2']+s.counts['3']: // the usual marks
		return binary < 3*higher
	}
	return binary < 20*higher
}

func digitCosts(in *reader.Input, s *sheet, stated statement) (*reader.Result, error) {
	alphabet, tiles := *costSymbols, [256]maze.Tile{'#': maze.Wall, 'S': 1, 'E': 1, 'G': 1}
	for cost, c := range digits {
		tiles[c] = maze.Tile(cost)
	}
	for _, wall := range s.named(in.Options.Walls) {
		alphabet[wall], tiles[wall] = true, maze.Wall
	}
	if err := s.checkAlphabet(&alphabet, "a cost"); err != nil {
		return nil, err
	}
	if tiles['0'] == 0 && 5*s.counts['0'] > len(s.cells) {
		in.Notef("took 0 for a cell that costs nothing, not for a wall")
	}
	start, goal := s.marked("start", 'S'), s.marked("goal", 'E', 'G')
	result, err := toResult(in, s, reader.Costs, maze.Costs, &tiles)
	if err != nil {
		return nil, err
	}
	return finishCosts(in, result, stated, start, goal), nil
}

// finishCosts gives a grid of costs its ends: those marked or stated, or else its corners.
func finishCosts(in *reader.Input, result *reader.Result, stated statement, start, goal reader.End) *reader.Result {
	grid := result.Maze.Grid
	if stated.checkSize(in, grid.Width(), grid.Height()) != nil {
		in.Notef("skipped the numbers on line %d, which are not the grid's size", stated.line)
		stated = statement{}
	}
	start, goal = stated.ends(in, grid, start, goal)
	if tiles, last := grid.Tiles(), len(grid.Tiles())-1; start.Missing() && goal.Missing() && !tiles[0].Blocked() && !tiles[last].Blocked() {
		start, goal = reader.EndAt(0, "top left"), reader.EndAt(maze.Node(last), "bottom right")
	}
	if result.Walls = in.Options.Walls; result.Walls != "" {
		result.Summary += ", walls " + result.Walls
	}
	return result.SetEnds(start, goal)
}

// costsOf reads a matrix as costs, from its sheet if they are digits.
func (g fieldGrid) costsOf(s *sheet) (result *reader.Result, err error) {
	if len(s.others) == 0 {
		result, err = digitCosts(g.in, s, g.stated)
	} else {
		result, err = g.costs()
	}
	if err == nil && (s.width <= 4 || s.width == s.height) {
		result.Rival = reader.Roads
	}
	return result, err
}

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
	case field == "#" || table.IsInfinite(field) || len(c.walls) > 0 && slices.Contains(c.walls, plainCell(field)):
		return math.Inf(1), 0, nil
	case field == "S" || field == "E" || field == "G":
		return 1, symbol(field[0]), nil
	case len(field) >= 4 && strings.Trim(field, "9") == "":
		c.in.Notef("took %s for a cost, not for a wall", words.Excerpt(field))
	}
	cost, err = c.numbers.Read(field)
	return cost, 0, err
}
