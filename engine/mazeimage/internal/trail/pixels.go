package trail

import (
	"iter"
	"math"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

// cellsUnder yields the cells that a segment passes through, each beside the last.
func cellsUnder(a, b paint.Point) iter.Seq[maze.Cell] {
	return func(yield func(maze.Cell) bool) {
		cell, last := cellAt(a), cellAt(b)
		// An axis has its step, and the share of the segment after which it is next taken.
		axis := func(from, to float64) (step int, next, every float64) {
			every = 1 / math.Abs(to-from)
			if to < from {
				return -1, (from - math.Floor(from)) * every, every
			}
			return 1, (math.Floor(from) + 1 - from) * every, every
		}
		stepX, nextX, everyX := axis(a.X, b.X)
		stepY, nextY, everyY := axis(a.Y, b.Y)
		for yield(cell) && cell != last {
			if cell.Y == last.Y || cell.X != last.X && nextX < nextY {
				cell.X, nextX = cell.X+stepX, nextX+everyX
			} else {
				cell.Y, nextY = cell.Y+stepY, nextY+everyY
			}
		}
	}
}

func cellAt(p paint.Point) maze.Cell {
	return maze.Cell{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y))}
}

// onFloor reports whether a segment passes through no blocked cell.
func onFloor(grid *maze.Grid, a, b paint.Point) bool {
	for cell := range cellsUnder(a, b) {
		if grid.At(cell).Blocked() {
			return false
		}
	}
	return true
}

// Pixels returns the cells under a line, each beside the last.
func Pixels(grid *maze.Grid, line []paint.Point) []maze.Node {
	path := []maze.Node{grid.Node(cellAt(line[0]))}
	for _, segment := range paint.Chain(line) {
		for cell := range cellsUnder(segment.A, segment.B) {
			switch n := grid.Node(cell); {
			case n == path[len(path)-1], grid.At(cell).Blocked(): // the corner that a diagonal move passes
			case len(path) > 1 && n == path[len(path)-2]:
				path = path[:len(path)-1]
			default:
				path = append(path, n)
			}
		}
	}
	return path
}
