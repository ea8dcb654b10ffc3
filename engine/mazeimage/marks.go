package mazeimage

import (
	"strconv"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/trail"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

const (
	fewEnds  = 8    // up to this many starts or goals get a full mark each
	mostEnds = 3000 // of more than this many, a sample is marked

	starReach = 1.2 // of a goal's star with its casing, as a share of its radius

	tangleLoad = 40_000 // the most pixels of path that a frame draws as a line
)

// tangled reports whether so much of the path is in view that a line would be
// slow and illegible. It is then painted into the ground.
func (s *scene) tangled() bool {
	trace := s.Frame.Trace
	return s.Path && trace.tangle != nil && !s.still && s.zoom() < rulesFrom &&
		trace.line.Load(s.View.boxInCells(paint.BoxOf(s.viewport)), s.View.Scale) > tangleLoad*s.Density
}

// drawPath draws the path in its casing.
func (s *scene) drawPath() {
	if !s.Path || s.tangled() {
		return
	}
	width, casing := s.measure(0.3, 2, 8), s.measure(0.05, 0.7, 1.6)
	switch {
	case s.streets != nil:
		width, casing = s.measure(0.6, 4.2, 9), 1.3*s.Density
	case s.roads != nil:
		width = s.measure(0.07, 2.8, 6)
	case s.crowded():
		width = 4 * s.Density
	case s.isHillshade():
		width, casing = s.measure(0.3, 2.8, 8), s.measure(0.05, 0.9, 1.6)
	case s.ground.fences != nil || s.passage() > 1:
		width = s.measure(0.22, 2, 7)
	}
	if room := s.passage() * s.View.Scale; s.onPaper && s.maze.Picture != nil && width+2*casing > room {
		width, casing = max(1, min(width, room)), 0
	}
	window := s.View.boxInCells(s.canvas.Bounds().Grow(width + casing))
	detail := s.View.Scale
	if s.still {
		detail *= 4
	}
	segments := s.Frame.Trace.line.AppendVisible(s.segments[0][:0], window, detail)
	for i, segment := range segments {
		segments[i] = paint.Segment{A: s.View.inPixels(segment.A), B: s.View.inPixels(segment.B)}
	}
	if casing > 0 {
		s.canvas.Stroke(segments, width+2*casing, s.palette.casing)
	}
	s.canvas.Stroke(segments, width, s.palette.path)
	s.segments[0] = segments
}

// A mark draws a start or a goal.
type mark func(canvas paint.Canvas, colours *palette, centre paint.Point, radius float64)

// markStart draws a ring.
func markStart(canvas paint.Canvas, colours *palette, centre paint.Point, radius float64) {
	paint.Disc(canvas, centre, radius, colours.casing)
	paint.Disc(canvas, centre, radius*0.82, colours.start)
	paint.Disc(canvas, centre, radius*0.3, colours.casing)
}

// markGoal draws a star.
func markGoal(canvas paint.Canvas, colours *palette, centre paint.Point, radius float64) {
	corners := paint.Corners(centre, paint.Pt(1.02, 1.02).Mul(radius), 10)
	for i := 1; i < len(corners); i += 2 {
		corners[i] = paint.Segment{A: centre, B: corners[i]}.At(0.5 / 1.02)
	}
	canvas.Stroke(paint.Chain(append(corners, corners[0])), radius*0.36, colours.casing)
	canvas.Polygon(corners, colours.goal)
}

// markLandmark draws a diamond.
func markLandmark(canvas paint.Canvas, colours *palette, centre paint.Point, radius float64) {
	canvas.Polygon(paint.Corners(centre, paint.Pt(radius, radius), 4), colours.paper)
	canvas.Polygon(paint.Corners(centre, paint.Pt(radius, radius).Mul(0.8), 4), colours.text)
	paint.Disc(canvas, centre, radius*0.2, colours.paper)
}

func (s *scene) markRadius() float64 {
	switch {
	case s.streets != nil:
		return s.measure(1, 9, 13)
	case s.roads != nil:
		return s.measure(0.16, 8, 12)
	case s.crowded():
		return s.measure(0.19, 0, 20)
	case s.onPaper:
		// Paper is seen from further off, but a tiny picture must not be buried.
		return min(s.measure(0.42, 10, 20), max(0.42, max(s.size.X, s.size.Y)/30)*s.View.Scale)
	}
	return s.measure(0.42, 7.5, 20)
}

func (s *scene) drawEnds() {
	for _, n := range s.Frame.Trace.landmarks {
		s.drawMark(markLandmark, s.place(n))
		if state := s.state(n); state != search.Unseen {
			paint.Disc(s.canvas, s.locate(n), 0.36*s.markRadius(), s.palette.solids[state])
		}
	}
	s.drawEnd(s.Starts, s.Frame.Trace.ends[0], markStart, s.palette.start)
	s.drawEnd(s.Goals, s.Frame.Trace.ends[1], markGoal, s.palette.goal)
}

// drawEnd marks the starts or the goals. Of many, only the one that the path
// uses gets the full mark. In a scan they are the pixels of one opening or blot.
func (s *scene) drawEnd(nodes []maze.Node, used paint.Point, draw mark, colour paint.Colour) {
	var sample []maze.Node
	for i := 0; i < len(nodes); i += 1 + len(nodes)/mostEnds {
		if s.has(nodes[i]) {
			sample = append(sample, nodes[i])
		}
	}
	switch {
	case s.passage() > 1 && len(sample) > 1:
		if !s.Path {
			used = s.place(trail.Middle(s.maze.Grid, sample))
		}
		s.drawMark(draw, used)
	case len(nodes) <= fewEnds:
		for _, n := range sample {
			s.drawMark(draw, s.place(n))
		}
	default:
		for _, n := range sample {
			paint.Disc(s.canvas, s.locate(n), s.measure(0.14, 1, 5), colour)
		}
		if s.Path {
			s.drawMark(draw, used)
		}
	}
}

func (s *scene) drawMark(draw mark, at paint.Point) {
	centre, radius := s.View.inPixels(at), s.markRadius()
	if s.onPaper {
		centre = paint.BoxOf(s.viewport).Grow(-radius).Nearest(centre)
	}
	if s.canvas.Bounds().Grow(2 * radius).Contains(centre) {
		draw(s.canvas, s.palette, centre, radius)
	}
}

func (s *scene) drawHighlights() {
	for rank, n := range s.Ranked {
		if box, visible := s.outline(n, s.Density*1.5); visible && s.zoom() >= rulesFrom {
			corner, radius := paint.Pt(box.Max.X, box.Min.Y), 7*s.Density
			if s.roads != nil { // on the ring, and clear of the name
				corner = paint.Segment{A: box.Centre(), B: corner}.At(0.7)
			}
			paint.Disc(s.canvas, corner, radius, s.palette.highlight)
			s.canvas.Text(corner, strconv.Itoa(rank+1), paint.TextStyle{Size: 1.45 * radius, Bold: true, Colour: s.palette.casing})
		}
	}
	for _, n := range s.Highlights {
		s.outline(n, s.Density*2)
	}
}

// outline draws a frame round a cell, or a ring round a place, and returns its bounds.
func (s *scene) outline(n maze.Node, width float64) (box paint.Box, visible bool) {
	if !s.has(n) {
		return box, false
	}
	reach, radius := max(s.View.Scale/2, 3.5*s.Density), 0.0
	if s.roads != nil {
		reach = s.markRadius() + 2*s.Density
		radius = reach
	}
	box = paint.Around(s.locate(n), reach)
	line := func(width float64, colour paint.Colour) {
		s.canvas.Rounded(box.Grow(width/2), radius+width/2, width, colour)
	}
	line(width+2*s.Density, s.palette.casing.Faded(0.8))
	line(width, s.palette.highlight)
	return box, box.Overlaps(s.canvas.Bounds())
}
