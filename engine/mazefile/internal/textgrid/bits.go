package textgrid

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
)

// Bits is a hex digit a cell, whose bits are its four walls.
var Bits = reader.Format{Name: reader.Bits, Recognise: recogniseBits, Read: readBits}

var hexSymbols = charsOf(digits + "abcdefABCDEF")

// recogniseBits asks for more digits and letters than a maze of 0, 1 and marks has.
func recogniseBits(in *reader.Input) reader.Verdict {
	rows := lists.Filter(in.Sample, func(line []byte) bool { return len(line) >= 2 && hexSymbols[line[0]] && hexSymbols.spells(line) })
	all := bytes.Join(rows[:min(len(rows), 20)], nil)
	return reader.SureIf(len(rows) >= 2 && 3*len(rows) >= len(in.Sample) && in.Options.Walls == "" &&
		bytes.ContainsAny(all, "abcdfABCDF") && bytes.ContainsAny(all, "23456789"))
}

func readBits(in *reader.Input) (*reader.Result, error) {
	if in.Options.Format != "" && layoutOf(in.Sample).isMatrix {
		return readMatrix(in)
	}
	rows, stated := cutStatedEnds(in.Text)
	if stated.start != nil {
		in.Text.After(rows).Trim(func(line []byte) bool { _, isEnd := wholeNumbers(line); return isEnd }).Skip(&in.Notes, "a remark")
		in.Text = rows
	}
	s, err := readSheet(in, in.Keep(rowsIn(in, hexSymbols)), characters{})
	if err != nil {
		return nil, err
	}
	// Too few kinds of cell for bits that disagree to be bits at all.
	if in.Options.Format == "" && len(s.symbols()) < 12 && s.ragged == nil && !s.bitOrder().fits(s) {
		return nil, reader.ErrOther
	}
	if err := s.checkAlphabet(hexSymbols, "a hex digit"); err != nil {
		return nil, err
	}
	return bitsOf(in, s, stated)
}

// cutStatedEnds finds the lines "X,Y" and "X,Y" that may follow the rows.
func cutStatedEnds(text textfile.Span) (rows textfile.Span, stated statement) {
	for rest := text; len(rest.Text) > 0; {
		first, below := rest.CutFirst()
		if start, ok := reader.ParseCell(string(bytes.TrimSpace(first[:min(len(first), 40)]))); ok {
			second, _ := below.CutFirst()
			if goal, ok := reader.ParseCell(string(bytes.TrimSpace(second))); ok {
				return text.Before(rest), statement{line: rest.First, start: &pair{start.X, start.Y, true}, goal: &pair{goal.X, goal.Y, true}}
			}
		}
		rest = below
	}
	return text, statement{}
}

// A bitOrder is one way that numbers from 0 to 15 can give walls, and how well
// a sheet bears it out.
type bitOrder struct {
	bits          [4]int // for north, east, south and west
	setIsOpen     bool
	disagreements int // between neighbours
	openings      int // in the outer wall
}

// values returns the number that each symbol stands for, or -1.
func (s *sheet) values() (values [256]int) {
	for _, c := range s.symbols() {
		base := 16
		if len(s.text(c)) > 1 {
			base = 10
		}
		values[c] = -1
		if value, err := strconv.ParseUint(s.text(c), base, 4); err == nil {
			values[c] = int(value)
		}
	}
	return values
}

// bitOrder returns the order in which the fewest neighbours disagree, and then
// in which the outer wall is most nearly whole.
func (s *sheet) bitOrder() bitOrder {
	values := s.values()
	var across, down [16][16]int // how often each pair of numbers is side by side
	var outer [4][16]int
	for y := range s.height {
		for x, c := range s.row(y) {
			here := values[c] & 15
			for side, isOuter := range [...]bool{y == 0, x == s.width-1, y == s.height-1, x == 0} {
				if isOuter {
					outer[side][here]++
				}
			}
			if x > 0 {
				across[values[s.row(y)[x-1]]&15][here]++
			}
			if y > 0 {
				down[values[s.row(y - 1)[x]]&15][here]++
			}
		}
	}
	var orders []bitOrder
	for code := range 2 << 8 {
		o := bitOrder{bits: [4]int{1 << (code & 3), 1 << (code >> 2 & 3), 1 << (code >> 4 & 3), 1 << (code >> 6 & 3)}, setIsOpen: code>>8 == 1}
		if o.bits[0]|o.bits[1]|o.bits[2]|o.bits[3] == 15 {
			orders = append(orders, o.judged(&across, &down, &outer))
		}
	}
	return slices.MinFunc(orders, func(a, b bitOrder) int { return cmp.Or(a.disagreements-b.disagreements, a.openings-b.openings) })
}

func (o bitOrder) judged(across, down *[16][16]int, outer *[4][16]int) bitOrder {
	var tiles [16]maze.Tile
	for value := range tiles {
		tiles[value] = o.tile(value)
	}
	for a := range tiles {
		for side := range outer {
			if tiles[a]&(maze.WallNorth<<side) == 0 {
				o.openings += outer[side][a]
			}
		}
		for b := range tiles {
			if disagree(tiles[a], tiles[b], maze.WallEast, maze.WallWest) {
				o.disagreements += across[a][b]
			}
			if disagree(tiles[a], tiles[b], maze.WallSouth, maze.WallNorth) {
				o.disagreements += down[a][b]
			}
		}
	}
	return o
}

func (o bitOrder) tile(value int) (walls maze.Tile) {
	for side, bit := range o.bits {
		if (value&bit != 0) != o.setIsOpen {
			walls |= maze.WallNorth << side
		}
	}
	return walls
}

// fits reports whether a sheet is too like wall bits for chance, damaged or not.
func (o bitOrder) fits(s *sheet) bool {
	shared := 2*s.width*s.height - s.width - s.height
	return o.openings <= max(2, (s.width+s.height)/4) && (o.disagreements == 0 || shared >= 17 && o.disagreements <= max(4, shared/100))
}

// hasWallBits reports whether the numbers of a matrix are wall bits, not costs.
func (s *sheet) hasWallBits() bool {
	values, symbols := s.values(), s.symbols()
	return min(s.width, s.height) >= 3 && len(symbols) >= 5 && slices.ContainsFunc(symbols, func(c symbol) bool { return values[c] > 9 }) &&
		lists.All(symbols, func(c symbol) bool { return values[c] >= 0 }) && s.bitOrder().fits(s)
}

func bitsOf(in *reader.Input, s *sheet, stated statement) (*reader.Result, error) {
	o, values := s.bitOrder(), s.values()
	var tiles [256]maze.Tile
	for _, c := range s.symbols() {
		if values[c] < 0 {
			return nil, inputfile.Errorf(s.firstLineWith(c), "%q is not a set of wall bits, from 0 to 15", s.text(c))
		}
		tiles[c] = o.tile(values[c])
	}
	result, err := toResult(in, s, reader.Bits, maze.Boxes, &tiles)
	if err == nil {
		err = cmp.Or(checkNeighbours(result.Maze.Grid, s.lineOf), stated.checkSize(in, s.width, s.height))
	}
	if err != nil {
		return nil, err
	}
	summary := fmt.Sprintf("%s, north %d, east %d, south %d, west %d", reader.Nouns[reader.Bits], o.bits[0], o.bits[1], o.bits[2], o.bits[3])
	if o.setIsOpen {
		in.Notef("took a set bit for a passage, as those round the edge are clear")
	}
	start, goal := stated.ends(in, result.Maze.Grid, reader.End{}, reader.End{})
	return boxResult(result.Maze.Grid, reader.Bits, summary, start, goal), nil
}

func disagree(a, b, sideOfA, sideOfB maze.Tile) bool { return (a&sideOfA != 0) != (b&sideOfB != 0) }

// checkNeighbours refuses a wall that only one of the cells beside it has.
func checkNeighbours(grid *maze.Grid, lineOf func(maze.Node) int) error {
	const north, west = 0, 3
	for n, tile := range grid.Tiles() {
		cell := grid.Cell(maze.Node(n))
		for _, side := range []int{north, west} {
			if other := cell.Add(compass[side]); grid.Contains(other) && disagree(tile, grid.At(other), maze.WallNorth<<side, maze.WallNorth<<(side^2)) {
				return inputfile.Errorf(lineOf(maze.Node(n)), "the cells %v and %v disagree on the wall between them", other, cell)
			}
		}
	}
	return nil
}
