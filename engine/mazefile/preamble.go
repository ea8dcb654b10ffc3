package mazefile

import (
	"bytes"
	"slices"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

// A preamble is the numbers in the lines above a grid: its size, its start and
// goal, or all three.
type preamble struct {
	line    int
	numbers []int
}

// cutPreamble takes from the top of the rows the lines of whole numbers that
// stand apart from the grid.
func cutPreamble(rows textfile.Span, standsApart func(line []byte) bool) (preamble, textfile.Span) {
	const mostNumbers, longestLine = 6, 80
	header := preamble{line: rows.First}
	for len(rows.Text) > 0 {
		line, rest := rows.CutFirst()
		if line = bytes.TrimSpace(line); len(line) > longestLine {
			break
		}
		fields := bytes.FieldsFunc(line, func(r rune) bool { return bytes.ContainsRune([]byte(" \t,;()x×"), r) })
		if len(line) > 0 && (len(fields) == 0 || len(fields) > mostNumbers || rows.First > header.line+sampleLines/4 ||
			slices.ContainsFunc(fields, func(field []byte) bool { return !isWhole(field) }) || !standsApart(line)) {
			break
		}
		for _, field := range fields {
			number, _ := strconv.Atoi(string(field))
			header.numbers = append(header.numbers, number)
		}
		rows = rest
	}
	if len(header.numbers) > mostNumbers {
		header.numbers = nil // they are about something else
	}
	return header, rows
}

func isWhole(field []byte) bool {
	_, err := strconv.Atoi(string(field))
	return err == nil
}

// size returns the first two numbers if they are a size, in whichever order.
func (p preamble) size() (a, b int, stated bool) {
	switch len(p.numbers) {
	case 2, 6:
		return p.numbers[0], p.numbers[1], true
	case 5:
		return p.numbers[0], p.numbers[0], true
	}
	return 0, 0, false
}

// checkSize refuses a sheet that is not of the stated size. That may count the
// cells between the walls, or leave out the outer wall.
func (p preamble) checkSize(s *sheet) error {
	a, b, stated := p.size()
	if !stated {
		return nil
	}
	widthFits := false
	for _, size := range [][2]int{{a, b}, {2*a + 1, 2*b + 1}, {a + 2, b + 2}} {
		if size == [2]int{s.width, s.height} || size == [2]int{s.height, s.width} {
			return nil
		}
		widthFits = widthFits || slices.Contains(size[:], s.width)
	}
	if err := maze.CheckSize(max(1, a), max(1, b)); err != nil {
		return inputfile.Errorf(p.line, "%w", err)
	}
	if !widthFits && len(p.numbers) == 2 {
		return nil // the numbers are about something else
	}
	return inputfile.Errorf(p.line, "this line states a size of %d by %d, but below it are %s of %s",
		a, b, counted(s.height, "row"), counted(s.width, "cell"))
}

// ends returns the stated start and goal. Whether a pair is x and y or row and
// column follows from the order of the size, or else from which fits the maze.
func (p preamble) ends(grid *maze.Grid) (start, goal end) {
	if len(p.numbers) < 4 {
		return end{}, end{}
	}
	n := p.numbers[len(p.numbers)-4:]
	readings := [][2]maze.Cell{{{X: n[0], Y: n[1]}, {X: n[2], Y: n[3]}}, {{X: n[1], Y: n[0]}, {X: n[3], Y: n[2]}}}
	readings = slices.DeleteFunc(slices.Compact(readings), func(ends [2]maze.Cell) bool {
		return grid.At(ends[0]).Blocked() || grid.At(ends[1]).Blocked()
	})
	if a, b, _ := p.size(); len(readings) == 2 && a != b {
		if a != grid.Width() {
			slices.Reverse(readings)
		}
		readings = readings[:1]
	}
	switch len(readings) {
	case 0:
		return end{doubt: doubt{p.line, "the ends stated above the rows are on a wall or outside the maze"}}, end{}
	case 2:
		return end{doubt: doubt{p.line, "the ends stated above the rows are ambiguous: x and y, or row and column"}}, end{}
	}
	at := func(c maze.Cell) end { return end{nodes: []maze.Node{grid.Node(c)}, label: c.String()} }
	return at(readings[0][0]), at(readings[0][1])
}
