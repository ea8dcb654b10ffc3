package textgrid

import (
	"errors"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
)

// A fieldGrid is a grid whose cells are fields, which may turn out to be walls,
// costs or wall bits.
type fieldGrid struct {
	in        *reader.Input
	rows      table.Rows
	separator table.Separator
	stated    statement
}

func (g fieldGrid) read() (*reader.Result, error) {
	wanted, hasWalls := g.in.Options.Format, g.in.Options.Walls != ""
	s, err := g.sheet()
	switch {
	case errors.Is(err, errTooManySymbols) && (!hasWalls || wanted != reader.Matrix):
		return g.costs() // only costs are so varied
	case err != nil:
		return nil, err
	case wanted == reader.Costs:
		return g.costsOf(s)
	case wanted == reader.Bits, !hasWalls && wanted != reader.Matrix && s.hasWallBits():
		return bitsOf(g.in, s, g.stated)
	case hasWalls && wanted != reader.Matrix && wanted != reader.Walls && s.keepsCosts(g.in):
		return g.costsOf(s)
	case hasWalls:
		return g.walls(s)
	case wanted != reader.Matrix && s.isDistanceTable():
		return nil, reader.Ask(s.firstLine, "is this a maze of walls or a table of which places are joined?",
			reader.FormatSetting, g.in.Options.As(reader.Matrix), g.in.Options.As(reader.Roads))
	}
	return g.wallsOrCosts(s)
}

func (g fieldGrid) walls(s *sheet) (*reader.Result, error) {
	return wallsOf(g.in, s, g.stated, reader.Matrix)
}

// sheet reads the fields as symbols. Short rows are padded only where blank
// fields are the floor, since spreadsheets drop those from the end.
func (g fieldGrid) sheet() (*sheet, error) {
	s := &sheet{lines: []int{}}
	known, lengths, ends := map[string]symbol{}, rowLengths{}, []int{}
	err := g.rows(func(row table.Row) error {
		for _, field := range row.Fields {
			c, ok := s.symbolOf(field, known)
			if !ok {
				return errTooManySymbols
			}
			s.cells = append(s.cells, c)
		}
		lengths.add(len(row.Fields), row.Line)
		s.width, s.lines, ends = max(s.width, len(row.Fields)), append(s.lines, row.Line), append(ends, len(s.cells))
		return maze.CheckSize(max(1, s.width), len(s.lines))
	})
	if err != nil {
		return nil, err
	}
	if s.width == 0 {
		return nil, inputfile.At(g.in.Text.First, errNoRows)
	}
	s.height, s.firstLine, s.ragged = len(s.lines), s.lines[0], lengths.ragged()
	s.tally(s.cells)
	if s.ragged == nil {
		return s, nil
	}
	if s.counts[blank] == 0 || s.counts['0'] > s.counts[blank] || s.checkPadding(len(s.cells)) != nil {
		return nil, s.ragged
	}
	padded, start := slices.Repeat([]symbol{blank}, s.width*s.height), 0
	for y, end := range ends {
		copy(padded[y*s.width:], s.cells[start:end])
		start = end
	}
	s.cells = padded
	return s, nil
}

// symbolOf is intern for a field, with a cache of the spellings that it has met.
func (s *sheet) symbolOf(field string, known map[string]symbol) (c symbol, ok bool) {
	const mostSpellings = 1 << 10
	if len(field) == 1 && field[0] < 0x80 {
		return symbol(field[0]), true
	}
	if c, ok = known[field]; !ok {
		if c, ok = s.intern([]byte(plainCell(field))); ok && len(known) < mostSpellings {
			known[field] = c
		}
	}
	return c, ok
}

// isDistanceTable reports whether a sheet has the symmetry of an adjacency matrix.
func (s *sheet) isDistanceTable() bool {
	if s.width != s.height || s.width < 4 || s.counts['0'] == len(s.cells) {
		return false
	}
	for y := range s.height {
		for x := range y + 1 {
			if c := s.row(y)[x]; c != s.row(x)[y] || x == y && c != '0' {
				return false
			}
		}
	}
	return true
}
