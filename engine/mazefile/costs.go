package mazefile

import (
	"bytes"

	"edgewise/engine/maze"
)

const digits = "0123456789"

// costSymbols includes marked ends, which cost 1 to enter, and # for walls.
var costSymbols = charsOf(digits + "SEG#")

func looksLikeCosts(lines sample) bool {
	return lines.count(costSymbols.spells) > 0 && lines.without(isProse).mostly(func(line []byte) bool {
		return costSymbols.strangers(line) <= len(line)/5 && bytes.ContainsAny(line, digits) &&
			!bytes.Contains(line, []byte(" "))
	})
}

func readCosts(in *input) (*File, error) {
	if in.options.Format == "" && in.options.Walls != "" {
		return readWalls(in)
	}
	if looksLikeMatrix(in.sample) {
		return readSeparatedCosts(in)
	}
	s, err := in.readSheet(in.rowsIn(costSymbols), characters{})
	if err != nil {
		return nil, err
	}
	if in.options.Format == "" && !s.hasCosts() {
		return readWalls(in)
	}
	return in.costsOf(s)
}

func readSeparatedCosts(in *input) (*File, error) {
	s, _, err := in.readMatrixSheet()
	if err != nil {
		return nil, err
	}
	return in.costsOf(s)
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

func (in *input) costsOf(s *sheet) (*File, error) {
	if err := s.checkAlphabet(costSymbols, "a cost from 0 to 9"); err != nil {
		return nil, err
	}
	start, goal := s.marked("start", 'S'), s.marked("goal", 'E', 'G')
	if last := len(s.cells) - 1; start.missing() && goal.missing() && s.cells[0] != '#' && s.cells[last] != '#' {
		start = end{nodes: []maze.Node{0}, label: "top left"}
		goal = end{nodes: []maze.Node{maze.Node(last)}, label: "bottom right"}
	}
	tiles, _ := spellings[maze.Costs].tiles()
	tiles['G'] = tiles['E']
	file, err := in.toFile(s, maze.Costs, tiles)
	if err != nil {
		return nil, err
	}
	file.Format, file.Summary = Costs, nouns[Costs]
	return file.setEnds(start, goal), nil
}
