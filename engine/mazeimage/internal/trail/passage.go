package trail

import (
	"math/rand/v2"
	"slices"

	"edgewise/engine/maze"
)

const (
	// A picture with no side longer than this is taken to have a pixel a cell.
	smallPicture = 48
	widestSquare = 255
)

// Passage returns the usual width in pixels of the corridors of a traced
// picture, or 1 if it has a pixel a cell.
func Passage(grid *maze.Grid) int {
	if max(grid.Width(), grid.Height()) <= smallPicture {
		return 1
	}
	random := rand.New(rand.NewPCG(1, 2))
	var widths []int
	for range 4000 {
		cell := maze.Cell{X: random.IntN(grid.Width()), Y: random.IntN(grid.Height())}
		if len(widths) < 200 && !grid.At(cell).Blocked() {
			widths = append(widths, squareAt(grid, cell))
		}
	}
	if slices.Sort(widths); len(widths) == 0 || widths[len(widths)/3] < 3 {
		return 1
	}
	// Open space is no corridor, so lean to the narrow side and mind the size.
	return min(widths[len(widths)/3], max(grid.Width(), grid.Height())/8)
}

// squareAt returns the side of a square of floor grown from a cell, towards
// whichever corner has room.
func squareAt(grid *maze.Grid, corner maze.Cell) int {
	side := 1
	free := func(from, step maze.Cell) bool {
		for range side + 1 {
			if grid.At(from).Blocked() {
				return false
			}
			from = from.Add(step)
		}
		return true
	}
	for ; side < widestSquare; side++ {
		shifts := []maze.Cell{{X: 0, Y: 0}, {X: -1, Y: 0}, {X: 0, Y: -1}, {X: -1, Y: -1}}
		i := slices.IndexFunc(shifts, func(shift maze.Cell) bool {
			moved := corner.Add(shift)
			newColumn, newRow := moved.X+side*(1+shift.X), moved.Y+side*(1+shift.Y)
			return free(maze.Cell{X: newColumn, Y: moved.Y}, maze.Cell{Y: 1}) && free(maze.Cell{X: moved.X, Y: newRow}, maze.Cell{X: 1})
		})
		if i < 0 {
			break
		}
		corner = corner.Add(shifts[i])
	}
	return side
}
