package maze

import (
	"errors"
	"fmt"
	"math"
)

// NewElevationGrid returns a grid of real ground, from its elevations in metres,
// given row by row from the north-west, and the size of a cell in metres. An
// elevation of NaN is a void, which is a wall. It keeps the slice, which the
// caller must not change afterwards.
func NewElevationGrid(width, height int, elevations []float32, cellWidth, cellHeight float64) (*Grid, error) {
	const least, most = 1e-3, 1e7
	if !(min(cellWidth, cellHeight) >= least && max(cellWidth, cellHeight) <= most) {
		return nil, fmt.Errorf("the sides of a cell are from 1 mm to 10,000 km, not %.4g m and %.4g m", cellWidth, cellHeight)
	}
	grid, err := NewGrid(width, height, Flat, make([]Tile, len(elevations)))
	if err != nil {
		return nil, err
	}
	lowest, highest := float32(math.Inf(1)), float32(math.Inf(-1))
	for _, metres := range elevations { // min and max would be NaN
		if metres < lowest {
			lowest = metres
		}
		if metres > highest {
			highest = metres
		}
	}
	if math.IsInf(float64(lowest), -1) || math.IsInf(float64(highest), 1) {
		return nil, errors.New("an elevation is infinite")
	}
	grid.lowest, grid.highest = float64(lowest), float64(highest)
	grid.terrain, grid.elevations, grid.cellWidth, grid.cellHeight = Elevations, elevations, cellWidth, cellHeight
	grid.wallVoids()
	return grid, nil
}

func (g *Grid) wallVoids() {
	for n, metres := range g.elevations {
		if math.IsNaN(float64(metres)) {
			g.tiles[n] = Wall
		}
	}
}

// Elevations returns the elevation of each cell in metres, indexed by Node and NaN
// in a void; or nil in any other terrain. The caller must not change them.
func (g *Grid) Elevations() []float32 { return g.elevations }

// ElevationRange returns the least and the greatest elevation. If every cell is a
// void they are +Inf and -Inf.
func (g *Grid) ElevationRange() (lowest, highest float64) { return g.lowest, g.highest }

// IsVoid reports whether a cell lacks an elevation, in a grid that has them.
func (g *Grid) IsVoid(n Node) bool {
	return g.elevations != nil && math.IsNaN(float64(g.elevations[n]))
}

// CellSize returns a cell's width and height in metres, if the grid has elevations.
func (g *Grid) CellSize() (width, height float64) { return g.cellWidth, g.cellHeight }

// HasElevations reports whether the maze is real ground, whose costs are seconds of walking.
func (m Maze) HasElevations() bool { return m.Grid != nil && m.Grid.terrain == Elevations }

// A Walk is a path over elevations, measured in metres.
type Walk struct {
	Distance       float64 // on the level
	Climb, Descent float64 // all the rises added up, and all the falls
	Profile        []Point // for each cell, the distance so far and the elevation
}

// Walk measures a path. It returns nil if the path is empty, or the grid has no elevations.
func (g *Grid) Walk(path []Node) *Walk {
	if len(path) == 0 || g.elevations == nil {
		return nil
	}
	w, last := &Walk{Profile: make([]Point, len(path))}, path[0]
	for i, n := range path {
		from, to := g.Cell(last), g.Cell(n)
		w.Distance += math.Hypot(float64(to.X-from.X)*g.cellWidth, float64(to.Y-from.Y)*g.cellHeight)
		rise := float64(g.elevations[n]) - float64(g.elevations[last])
		w.Climb, w.Descent = w.Climb+max(rise, 0), w.Descent+max(-rise, 0)
		w.Profile[i], last = Point{w.Distance, float64(g.elevations[n])}, n
	}
	return w
}
