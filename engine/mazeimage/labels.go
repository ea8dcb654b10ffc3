package mazeimage

import (
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
	"edgewise/internal/words"
)

const mostNames = 150 // with more places in view, only the ends are named

// A labeller writes on a road network, leaving out what does not fit.
type labeller struct {
	*scene
	taken []paint.Box
}

// drawLabels writes names, then costs, the most wanted first.
func (s *scene) drawLabels(v survey, places []maze.Node) {
	l := labeller{scene: s}
	first := slices.Concat(s.Starts[:min(len(s.Starts), fewEnds)], s.Goals[:min(len(s.Goals), fewEnds)])
	roomy := len(places) > 0 && len(places) <= mostNames
	if roomy {
		for _, n := range places {
			l.taken = append(l.taken, paint.Around(s.locate(n), s.placeRadius()*0.7))
		}
	} else {
		first, places, s.inView = append(first, s.Highlights...), nil, s.inView[:0]
	}
	for i, n := range first {
		if s.has(n) && v.window.Contains(s.place(n)) && slices.Index(first, n) == i {
			l.name(n, s.markRadius(), true)
		}
	}
	for _, n := range places {
		if !slices.Contains(first, n) {
			l.name(n, s.placeRadius(), false)
		}
	}
	if roomy {
		for r, line := range s.visibleRoads(v) {
			l.cost(r, line)
		}
		l.figures(places)
	}
}

func (l *labeller) name(n maze.Node, radius float64, bold bool) {
	l.beside(n, radius, words.Excerpt(l.maze.Name(n)), paint.TextStyle{Size: l.measure(0.16, 11, 14), Bold: bold, Colour: l.palette.text})
}

// figures writes what the search knows of each place, if there is room to spare.
func (l *labeller) figures(places []maze.Node) {
	if l.record == nil || l.zoom() < 2.5*figuresFrom {
		return
	}
	for _, n := range places {
		if visit := l.record.Visit(n, l.Step); visit.State != search.Unseen {
			text := "g " + figure(visit.G)
			if l.estimated() {
				text += "  h " + figure(visit.H) + "  f " + figure(visit.F)
			}
			l.beside(n, l.markRadius(), text, paint.TextStyle{Size: 11 * l.Density, Colour: l.palette.faintText})
		}
	}
}

// beside writes text on any side of a place.
func (l *labeller) beside(n maze.Node, radius float64, text string, style paint.TextStyle) {
	size := paint.Pt(style.Width(text), style.Size)
	boxes := make([]paint.Box, 0, 8)
	for _, side := range [...]paint.Point{{Y: -1}, {Y: 1}, {X: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		offset := side.Unit().Mul(radius + 3*l.Density).Add(paint.Pt(side.X*size.X/2, side.Y*size.Y/2))
		boxes = append(boxes, paint.BoxAround(l.locate(n).Add(offset), size))
	}
	l.write(text, style, math.Inf(1), boxes...)
}

func (l *labeller) cost(r *road, line paint.Segment) {
	text := figure(r.cost)
	if !r.oneWay() && r.back != r.cost {
		// Each way's cost goes on the side of the place that it leads to.
		if text = figure(r.back) + " | " + text; line.A.X > line.B.X {
			text = figure(r.cost) + " | " + figure(r.back)
		}
	}
	style := paint.TextStyle{Size: l.measure(0.13, 10, 12), Colour: l.palette.faintText}
	size := paint.Pt(style.Width(text), style.Size)
	if line.Len() < size.X+4*l.placeRadius() {
		return
	}
	// Beside the road, so that neither the path nor an arrow hides it.
	normal := line.B.Sub(line.A).Unit().Across()
	away := normal.Mul((math.Abs(normal.X)*size.X+math.Abs(normal.Y)*size.Y)/2 + 4*l.Density)
	l.write(text, style, 0, paint.BoxAround(line.At(0.5).Sub(away), size), paint.BoxAround(line.At(0.5).Add(away), size))
}

// write puts text in the first of the free boxes that hide least road, unless
// that is more than a length.
func (l *labeller) write(text string, style paint.TextStyle, mostHidden float64, boxes ...paint.Box) {
	best, least := -1, math.Inf(1)
	for i, box := range boxes {
		if least > 0 && l.free(box) {
			if hidden := l.hidden(box); hidden < least && hidden <= mostHidden {
				best, least = i, hidden
			}
		}
	}
	if best >= 0 {
		l.taken, style.Halo = append(l.taken, boxes[best].Grow(l.Density)), l.palette.paper
		l.canvas.Text(boxes[best].Centre(), text, style)
	}
}

func (l *labeller) free(box paint.Box) bool {
	if viewport := paint.BoxOf(l.viewport); !viewport.Contains(box.Min) || !viewport.Contains(box.Max) {
		return false
	}
	for _, taken := range l.taken { // slices.ContainsFunc would not inline the test
		if box.Overlaps(taken) {
			return false
		}
	}
	return true
}

// hidden returns the length of road in a box.
func (l *labeller) hidden(box paint.Box) (length float64) {
	for _, line := range l.inView {
		if box.Overlaps(line.Box()) { // much quicker than to clip
			if inside, crosses := line.Clip(box); crosses {
				length += inside.Len()
			}
		}
	}
	return length
}
