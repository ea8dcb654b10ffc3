package mazeimage

import (
	"bufio"
	"fmt"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/heightprofile"
	"edgewise/internal/lists"
)

// The characters of arrow text.
var (
	signs        = []rune(" S↖^↗<E>↙v↘") // none, the start, then the arrows round the goal, as they point
	stateLetters = [...]rune{search.Unseen: '.', search.Open: '*', search.Closed: 'o', search.Dropped: '-'}
)

// A sign marks a cell. It is a position in signs.
type sign uint8

const noSign, startSign, goalSign sign = 0, 1, 6

// writeText writes each search in turn: a grid with an arrow on each cell of
// the path, or the places or streets along a route.
func (e *export) writeText() error {
	if e.Trace {
		return e.writeStepsAsText()
	}
	out := bufio.NewWriter(e.out)
	for i, entry := range e.entries {
		if i > 0 {
			fmt.Fprintln(out)
		}
		if len(e.entries) > 1 {
			fmt.Fprintln(out, entry.Title())
		}
		if s := e.maze.Streets(); s != nil {
			writeLegs(out, s, entry.Result.Path)
		} else if e.maze.Grid == nil {
			e.writeRoute(out, entry.Result.Path)
		} else if err := e.writeArrows(out, entry.Result); err != nil {
			return err
		}
		if e.Caption || !entry.Result.Found {
			fmt.Fprintln(out, entry.Outcome())
		}
		if walk := entry.Result.Walk; e.Caption && walk != nil {
			fmt.Fprint(out, heightprofile.Of(walk.Profile).Text())
		}
	}
	if e.Caption && e.Explored && e.maze.Grid != nil {
		fmt.Fprintf(out, "%c explored, %c frontier, %c dropped\n", stateLetters[search.Closed], stateLetters[search.Open], stateLetters[search.Dropped])
	}
	e.writeCredit(out, "%s\n", oneLine)
	return out.Flush()
}

func (e *export) writeRoute(out *bufio.Writer, path []maze.Node) {
	if len(path) > 0 {
		fmt.Fprintln(out, strings.Join(lists.Map(path, e.maze.Name), " -> "))
	}
}

func (e *export) writeArrows(out *bufio.Writer, result search.Result) error {
	grid, marked := e.maze.Grid, e.mark(result.Path)
	row := make([]rune, grid.Width())
	for y := range grid.Height() {
		if err := e.checkpoint(y, grid.Height()); err != nil {
			return err
		}
		for x := range row {
			n := grid.Node(maze.Cell{X: x, Y: y})
			row[x] = e.letter(n, marked[n], result.Record)
		}
		if grid.Terrain() == maze.Boxes {
			writeBoxes(out, grid, y, row)
		} else {
			fmt.Fprintln(out, string(row))
		}
	}
	return nil
}

func (e *export) letter(n maze.Node, s sign, record *search.Record) rune {
	switch {
	case s != noSign:
		return signs[s]
	case e.maze.Grid.Tiles()[n] == maze.Wall:
		return '#'
	case e.Explored:
		return stateLetters[record.State(n, record.Steps())]
	}
	return stateLetters[search.Unseen]
}

// mark gives a sign to each cell of a path; or, if there is none, the ends.
func (e *export) mark(path []maze.Node) []sign {
	marked := make([]sign, e.maze.Len())
	for i, n := range path {
		from, to := e.maze.Grid.Cell(n), e.maze.Grid.Cell(path[min(i+1, len(path)-1)])
		marked[n] = sign(int(goalSign) + 3*(to.Y-from.Y) + to.X - from.X)
	}
	if len(path) == 0 {
		for _, n := range e.maze.Starts {
			marked[n] = startSign
		}
		for _, n := range e.maze.Goals {
			marked[n] = goalSign
		}
	}
	return marked
}

// writeBoxes writes a row of cells with the sides above and between them.
func writeBoxes(out *bufio.Writer, grid *maze.Grid, y int, row []rune) {
	side := func(x int, wall maze.Tile, shut string) string {
		if grid.At(maze.Cell{X: x, Y: y})&wall != 0 {
			return shut
		}
		return strings.Repeat(" ", len(shut))
	}
	across := func(wall maze.Tile) {
		for x := range row {
			fmt.Fprint(out, "+", side(x, wall, "---"))
		}
		fmt.Fprintln(out, "+")
	}
	across(maze.WallNorth)
	var line strings.Builder
	for x, letter := range row {
		if letter == stateLetters[search.Unseen] {
			letter = ' '
		}
		fmt.Fprintf(&line, "%s %c ", side(x, maze.WallWest, "|"), letter)
	}
	fmt.Fprintln(out, strings.TrimRight(line.String()+side(len(row)-1, maze.WallEast, "|"), " "))
	if y == grid.Height()-1 {
		across(maze.WallSouth)
	}
}
