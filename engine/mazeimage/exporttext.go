package mazeimage

import (
	"bufio"
	"fmt"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// A symbol is a character of arrow text, as an index of symbols.
type symbol uint8

// The arrows come first, in the order of the cells round a cell.
var symbols = []rune("↖^↗<.>↙v↘#SE*o-")

const (
	floorSymbol   symbol = 4
	wallSymbol    symbol = 9
	startSymbol   symbol = 10
	goalSymbol    symbol = 11
	openSymbol    symbol = 12
	closedSymbol  symbol = 13
	droppedSymbol symbol = 14
)

// writeText writes each search in turn: a grid with an arrow on each cell of
// the path, or the places along a route.
func (e *export) writeText() error {
	out := bufio.NewWriter(e.out)
	for i, entry := range e.entries {
		if i > 0 {
			fmt.Fprintln(out)
		}
		if len(e.entries) > 1 {
			fmt.Fprintln(out, entry.Title())
		}
		if e.maze.Grid == nil {
			e.writeRoute(out, entry.Result.Path)
		} else if err := e.writeArrows(out, entry.Result); err != nil {
			return err
		}
		if e.Caption || !entry.Result.Found {
			fmt.Fprintln(out, entry.Outcome())
		}
	}
	if e.Caption && e.Explored && e.maze.Grid != nil {
		fmt.Fprintf(out, "%c open, %c closed, %c dropped\n", symbols[openSymbol], symbols[closedSymbol], symbols[droppedSymbol])
	}
	return out.Flush()
}

func (e *export) writeRoute(out *bufio.Writer, path []maze.Node) {
	names := make([]string, len(path))
	for i, n := range path {
		names[i] = e.maze.Name(n)
	}
	if len(names) > 0 {
		fmt.Fprintln(out, strings.Join(names, " -> "))
	}
}

func (e *export) writeArrows(out *bufio.Writer, result search.Result) error {
	grid, marked := e.maze.Grid, e.markedCells(result)
	row := make([]rune, grid.Width())
	for y := range grid.Height() {
		if err := e.checkpoint(y, grid.Height()); err != nil {
			return err
		}
		for x := range row {
			n := grid.Node(maze.Cell{X: x, Y: y})
			row[x] = symbols[e.plainSymbol(result.Record, n)]
		}
		for x, s := range marked[y] {
			row[x] = symbols[s]
		}
		if grid.Terrain() == maze.Boxes {
			writeBoxes(out, grid, y, row)
		} else {
			fmt.Fprintln(out, string(row))
		}
	}
	return nil
}

func (e *export) plainSymbol(record *search.Record, n maze.Node) symbol {
	switch {
	case e.maze.Grid.Tiles()[n] == maze.Wall:
		return wallSymbol
	case e.Explored:
		return [...]symbol{floorSymbol, openSymbol, closedSymbol, droppedSymbol}[record.State(n, record.Steps())]
	}
	return floorSymbol
}

// markedCells returns, by row and column, the arrows of a path and its goal; or
// if there is no path, the ends.
func (e *export) markedCells(result search.Result) []map[int]symbol {
	grid := e.maze.Grid
	rows := make([]map[int]symbol, grid.Height())
	mark := func(s symbol, nodes ...maze.Node) {
		for _, n := range nodes {
			cell := grid.Cell(n)
			if rows[cell.Y] == nil {
				rows[cell.Y] = map[int]symbol{}
			}
			rows[cell.Y][cell.X] = s
		}
	}
	if len(result.Path) == 0 {
		mark(startSymbol, e.maze.Starts...)
		mark(goalSymbol, e.maze.Goals...)
		return rows
	}
	for i, next := range result.Path[1:] {
		from, to := grid.Cell(result.Path[i]), grid.Cell(next)
		mark(symbol(int(floorSymbol)+3*(to.Y-from.Y)+to.X-from.X), result.Path[i])
	}
	mark(goalSymbol, result.Path[len(result.Path)-1])
	return rows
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
		if letter == symbols[floorSymbol] {
			letter = ' '
		}
		fmt.Fprintf(&line, "%s %c ", side(x, maze.WallWest, "|"), letter)
	}
	fmt.Fprintln(out, strings.TrimRight(line.String()+side(len(row)-1, maze.WallEast, "|"), " "))
	if y == grid.Height()-1 {
		across(maze.WallSouth)
	}
}
