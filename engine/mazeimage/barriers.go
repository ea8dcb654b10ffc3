package mazeimage

import (
	"image"
	"math"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

const (
	barriersFrom = 3  // the scale from which boxes have sides
	rulesFrom    = 12 // the zoom from which cells are ruled
)

// visibleCells returns the cells that touch the canvas, and one more each way.
func (s *scene) visibleCells() image.Rectangle {
	return s.View.boxInCells(s.canvas.Bounds()).Grow(1).Pixels().Intersect(image.Rectangle{Max: sizeOf(s.maze.Grid)})
}

// bar returns a line along cells' edges, from one corner of the grid to
// another. One that is shifted sideways ends at the corners, so as not to jut out.
func (s *scene) bar(from, to image.Point, width, shift float64) paint.Box {
	box := s.View.boxInPixels(paint.BoxOf(image.Rectangle{Min: from, Max: to}))
	switch {
	case shift == 0:
		box = box.Grow(width / 2)
	case from.X == to.X:
		box.Min.X, box.Max.X = box.Min.X+shift-width/2, box.Max.X+shift+width/2
	default:
		box.Min.Y, box.Max.Y = box.Min.Y+shift-width/2, box.Max.Y+shift+width/2
	}
	if s.View.Scale < paint.CrispFrom && s.View.Scale != math.Floor(s.View.Scale) {
		return box // uneven gaps would show more than soft edges do
	}
	return box.Snapped()
}

// drawBorder parts a grid's floor from the paper round it.
func (s *scene) drawBorder(grid paint.Grid) {
	if s.maze.Picture != nil {
		return
	}
	width := s.ruleWidth()
	s.canvas.Rounded(paint.BoxOf(grid.Pixels()).Grow(width), 0, width, s.palette.rule.Faded(0.2))
}

func (s *scene) ruleWidth() float64 { return math.Round(max(1, s.Density)) }

// drawRules draws faint lines between cells that are large enough. The pixels
// of a picture are not cells until they hold figures, and cliffs stand out best alone.
func (s *scene) drawRules() {
	if s.zoom() < rulesFrom || s.maze.Picture != nil && !s.crowded() || s.showsCliffs() && s.zoom() < lettersFrom {
		return
	}
	cells := s.visibleCells()
	s.boxes = s.boxes[:0]
	for x := cells.Min.X + 1; x < cells.Max.X; x++ {
		s.boxes = append(s.boxes, s.bar(image.Pt(x, cells.Min.Y), image.Pt(x, cells.Max.Y), s.ruleWidth(), 0))
	}
	for y := cells.Min.Y + 1; y < cells.Max.Y; y++ {
		s.boxes = append(s.boxes, s.bar(image.Pt(cells.Min.X, y), image.Pt(cells.Max.X, y), s.ruleWidth(), 0))
	}
	colour := s.palette.rule
	if s.crowded() {
		colour = colour.Faded(0.3) // to show whose figures are whose
	}
	s.canvas.Fill(colour, s.boxes...)
}

// drawBarriers draws what stands between cells: the sides of boxes, or cliffs.
func (s *scene) drawBarriers() {
	switch {
	case s.maze.Grid.Terrain() == maze.Boxes && s.View.Scale >= barriersFrom:
		s.drawBetween(max(1, math.Round(s.measure(0.12, 0, 8))), 0, s.palette.fence, func(before, after, near, far maze.Tile) bool {
			return !before.Blocked() && before&far != 0 || !after.Blocked() && after&near != 0
		})
	case s.showsCliffs():
		s.drawCliffs()
	}
}

// A parting says whether a line goes between a cell and the next to the east
// or south. Near is the side of the latter that they share, and far of the former.
type parting func(before, after, near, far maze.Tile) bool

// drawBetween draws such lines, shifted to the east or south.
func (s *scene) drawBetween(width, shift float64, colour paint.Colour, parted parting) {
	grid, cells := s.maze.Grid, s.visibleCells()
	s.boxes = s.boxes[:0]
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		eachRun(cells.Min.X, cells.Max.X, func(x int) bool {
			return parted(grid.At(maze.Cell{X: x, Y: y - 1}), grid.At(maze.Cell{X: x, Y: y}), maze.WallNorth, maze.WallSouth)
		}, func(from, to int) { s.boxes = append(s.boxes, s.bar(image.Pt(from, y), image.Pt(to, y), width, shift)) })
	}
	for x := cells.Min.X; x <= cells.Max.X; x++ {
		eachRun(cells.Min.Y, cells.Max.Y, func(y int) bool {
			return parted(grid.At(maze.Cell{X: x - 1, Y: y}), grid.At(maze.Cell{X: x, Y: y}), maze.WallWest, maze.WallEast)
		}, func(from, to int) { s.boxes = append(s.boxes, s.bar(image.Pt(x, from), image.Pt(x, to), width, shift)) })
	}
	s.canvas.Fill(colour, s.boxes...)
}

// eachRun reports each stretch of the numbers from begin up to end that all pass a test.
func eachRun(begin, end int, passes func(int) bool, report func(from, to int)) {
	for at := begin; at < end; at++ {
		from := at
		for at < end && passes(at) {
			at++
		}
		if at > from {
			report(from, at)
		}
	}
}
