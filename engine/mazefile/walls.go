package mazefile

import (
	"bytes"
	"slices"

	"edgewise/engine/maze"
)

// looksLikeWalls accepts any rows that are not prose and use few symbols.
func looksLikeWalls(lines sample) bool {
	const mostSymbols = 40
	rows := lines.without(isProse)
	symbols := map[rune]bool{}
	for _, row := range rows {
		for _, r := range string(row) {
			symbols[r] = true
		}
	}
	firstRow := slices.IndexFunc(lines, func(line []byte) bool { return !isProse(line) })
	unbroken := firstRow >= 0 && lines[firstRow:min(len(lines), firstRow+3)].count(isProse) == 0
	return len(symbols) <= mostSymbols && (2*len(rows) >= len(lines) && len(rows) > 0 || unbroken && len(rows) >= 3)
}

func readWalls(in *input) (*File, error) {
	rows := trimCaptions(in.text, in.sample.wallCaptions())
	header, rows := cutPreamble(rows, func(line []byte) bool {
		// A size stands out from rows of symbols by its digits, and from rows of
		// digits by its other digits or its spaces.
		next := in.sample[len(in.sample)/2]
		return !bytes.ContainsAny(next, "01") || bytes.ContainsAny(line, "23456789") && len(line) < len(next) ||
			bytes.Contains(line, []byte(" ")) && !bytes.Contains(next, []byte(" "))
	})
	s, err := in.readSheet(rows, characters{})
	if err != nil {
		return nil, err
	}
	if s.ragged != nil && s.counts['0'] > 0 && s.counts['1'] > 0 && s.counts[blank] == 0 {
		return nil, s.ragged // no editor strips digits
	}
	return in.wallsOf(s, header, Walls)
}

// wallsOf settles which symbols of a sheet are walls and ends.
func (in *input) wallsOf(s *sheet, header preamble, format Format) (*File, error) {
	walls, err := in.chooseWalls(s)
	if err != nil {
		return nil, err
	}
	if err := s.checkOneMaze(walls); err != nil {
		return nil, err
	}
	starts, goals := s.endMarks(walls)
	start, goal := s.marked("start", starts...), s.marked("goal", goals...)
	file, err := in.toFile(s, maze.Flat, walls.tiles())
	if err != nil {
		return nil, err
	}
	if err := header.checkSize(s); err != nil {
		return nil, err
	}
	if start.missing() && goal.missing() {
		start, goal = header.ends(file.Maze.Grid)
	}
	start, goal = endsAtGaps(file.Maze.Grid, gapsInBorder(file.Maze.Grid), start, goal)
	file.Format, file.Walls = format, s.spell(walls)
	file.Summary = sentence(nouns[format], "walls "+file.Walls)
	if len(walls) == 0 {
		file.Summary = "open grid"
	}
	if s.ragged != nil && s.hasWrittenFloor(walls) {
		file.Summary += ", short rows padded with floor"
	}
	return file.setEnds(start, goal), nil
}

// checkOneMaze refuses rows that a blank line divides, unless that line can be
// a row of floor from which the spaces were stripped.
func (s *sheet) checkOneMaze(walls symbolSet) error {
	if s.gapLine == 0 {
		return nil
	}
	above, floor := s.row(s.gapLine-s.firstLine-1), 0
	for _, c := range above {
		if !slices.Contains(walls, c) {
			floor++
		}
	}
	if s.hasWrittenFloor(walls) || len(above) > 4 && floor <= 1 && slices.Contains(walls, s.cells[0]) {
		return blankLineError(s.gapLine)
	}
	return nil
}

// hasWrittenFloor reports whether the floor is some symbol other than a space.
func (s *sheet) hasWrittenFloor(walls symbolSet) bool {
	return s.counts[blank] == 0 &&
		slices.ContainsFunc(s.symbols(), func(c symbol) bool { return s.counts[c] > 2 && !slices.Contains(walls, c) })
}
