package textgrid

import "edgewise/engine/mazefile/internal/reader"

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
