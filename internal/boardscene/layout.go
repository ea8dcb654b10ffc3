package boardscene

import (
	"math"

	"edgewise/internal/paint"
)

// A Layout says where the parts of a board lie, in whole units so that the grid is even.
type Layout struct {
	Felt           paint.Box
	pitch, railing float64 // the widths of a square and of a rail
}

// Fit returns the layout of the largest board in the middle of an area.
func Fit(size paint.Point) Layout {
	width := min(size.X, size.Y)
	pitch := max(1, math.Floor((width-2*min(max(width/16, 20), 30))/8))
	return Layout{
		Felt:  paint.Rect(math.Floor(size.X/2-4*pitch), math.Floor(size.Y/2-4*pitch), 8*pitch, 8*pitch),
		pitch: pitch, railing: max(0, math.Floor(width/2-4*pitch)),
	}
}

// Square returns the place of a square, counted by rows from the top left.
func (l Layout) Square(index int) paint.Box {
	return paint.Rect(l.Felt.Min.X+float64(index%8)*l.pitch, l.Felt.Min.Y+float64(index/8)*l.pitch, l.pitch, l.pitch)
}

// Rails returns the places of the rails, clockwise from the top.
func (l Layout) Rails() [4]paint.Box { return sides(l.Felt, -l.railing) }

// sides returns strips along a box's sides, clockwise from the top. They lie
// inside it, or outside if their depth is negative.
func sides(b paint.Box, depth float64) [4]paint.Box {
	strip := func(x0, y0, x1, y1 float64) paint.Box {
		return paint.Segment{A: paint.Pt(x0, y0), B: paint.Pt(x1, y1)}.Box()
	}
	return [4]paint.Box{
		strip(b.Min.X, b.Min.Y, b.Max.X, b.Min.Y+depth),
		strip(b.Max.X-depth, b.Min.Y, b.Max.X, b.Max.Y),
		strip(b.Min.X, b.Max.Y-depth, b.Max.X, b.Max.Y),
		strip(b.Min.X, b.Min.Y, b.Min.X+depth, b.Max.Y),
	}
}
