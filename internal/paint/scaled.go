package paint

import (
	"math"

	"edgewise/internal/lists"
)

// Scaled returns a canvas whose unit is so many pixels of another. It puts the
// sides of boxes on the edges of pixels, since between them they would blur.
func Scaled(canvas Canvas, factor float64) Canvas { return scaled{canvas, factor} }

type scaled struct {
	to     Canvas
	factor float64
}

// sharp rounds a box's size apart from its place, so that like lines stay alike.
func (s scaled) sharp(box Box) Box {
	corner, size := box.Mul(s.factor).Snapped().Min, box.Size().Mul(s.factor)
	return Rect(corner.X, corner.Y, max(1, math.Round(size.X)), max(1, math.Round(size.Y)))
}

func (s scaled) Bounds() Box { return s.to.Bounds().Mul(1 / s.factor) }

func (s scaled) Fill(colour Colour, boxes ...Box) {
	s.to.Fill(colour, lists.Map(boxes, s.sharp)...)
}

func (s scaled) Rounded(box Box, radius, rim float64, colour Colour) {
	pixels := box.Mul(s.factor)
	if box.Size().X > 2*radius+0.01 || box.Size().Y > 2*radius+0.01 { // a circle has no sides
		pixels = s.sharp(box)
	}
	s.to.Rounded(pixels, radius*s.factor, rim*s.factor, colour)
}

func (s scaled) Stroke(segments []Segment, width float64, colour Colour) {
	scale := func(line Segment) Segment { return Segment{line.A.Mul(s.factor), line.B.Mul(s.factor)} }
	s.to.Stroke(lists.Map(segments, scale), width*s.factor, colour)
}

func (s scaled) Polygon(corners []Point, colour Colour) {
	s.to.Polygon(lists.Map(corners, func(p Point) Point { return p.Mul(s.factor) }), colour)
}

func (s scaled) Text(at Point, text string, style TextStyle) {
	style.Size *= s.factor
	s.to.Text(at.Mul(s.factor), text, style)
}

func (s scaled) Grid(grid Grid) {
	grid.Origin, grid.Scale = grid.Origin.Mul(s.factor), grid.Scale*s.factor
	s.to.Grid(grid)
}
