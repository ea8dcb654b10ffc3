package mazeimage

import (
	"context"
	"math"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

func (t *Trace) addReach(ctx context.Context, grid *maze.Grid, reach *search.Reach) (err error) {
	t.reach = reach
	t.reached, err = pyramid.New(ctx, sizeOf(grid), byNode(grid, func(n maze.Node) uint8 {
		if reach.Contains(n) {
			return 1
		}
		return 0
	}), mergeCovers)
	return err
}

// shownReach returns what the frame shows in place of a path, or nil.
func (f Frame) shownReach() *search.Reach {
	if !f.Path || f.Trace == nil {
		return nil
	}
	return f.Trace.reach
}

// readReach tints the area reached as explored, though jump point search may have skipped most of it.
func (r *texelReader) readReach(x, y int) {
	r.Frame.Trace.reached.Read(r.covers, r.level, x, y)
	for i, reached := range r.covers {
		r.states[i] = search.Closed * search.State(reached)
	}
}

// drawGap dots the line from where the search came closest to the goal.
func (s *scene) drawGap() {
	if s.reach == nil {
		return
	}
	gap := paint.Segment{A: s.locate(s.maze.Grid.Node(s.reach.Closest)), B: s.locate(s.maze.Grid.Node(s.reach.Goal))}
	// The dots are laid out for the whole viewport, so that they match from band to band.
	gap, isVisible := gap.Clip(paint.BoxOf(s.viewport))
	if !isVisible {
		return
	}
	radius := s.markRadius() / 5
	for dot, dots := 1.0, math.Round(gap.Len()/(4*max(radius, 1))); dot < dots; dot++ {
		paint.Disc(s.canvas, gap.At(dot/dots), 1.5*radius, s.palette.casing)
		paint.Disc(s.canvas, gap.At(dot/dots), radius, s.palette.closest)
	}
}

func (s *scene) drawClosest() {
	if s.reach != nil {
		s.drawMark(markClosest, s.place(s.maze.Grid.Node(s.reach.Closest)))
	}
}

// markClosest draws a cross, which leaves an end that is under it in sight.
func markClosest(canvas paint.Canvas, colours *palette, centre paint.Point, radius float64) {
	down, up := paint.Pt(0.62, 0.62).Mul(radius), paint.Pt(0.62, -0.62).Mul(radius)
	cross := []paint.Segment{{A: centre.Sub(down), B: centre.Add(down)}, {A: centre.Sub(up), B: centre.Add(up)}}
	canvas.Stroke(cross, 0.74*radius, colours.casing)
	canvas.Stroke(cross, 0.42*radius, colours.closest)
}
