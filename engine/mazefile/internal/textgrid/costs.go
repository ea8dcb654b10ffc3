package textgrid

import (
	"bytes"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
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
