package textgrid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// A statement is what a file says of its grid apart from the rows.
type statement struct {
	line        int
	size        []int // two sides in either order, or none
	start, goal *pair
	unexplained []int // numbers that are neither
}

// A pair is a stated cell: x and y, or perhaps row and column.
type pair struct {
	a, b int
	isXY bool
}

// cutPreamble takes from the top of the rows the lines of whole numbers that
// stand apart from the grid: its size, its start and goal, or all three.
func cutPreamble(rows textfile.Span, standsApart func(line []byte) bool) (statement, textfile.Span) {
	const mostNumbers, longestLine = 6, 80
	first := rows.First
	var numbers []int
	for len(rows.Text) > 0 {
		line, rest := rows.CutFirst()
		if line = bytes.TrimSpace(line); len(line) > longestLine {
			break
		}
		more, ok := wholeNumbers(line)
		if len(line) > 0 && (!ok || len(more) > mostNumbers || rows.First > first+reader.SampleLines/4 || !standsApart(line)) {
			break
		}
		numbers, rows = append(numbers, more...), rest
	}
	stated := statement{line: first}
	switch n := len(numbers); n {
	case 4, 5, 6:
		stated.start, stated.goal = &pair{a: numbers[n-4], b: numbers[n-3]}, &pair{a: numbers[n-2], b: numbers[n-1]}
		if n > 4 {
			stated.size = []int{numbers[0], numbers[n-5]}
		}
	case 2:
		stated.size = numbers
	default:
		stated.unexplained = numbers
	}
	return stated, rows
}

func wholeNumbers(line []byte) (numbers []int, ok bool) {
	for field := range strings.FieldsFuncSeq(string(line), func(r rune) bool { return strings.ContainsRune(" \t,;()x×", r) }) {
		number, err := strconv.Atoi(field)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, len(numbers) > 0
}

// checkSize refuses a grid that is not of the stated size. That may count the
// cells between the walls, or leave out the outer wall.
func (st statement) checkSize(in *reader.Input, width, height int) error {
	const skipped = "skipped the numbers %v on line %d, above the rows"
	const taken = "took line %d for the size"
	if st.size == nil {
		if slices.Equal(st.unexplained, []int{width}) {
			in.Notef(taken, st.line)
		} else if len(st.unexplained) > 0 {
			in.Notef(skipped, st.unexplained[:min(len(st.unexplained), 8)], st.line)
		}
		return nil
	}
	a, b, widthFits := st.size[0], st.size[1], false
	for _, size := range [][2]int{{a, b}, {2*a + 1, 2*b + 1}, {a + 2, b + 2}} {
		if size == [2]int{width, height} || size == [2]int{height, width} {
			in.Notef(taken, st.line)
			return nil
		}
		widthFits = widthFits || slices.Contains(size[:], width)
	}
	if err := maze.CheckSize(max(1, a), max(1, b)); err != nil {
		return inputfile.At(st.line, err)
	}
	if !widthFits && st.start == nil {
		in.Notef(skipped, st.size, st.line)
		return nil
	}
	return inputfile.Errorf(st.line, "this line states a size of %d by %d, but below it are %s of %s",
		a, b, words.Counted(height, "row"), words.Counted(width, "cell"))
}

// ends returns the ends that are marked, or else those that are stated. Whether
// a pair is x and y or row and column follows from which fits the maze, or else
// from the order of the size.
func (st statement) ends(in *reader.Input, grid *maze.Grid, start, goal reader.End) (reader.End, reader.End) {
	if st.start == nil && st.goal == nil {
		return start, goal
	}
	if !start.Missing() && st.start != nil || !goal.Missing() && st.goal != nil {
		in.Notef("took the marked ends, not those stated on line %d", st.line)
		return start, goal
	}
	orders := lists.Filter([]bool{false, true}, func(rowFirst bool) bool {
		return st.start.fits(grid, rowFirst) && st.goal.fits(grid, rowFirst)
	})
	isSame := st.start.cell(false) == st.start.cell(true) && st.goal.cell(false) == st.goal.cell(true)
	if len(orders) == 2 && (isSame || st.size != nil && st.size[0] != st.size[1]) {
		orders = []bool{!isSame && st.size[0] != grid.Width()}
	}
	if len(orders) != 1 {
		in.Notef("left out the ends stated on line %d", st.line)
	}
	switch len(orders) {
	case 0:
		return reader.InDoubt(st.line, "the stated ends are on a wall or outside the maze"), reader.End{}
	case 2:
		return reader.InDoubt(st.line, "the stated ends are ambiguous: x and y, or row and column"), reader.End{}
	}
	if !isSame {
		in.Notef("took the stated ends for %s", map[bool]string{false: "x and y", true: "row and column"}[orders[0]])
	}
	return st.start.end(grid, orders[0], start), st.goal.end(grid, orders[0], goal)
}

// end returns the stated end, or else the marked one.
func (p *pair) end(grid *maze.Grid, rowFirst bool, marked reader.End) reader.End {
	if p == nil {
		return marked
	}
	return reader.EndAt(grid.Node(p.cell(rowFirst)), p.cell(rowFirst).String())
}

// hasEndsOn reports whether both stated ends can be cells that hold a symbol.
func (st statement) hasEndsOn(s *sheet, floor symbol) bool {
	isOn := func(p *pair, rowFirst bool) bool {
		c := p.cell(rowFirst)
		return p != nil && uint(c.X) < uint(s.width) && uint(c.Y) < uint(s.height) && s.row(c.Y)[c.X] == floor
	}
	return isOn(st.start, false) && isOn(st.goal, false) || isOn(st.start, true) && isOn(st.goal, true)
}

func (p *pair) cell(rowFirst bool) maze.Cell {
	switch {
	case p == nil:
		return maze.Cell{}
	case rowFirst && !p.isXY:
		return maze.Cell{X: p.b, Y: p.a}
	}
	return maze.Cell{X: p.a, Y: p.b}
}

func (p *pair) fits(grid *maze.Grid, rowFirst bool) bool {
	return p == nil || !grid.At(p.cell(rowFirst)).Blocked()
}
