package mazeimage

import (
	"context"
	"math"

	"edgewise/engine/maze"
	"edgewise/internal/lists"
	"edgewise/internal/paint"
	"edgewise/internal/progress"
)

// Edited returns the drawing of m, a graph that was made by editing this drawing's.
// It keeps this one's corner and scale, so that in any view the places that were
// not moved stay where they were. Any other maze is drawn as by [Prepare].
func (d *Drawing) Edited(ctx context.Context, m maze.Maze) (*Drawing, error) {
	if !d.isNetwork() || m.Graph == nil || m.Streets() != nil {
		return Prepare(ctx, m, nil)
	}
	roads, err := newRoadMap(progress.Silent(ctx), m.Graph, d.roads)
	if err != nil {
		return nil, err
	}
	return &Drawing{maze: maze.Maze{Graph: m.Graph}, size: roads.size, roads: roads}, nil
}

// PointAt returns the position that a place needs in order to be drawn at a pixel
// position, with no more digits than a hand can mean. A grid or a street map has none.
func (d *Drawing) PointAt(v View, pixel Point) maze.Point {
	if !d.isNetwork() {
		return maze.Point{}
	}
	at, exponent := v.inCells(paint.Point(pixel)).Mul(d.roads.unit).Add(d.roads.corner), int(math.Floor(math.Log10(d.roads.unit)))-3
	round := func(x float64) float64 {
		if exponent < 0 { // only whole powers of ten are exact
			return math.Round(x*math.Pow10(-exponent))/math.Pow10(-exponent) + 0 // not -0
		}
		return math.Round(x/math.Pow10(exponent))*math.Pow10(exponent) + 0
	}
	return maze.Point{X: round(at.X), Y: round(-at.Y)}
}

// isEdited reports whether places may lie outside the drawing's size.
func (d *Drawing) isEdited() bool { return d.roads != nil && d.roads.isEdited }

// fitEdited keeps the view that fits the graph as it first was, for as long as
// that shows every place.
func (d *Drawing) fitEdited(first View, viewport paint.Point) View {
	if shown := first.boxInCells(paint.Box{Max: viewport}); shown.Union(d.roads.bounds) == shown {
		return first
	}
	whole := d.roads.bounds.Grow(nameMargin).Union(paint.Box{Max: d.size})
	scale := min(viewport.X/whole.Size().X, viewport.Y/whole.Size().Y)
	return View{scale, Point(viewport.Mul(0.5).Sub(whole.Centre().Mul(scale)))}
}

// clampEdited allows every view that the graph allowed as it first was, and any
// that shows the places that have been put beyond it.
func (d *Drawing) clampEdited(v View, viewport paint.Point) View {
	whole := d.roads.bounds.Union(paint.Box{Max: d.size}).Mul(v.Scale)
	limit := func(origin, low, high, room float64) float64 {
		kept := min(room/4, high-low)
		return min(max(origin, kept-high), room-kept-low)
	}
	return View{v.Scale, Point{X: limit(v.Origin.X, whole.Min.X, whole.Max.X, viewport.X), Y: limit(v.Origin.Y, whole.Min.Y, whole.Max.Y, viewport.Y)}}
}

// drawGuide lays a band under a road, or a disc under a place.
func (s *scene) drawGuide() {
	points := lists.Map(s.Guide, func(p Point) paint.Point { return s.View.inPixels(paint.Point(p)) })
	if colour := paint.Mix(s.palette.paper, s.palette.goal, paint.Whole*3/10); len(points) == 1 {
		paint.Disc(s.canvas, points[0], s.ringReach(), colour)
	} else if len(points) > 1 {
		s.canvas.Stroke(paint.Chain(points), 16*s.Density, colour)
	}
}
