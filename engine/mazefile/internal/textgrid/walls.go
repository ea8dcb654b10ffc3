// Package textgrid reads mazes that are written as rows of cells: characters,
// fields of a table, or the arrays of JSON and Tiled.
package textgrid

import (
	"bytes"
	"cmp"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// Walls is a character a cell, each wall or floor.
var Walls = reader.Format{Name: reader.Walls, Recognise: recogniseWalls, Read: readWalls}

// recogniseWalls is never sure, as any rows of few symbols can be read as walls.
func recogniseWalls(in *reader.Input) reader.Verdict {
	const mostSymbols = 40
	lines, rows := in.Sample, in.Sample.Without(reader.IsProse)
	var symbols []rune
	for _, row := range rows {
		for _, r := range string(row) {
			if len(symbols) <= mostSymbols && !slices.Contains(symbols, r) {
				symbols = append(symbols, r)
			}
		}
	}
	firstRow := slices.IndexFunc(lines, func(line []byte) bool { return !reader.IsProse(line) })
	unbroken := firstRow >= 0 && lines[firstRow:min(len(lines), firstRow+3)].Count(reader.IsProse) == 0
	isRows := 2*len(rows) >= len(lines) && len(rows) > 0 || unbroken && len(rows) >= 3
	if len(symbols) > mostSymbols || !isRows || layoutOf(lines).isMatrix {
		return reader.No
	}
	return reader.Maybe
}

func readWalls(in *reader.Input) (*reader.Result, error) {
	header, rows := cutPreamble(in.Keep(wallRows(in)), func(line []byte) bool {
		// A size stands out from rows of symbols by its digits, and from rows of
		// digits by its other digits or its spaces.
		next := in.Sample[len(in.Sample)/2]
		return !bytes.ContainsAny(next, "01") || bytes.ContainsAny(line, "23456789") && len(line) < len(next) ||
			bytes.Contains(line, []byte(" ")) && !bytes.Contains(next, []byte(" "))
	})
	s, err := readSheet(in, rows, characters{})
	if err != nil {
		return nil, err
	}
	if s.ragged != nil && s.counts['0'] > 0 && s.counts['1'] > 0 && s.counts[blank] == 0 {
		return nil, s.ragged // no editor strips digits
	}
	return wallsOf(in, s, header, reader.Walls)
}

// wallsOf settles which symbols of a sheet are walls and ends.
func wallsOf(in *reader.Input, s *sheet, stated statement, format string) (*reader.Result, error) {
	walls, err := chooseWalls(in, s, stated)
	if err == nil {
		err = cmp.Or(checkOneMaze(in, s, walls), stated.checkSize(in, s.width, s.height))
	}
	if err != nil {
		return nil, err
	}
	starts, goals := endMarks(in, s, walls)
	start, goal := s.marked("start", starts...), s.marked("goal", goals...)
	if floor := s.symbols().without(walls, starts, goals); len(floor) > 1 {
		noteAsFloor(in, s, floor[1:])
	}
	if s.ragged != nil && s.hasWrittenFloor(walls) {
		in.Notef("padded the short rows with floor")
	}
	if len(walls) > 1 && s.counts['|'] > 0 && in.Options.Walls == "" {
		in.Notef("took each character for a cell, as the lines do not mark out boxes")
	}
	result, err := toResult(in, s, format, maze.Flat, walls.tiles())
	if err != nil {
		return nil, err
	}
	grid := result.Maze.Grid
	start, goal = stated.ends(in, grid, start, goal)
	result.Walls = s.spell(walls)
	result.Summary += ", walls " + result.Walls
	if len(walls) == 0 {
		result.Summary = "open grid"
	}
	return result.SetEnds(endsAtGaps(grid, gapsInBorder(grid), start, goal)), nil
}

// noteAsFloor notes symbols that are neither the usual floor, nor walls, nor ends.
func noteAsFloor(in *reader.Input, s *sheet, symbols symbolSet) {
	if len(symbols) > 0 {
		in.Notef("took %s for floor, as on line %d", words.Quoted(lists.Map(symbols, s.text)), s.firstLineWith(symbols[len(symbols)-1]))
	}
}

// checkOneMaze refuses rows that a blank line divides, unless that line is a row
// of floor, or can be one from which the spaces were stripped.
func checkOneMaze(in *reader.Input, s *sheet, walls symbolSet) error {
	switch {
	case s.gapLine == 0:
		return nil
	case s.hasWrittenFloor(walls):
		return blankLineError(s.gapLine)
	case s.gapsAreRows:
		return nil
	}
	above := s.row(max(0, s.gapLine-s.firstLine-1))
	if len(above) > 4 && len(symbolSet(above).without(walls)) <= 1 && slices.Contains(walls, s.cells[0]) {
		return blankLineError(s.gapLine)
	}
	in.Notef("took the blank line %d for a row of floor", s.gapLine)
	return nil
}

// hasWrittenFloor reports whether the floor is some symbol other than a space.
func (s *sheet) hasWrittenFloor(walls symbolSet) bool {
	return s.counts[blank] == 0 &&
		slices.ContainsFunc(s.symbols(), func(c symbol) bool { return s.counts[c] > 2 && !slices.Contains(walls, c) })
}

// zeroOrOne decides which digit is the wall. Most people write 1, but enough
// write 0 that the maze itself must agree.
func zeroOrOne(in *reader.Input, s *sheet, stated statement) (symbolSet, error) {
	border, length := s.borderCounts()
	zeros, ones, first, last := s.counts['0'], s.counts['1'], s.cells[0], s.cells[len(s.cells)-1]
	switch {
	case s.startsAmongOnes():
		// Walls of 1 would leave it no first step.
	case s.encloses('1'):
		return symbolSet{'1'}, nil
	case s.encloses('0') && s.hasCorridors('1'):
		return symbolSet{'0'}, nil
	case s.encloses('0') && (2*ones > zeros || 5*ones > zeros && border['1'] >= 2 && length >= 16):
		// Either passages between walls of 0, or a large obstacle on a floor of 0.
	case first != '1' && last != '1' && zeros >= ones, first == '0' && last == '0' && !s.encloses('0'):
		return symbolSet{'1'}, nil
	}
	if onZeros := stated.hasEndsOn(s, '0'); onZeros != stated.hasEndsOn(s, '1') {
		return map[bool]symbolSet{true: {'1'}, false: {'0'}}[onZeros], nil
	}
	return nil, askWalls(in, s.firstLine, "are the walls 1 or 0?", "1", "0")
}

// startsAmongOnes reports whether the top left cell is a mark with a 1 on both sides.
func (s *sheet) startsAmongOnes() bool {
	return s.width > 1 && s.height > 1 && s.cells[0] != '0' && s.cells[0] != '1' && s.cells[1] == '1' && s.cells[s.width] == '1'
}

// hasCorridors reports whether a symbol runs through the sheet as passages do:
// wherever an odd row meets an odd column.
func (s *sheet) hasCorridors(floor symbol) bool {
	if s.width < 5 || s.height < 5 {
		return false
	}
	for y := 1; y < s.height-1; y += 2 {
		for x, row := 1, s.row(y); x < s.width-1; x += 2 {
			if row[x] != floor && s.counts[row[x]] > 2 {
				return false
			}
		}
	}
	return true
}
