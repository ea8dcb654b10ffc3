package widgets

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// A shape is a filled figure of a sketch.
type shape struct {
	form             form
	at               area
	radiusX, radiusY float32 // of a box's corners
	rim              float32 // if not 0, a box is hollow, with walls this thick
	fill             color.NRGBA
}

type form uint8

const (
	boxForm form = iota
	diamondForm
	cornerForm // the triangle that fills the top left half of its area
)

// paint draws the shape at a scale of so many pixels to a unit.
func (s shape) paint(dst *image.RGBA, scale float32, path *vector.Rasterizer) {
	// Sides that fall between pixels would be blurred.
	pixels := func(length float32) int { return int(rounded(length * scale)) }
	whole := image.Rect(0, 0, max(1, pixels(s.at.width)), max(1, pixels(s.at.height))).Add(image.Pt(pixels(s.at.x), pixels(s.at.y)))
	fill := image.NewUniform(s.fill)
	traced := func(part image.Rectangle) {
		if part = part.Intersect(dst.Bounds()); !part.Empty() {
			corner := whole.Min.Sub(part.Min)
			path.Reset(part.Dx(), part.Dy())
			s.trace(path, area{float32(corner.X), float32(corner.Y), float32(whole.Dx()), float32(whole.Dy())}, scale)
			path.Draw(dst, part, fill, image.Point{})
		}
	}
	rounding := int(math.Ceil(float64(s.radiusY * scale)))
	if s.form != boxForm || s.rim > 0 || 2*rounding >= whole.Dy() {
		traced(whole)
		return
	}
	// Between its corners a box is a plain rectangle, which is far quicker to fill.
	top, middle, bottom := whole, whole, whole
	top.Max.Y, bottom.Min.Y = whole.Min.Y+rounding, whole.Max.Y-rounding
	middle.Min.Y, middle.Max.Y = top.Max.Y, bottom.Min.Y
	traced(top)
	draw.Draw(dst, middle, fill, image.Point{}, draw.Over)
	traced(bottom)
}

func (s shape) trace(path *vector.Rasterizer, at area, scale float32) {
	right, bottom, centre := at.x+at.width, at.y+at.height, at.centre()
	switch s.form {
	case diamondForm:
		path.MoveTo(centre.X, at.y)
		path.LineTo(right, centre.Y)
		path.LineTo(centre.X, bottom)
		path.LineTo(at.x, centre.Y)
		path.ClosePath()
	case cornerForm:
		path.MoveTo(at.x, at.y)
		path.LineTo(right, at.y)
		path.LineTo(at.x, bottom)
		path.ClosePath()
	case boxForm:
		rx, ry, rim := min(s.radiusX*scale, at.width/2), min(s.radiusY*scale, at.height/2), s.rim*scale
		traceBox(path, at.x, at.y, right, bottom, rx, ry)
		if rim > 0 { // a mirrored outline winds the other way, and so cuts a hole
			traceBox(path, right-rim, at.y+rim, at.x+rim, bottom-rim, -max(rx-rim, 0), max(ry-rim, 0))
		}
	}
}

func traceBox(path *vector.Rasterizer, left, top, right, bottom, rx, ry float32) {
	const control = 0.4477 // brings a cubic curve closest to a quarter of an ellipse
	cx, cy := rx*control, ry*control
	path.MoveTo(left+rx, top)
	path.LineTo(right-rx, top)
	path.CubeTo(right-cx, top, right, top+cy, right, top+ry)
	path.LineTo(right, bottom-ry)
	path.CubeTo(right, bottom-cy, right-cx, bottom, right-rx, bottom)
	path.LineTo(left+rx, bottom)
	path.CubeTo(left+cx, bottom, left, bottom-cy, left, bottom-ry)
	path.LineTo(left, top+ry)
	path.CubeTo(left, top+cy, left+cx, top, left+rx, top)
	path.ClosePath()
}
