package mazeimage

import (
	"image"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

const (
	barriersFrom = 3  // the scale from which boxes have sides
	cliffsFrom   = 5  // the zoom from which cliffs are lined
	shadowsFrom  = 8  // and cast shadows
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
	colour := s.palette.rule
	if s.crowded() {
		colour = colour.Faded(0.3) // to show whose figures are whose
	}
	s.drawBetween(s.ruleWidth(), 0, colour, func(before, after, _, _ maze.Tile) bool { return before != maze.Outside && after != maze.Outside })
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

func (s *scene) showsCliffs() bool {
	return s.maze.Grid.Terrain() == maze.Heights && s.zoom() >= cliffsFrom
}

// isCliff reports whether the step from top to foot can be descended but not climbed.
func isCliff(top, foot maze.Tile) bool { return !top.Blocked() && !foot.Blocked() && top > foot+1 }

// drawCliffs lines each cliff, and shades its foot to show which side is
// lower. Steps that can be climbed are lined faintly, as contours.
func (s *scene) drawCliffs() {
	if s.zoom() >= shadowsFrom {
		s.drawBetween(s.ruleWidth(), 0, cliffColour.Faded(0.13), func(before, after, _, _ maze.Tile) bool { return before != after })
		depth := math.Round(s.measure(0.36, 0, 9))
		for _, shift := range []float64{depth / 2, -depth / 2} {
			s.drawBetween(depth, shift, cliffColour.Faded(0.18), func(before, after, _, _ maze.Tile) bool {
				return shift > 0 && isCliff(before, after) || shift < 0 && isCliff(after, before)
			})
		}
	}
	s.drawBetween(math.Round(s.measure(0.13, 1, 3)), 0, cliffColour, func(before, after, _, _ maze.Tile) bool {
		return isCliff(before, after) || isCliff(after, before)
	})
}

// A parting says whether a line goes between a cell and the next to the east
// or south. Near is the side of the latter that they share, and far of the former.
type parting func(before, after, near, far maze.Tile) bool

// drawBetween draws such lines, shifted to the east or south. It gathers them
// row by row, whichever way they run, as that order is the quickest to paint.
func (s *scene) drawBetween(width, shift float64, colour paint.Colour, parted parting) {
	grid, cells := s.maze.Grid, s.visibleCells()
	s.boxes = s.boxes[:0]
	tops := slices.Repeat([]int{cells.Min.Y}, cells.Dx()+1) // where the line down each column began
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		left, west := cells.Min.X, grid.At(maze.Cell{X: cells.Min.X - 1, Y: y})
		for x := cells.Min.X; x <= cells.Max.X; x++ {
			here, top := grid.At(maze.Cell{X: x, Y: y}), &tops[x-cells.Min.X]
			if x == cells.Max.X || !parted(grid.At(maze.Cell{X: x, Y: y - 1}), here, maze.WallNorth, maze.WallSouth) {
				if left < x {
					s.boxes = append(s.boxes, s.bar(image.Pt(left, y), image.Pt(x, y), width, shift))
				}
				left = x + 1
			}
			if y == cells.Max.Y || !parted(west, here, maze.WallWest, maze.WallEast) {
				if *top < y {
					s.boxes = append(s.boxes, s.bar(image.Pt(x, *top), image.Pt(x, y), width, shift))
				}
				*top = y + 1
			}
			west = here
		}
	}
	s.canvas.Fill(colour, s.boxes...)
}
