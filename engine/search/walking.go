package search

import (
	"math"

	"edgewise/engine/internal/tobler"
	"edgewise/engine/maze"
)

// A hillside is a grid of elevations as a search sees it.
type hillside struct {
	elevations []float32
	// The level length in metres of a move across, down and along a diagonal.
	across, down, diagonal float64
}

// newHillside returns nil for any other grid.
func newHillside(grid *maze.Grid) *hillside {
	if grid.Terrain() != maze.Elevations {
		return nil
	}
	across, down := grid.CellSize()
	return &hillside{grid.Elevations(), across, down, math.Hypot(across, down)}
}

// length returns the level length of a move by an offset.
func (h *hillside) length(step maze.Cell) float64 {
	switch {
	case step.Y == 0:
		return h.across
	case step.X == 0:
		return h.down
	}
	return h.diagonal
}

func (h *hillside) rise(from, to maze.Node) float64 {
	return float64(h.elevations[to]) - float64(h.elevations[from])
}

// seconds returns the time of a move by an offset.
func (h *hillside) seconds(from, to maze.Node, step maze.Cell) float64 {
	return tobler.Seconds(h.length(step), h.rise(from, to))
}

// A ruler measures the level distance over some columns and rows, in metres.
type ruler struct {
	across, down float64
	shortcut     float64 // what a diagonal saves
	isStraight   bool
}

// ruler returns the distance that an estimate names.
func (h *hillside) ruler(estimate Estimate, diagonals bool) ruler {
	r := ruler{across: h.across, down: h.down, isStraight: estimate == Euclidean}
	if estimate == Octile || estimate == Automatic && diagonals {
		r.shortcut = h.across + h.down - h.diagonal
	}
	return r
}

func (r *ruler) distance(dx, dy int) float64 {
	x, y := float64(dx)*r.across, float64(dy)*r.down
	if r.isStraight {
		return math.Sqrt(x*x + y*y)
	}
	return x + y - float64(min(dx, dy))*r.shortcut
}

// onHillside estimates the time to the nearest goal: its distance at the quickest
// pace or, if the estimate climbs, the least time for that distance and rise.
func (e *estimator) onHillside(goals []maze.Node) heuristic {
	boxes := boxesRound(goals, func(goal maze.Node) (x, y, height int) { return e.cell(goal).X, e.cell(goal).Y, 0 })
	climbs := e.climbs && len(boxes) == len(goals) // a box of many has no one elevation
	return func(node maze.Node) cost {
		from, nearest := e.cell(node), math.Inf(1)
		for i := range boxes {
			if distance := e.ruler.distance(boxes[i].gaps(from.X, from.Y)); climbs {
				nearest = min(nearest, tobler.LeastSeconds(distance, e.hillside.rise(node, goals[i])))
			} else {
				nearest = min(nearest, distance*tobler.QuickestPace)
			}
		}
		return fromFloat(nearest)
	}
}
