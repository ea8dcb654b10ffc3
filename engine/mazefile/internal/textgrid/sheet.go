package textgrid

import (
	"bytes"
	"cmp"
	"errors"
	"math"
	"slices"
	"unicode/utf8"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

// A symbol stands for what is written in a cell: an ASCII character is itself,
// and anything else is numbered from 128. It is the size of a tile, so that a
// sheet turns into a grid in place.
type symbol = maze.Tile

const blank symbol = ' '

// A sheet is a rectangle of symbols whose meaning is yet to be settled.
type sheet struct {
	width, height int
	cells         []symbol
	counts        [256]int // of the cells that were written, not padded
	others        []string // the symbols from 128 on

	firstLine, linesPerRow int
	indent                 int   // the bytes of white space that begin every row
	lines                  []int // of each row, where they are not evenly spaced
	ragged                 error // about the first row of an unusual length
	gapLine                int   // the first blank line among the rows, or 0
	gapsAreRows            bool  // every blank line has a row's worth of spaces
}

var (
	errNoRows         = errors.New("there are no rows of a maze here")
	errTooManySymbols = errors.New("there are too many different symbols for a maze")
)

// A splitter divides the rows of a sheet into cells.
type splitter interface {
	count(row []byte) int
	// split fills cells, as many as count said, or returns false if the sheet
	// has no room for another symbol.
	split(row []byte, cells []symbol, s *sheet) bool
}

// readSheet reads rows into a sheet, padding short ones with blanks.
func readSheet(in *reader.Input, rows textfile.Span, cells splitter) (*sheet, error) {
	s := &sheet{firstLine: rows.First, linesPerRow: 1, indent: math.MaxInt}
	if err := s.measure(in, rows, cells); err != nil {
		return nil, err
	}
	s.cells = make([]symbol, s.width*s.height)
	return s, s.eachRow(in, "Reading the rows", rows, func(y int, line []byte) error {
		row, length := s.row(y), cells.count(line)
		if !cells.split(line, row[:length], s) {
			return errTooManySymbols
		}
		s.tally(row[:length])
		for x := length; x < len(row); x++ {
			row[x] = blank
		}
		return nil
	})
}

// eachRow passes the lines that are rows to use, without their indent.
func (s *sheet) eachRow(in *reader.Input, stage string, rows textfile.Span, use func(y int, line []byte) error) error {
	return in.EachLine(stage, rows, func(number int, line []byte) error {
		if (number-s.firstLine)%s.linesPerRow != 0 {
			return nil
		}
		return use((number-s.firstLine)/s.linesPerRow, line[min(len(line), s.indent):])
	})
}

// tally counts symbols four at a time, since a run of one symbol would otherwise
// wait on a single counter.
func (s *sheet) tally(row []symbol) {
	if len(row) >= 512 {
		var lanes [4][256]int32
		for ; len(row) >= 4; row = row[4:] {
			lanes[0][row[0]]++
			lanes[1][row[1]]++
			lanes[2][row[2]]++
			lanes[3][row[3]]++
		}
		for c := range s.counts {
			s.counts[c] += int(lanes[0][c] + lanes[1][c] + lanes[2][c] + lanes[3][c])
		}
	}
	for _, c := range row {
		s.counts[c]++
	}
}

func (s *sheet) row(y int) []symbol { return s.cells[y*s.width : (y+1)*s.width] }

// intern returns the symbol for a cell's text, or false if there are too many.
func (s *sheet) intern(text []byte) (symbol, bool) {
	switch {
	case len(text) == 0 || string(text) == "\u00a0" || string(text) == "\u3000":
		return blank, true
	case len(text) == 1 && text[0] < utf8.RuneSelf:
		return symbol(text[0]), true
	}
	for i, other := range s.others {
		if other == string(text) {
			return symbol(utf8.RuneSelf + i), true
		}
	}
	if len(s.others) == 256-utf8.RuneSelf {
		return 0, false
	}
	s.others = append(s.others, string(text))
	return symbol(utf8.RuneSelf + len(s.others) - 1), true
}

// text returns a symbol as it was written.
func (s *sheet) text(c symbol) string {
	if c < utf8.RuneSelf {
		return string(rune(c))
	}
	return s.others[c-utf8.RuneSelf]
}

// symbols returns the symbols that occur, the commonest first.
func (s *sheet) symbols() symbolSet {
	var present symbolSet
	for c, count := range s.counts {
		if count > 0 {
			present = append(present, symbol(c))
		}
	}
	slices.SortStableFunc(present, func(a, b symbol) int { return s.counts[b] - s.counts[a] })
	return present
}

// find returns the first cells that hold a symbol, up to a limit.
func (s *sheet) find(c symbol, limit int) []maze.Node {
	var nodes []maze.Node
	for at := 0; len(nodes) < min(limit, s.counts[c]); at++ {
		at += bytes.IndexByte(asBytes(s.cells[at:]), byte(c))
		nodes = append(nodes, maze.Node(at))
	}
	return nodes
}

// lineOf returns the line of the file that holds a cell.
func (s *sheet) lineOf(n maze.Node) int { return s.lineOfRow(int(n) / s.width) }

func (s *sheet) lineOfRow(y int) int {
	if s.lines != nil {
		return s.lines[y]
	}
	return s.firstLine + y*s.linesPerRow
}

func (s *sheet) cell(n maze.Node) maze.Cell {
	return maze.Cell{X: int(n) % s.width, Y: int(n) / s.width}
}

// firstLineWith returns the first line of the file that holds a symbol.
func (s *sheet) firstLineWith(c symbol) int { return s.lineOf(s.find(c, 1)[0]) }

// checkAlphabet refuses a sheet that is ragged or has a symbol outside the alphabet.
func (s *sheet) checkAlphabet(alphabet *charset, expected string) error {
	if s.ragged != nil {
		return s.ragged
	}
	for _, c := range s.symbols() {
		if !alphabet[c] {
			at := s.find(c, 1)[0]
			if c == blank {
				return inputfile.Errorf(s.lineOf(at), "column %d is blank, where it needs %s", int(at)%s.width+1, expected)
			}
			return inputfile.Errorf(s.lineOf(at), "%q in column %d is not %s", s.text(c), int(at)%s.width+1, expected)
		}
	}
	return nil
}

// toResult turns each symbol into its tile, in place. The cells are gone afterwards.
func toResult(in *reader.Input, s *sheet, format string, terrain maze.Terrain, tiles *[256]maze.Tile) (*reader.Result, error) {
	for y := range in.Rows("Building the maze", s.width, s.height) {
		row := s.row(y)
		for x, c := range row {
			row[x] = tiles[c]
		}
	}
	grid, err := maze.NewGrid(s.width, s.height, terrain, s.cells)
	s.cells = nil
	return s.result(grid, format), cmp.Or(in.Ctx.Err(), err)
}

func (s *sheet) result(grid *maze.Grid, format string) *reader.Result {
	result := reader.GridResult(grid, format, reader.Nouns[format])
	result.LineOfRow = s.lineOfRow
	return result
}
