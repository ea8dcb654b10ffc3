package mazeimage

import (
	"image"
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
	taken   []paint.Box   // by places, marks and labels
	shunned []paint.Point // where a ring may come and go, or a cost is still to be written
	labels  []label

	hasOtherH bool // the search on show has another h than the places' own, so each says which it is
}

// A label is the room that some text has, and the place or the point of a road that it tells of.
type label struct {
	box     paint.Box
	subject paint.Point
}

// Aim returns the pixel position that is meant by pointing at one in a frame: on a
// place's name or figures that of the place, on a road's cost the middle of the road,
// and anywhere else the same.
func (d *Drawing) Aim(frame Frame, viewport image.Point, pixel Point) Point {
	if !d.isNetwork() {
		return pixel
	}
	if !(frame.View.Scale > 0) {
		frame.View = d.Fit(viewport)
	}
	s := d.scene(frame, image.Rectangle{Max: viewport}, new(scratch))
	s.canvas = s.raster.On(new(image.RGBA))
	v := s.survey()
	for _, l := range s.drawLabels(v, s.visiblePlaces(v)) {
		if l.box.Contains(paint.Point(pixel)) {
			return Point(l.subject)
		}
	}
	return pixel
}

// drawLabels writes names, then costs, the most wanted first.
func (s *scene) drawLabels(v survey, places []maze.Node) []label {
	l := labeller{scene: s}
	ends := slices.Concat(s.Starts[:min(len(s.Starts), fewEnds)], s.Goals[:min(len(s.Goals), fewEnds)])
	roomy := len(places) > 0 && len(places) <= mostNames
	if !roomy {
		ends, places, s.inView = append(ends, s.Highlights...), nil, s.inView[:0]
	}
	l.hasOtherH = slices.ContainsFunc(places, s.usesOtherH)
	ends = slices.DeleteFunc(ends, func(n maze.Node) bool { return !s.has(n) || !v.window.Contains(s.place(n)) })
	for _, n := range ends {
		l.taken = append(l.taken, paint.Around(s.locate(n), starReach*s.markRadius()))
	}
	for _, n := range places {
		if l.taken = append(l.taken, paint.Around(s.locate(n), s.placeRadius())); !s.onPaper {
			l.shunned = append(l.shunned, s.locate(n))
		}
	}
	rings := len(l.shunned)
	for i := 0; s.onPaper && i < len(s.inView); i++ {
		l.shunned = append(l.shunned, s.inView[i].At(0.5))
	}
	for i, n := range ends {
		if slices.Index(ends, n) == i {
			l.name(n, true)
		}
	}
	for _, n := range places {
		if !slices.Contains(ends, n) {
			l.name(n, false)
		}
	}
	if l.shunned = l.shunned[:rings]; roomy {
		for r, line := range s.visibleRoads(v) {
			l.cost(r, line)
		}
		l.figures(places)
	}
	return l.labels
}

// usesOtherH reports whether the search ever gives a place an h that is not its own.
func (s *scene) usesOtherH(n maze.Node) bool {
	own := s.maze.Graph.Estimates()
	if own == nil || s.record == nil {
		return false
	}
	visit := s.record.Visit(n, s.record.Steps())
	return visit.State != search.Unseen && visit.H != own[n] && (visit.H > 0 || s.estimated())
}

// ringReach returns how far from a place its ring and its rank extend.
func (s *scene) ringReach() float64 { return s.markRadius() + 5*s.Density }

// name writes a place's name, with its own h under it if there is room for both.
func (l *labeller) name(n maze.Node, isEnd bool) {
	radius := l.ringReach()
	if l.onPaper && !isEnd {
		radius = l.placeRadius() + 3*l.Density
	}
	name, style := words.Excerpt(l.maze.Name(n)), paint.TextStyle{Size: l.measure(0.16, 11, 14), Bold: isEnd, Colour: l.palette.text}
	if estimates := l.maze.Graph.Estimates(); estimates != nil {
		h, hStyle := "h "+figure(estimates[n]), paint.TextStyle{Size: l.costSize(), Colour: l.palette.goal}
		if l.hasOtherH {
			h, hStyle.Colour = "given "+h, l.palette.faintText
		}
		size := paint.Pt(max(style.Width(name), hStyle.Width(h)), style.Size+hStyle.Size+l.Density)
		if box, fits := l.take(l.locate(n), l.sides(n, radius, size)); fits {
			l.write(paint.Pt(box.Centre().X, box.Min.Y+style.Size/2), name, style)
			l.write(paint.Pt(box.Centre().X, box.Max.Y-hStyle.Size/2), h, hStyle)
			return
		}
	}
	l.beside(n, radius, name, style)
}

// figures writes what the search knows of each place, if there is room to spare.
func (l *labeller) figures(places []maze.Node) {
	if l.record == nil || l.zoom() < 2.5*figuresFrom {
		return
	}
	for _, n := range places {
		if visit := l.record.Visit(n, l.Step); visit.State != search.Unseen {
			text := "g " + figure(visit.G)
			if l.estimated() || visit.H > 0 {
				if l.hasOtherH {
					text += "  used h " + figure(visit.H)
				} else if l.maze.Graph.Estimates() == nil {
					text += "  h " + figure(visit.H)
				}
				text += "  f " + figure(visit.F)
			}
			l.beside(n, l.ringReach(), text, paint.TextStyle{Size: 11 * l.Density, Colour: l.palette.faintText})
		}
	}
}

// beside writes text on any side of a place.
func (l *labeller) beside(n maze.Node, radius float64, text string, style paint.TextStyle) {
	if box, fits := l.take(l.locate(n), l.sides(n, radius, paint.Pt(style.Width(text), style.Size))); fits {
		l.write(box.Centre(), text, style)
	}
}

// sides returns boxes of a size round a place, each clear of the square that holds a radius.
func (l *labeller) sides(n maze.Node, radius float64, size paint.Point) []paint.Box {
	boxes, reach := make([]paint.Box, 0, 12), size.Mul(0.5).Add(paint.Pt(radius+l.Density, radius+l.Density))
	askew := max(0, size.X/2-radius/2) / reach.X // the box begins or ends over the place
	for _, side := range [...]paint.Point{{Y: -1}, {Y: 1}, {X: 1}, {X: -1}, {X: askew, Y: -1}, {X: -askew, Y: -1}, {X: askew, Y: 1}, {X: -askew, Y: 1},
		{X: 1, Y: -0.6}, {X: -1, Y: -0.6}, {X: 1, Y: 0.6}, {X: -1, Y: 0.6}} {
		boxes = append(boxes, paint.BoxAround(l.locate(n).Add(paint.Pt(side.X*reach.X, side.Y*reach.Y)), size))
	}
	return boxes
}

func (l *labeller) costSize() float64 { return l.measure(0.14, 10, 13) }

func (l *labeller) cost(r *road, line paint.Segment) {
	text := figure(r.cost)
	if !r.oneWay() && r.back != r.cost {
		// Each way's cost goes on the side of the place that it leads to.
		if text = figure(r.back) + " | " + text; line.A.X > line.B.X {
			text = figure(r.cost) + " | " + figure(r.back)
		}
	}
	style := paint.TextStyle{Size: l.costSize(), Colour: l.palette.faintText}
	size := paint.Pt(style.Width(text), style.Size)
	if line.Len() < size.X+4*l.placeRadius() && !l.onPaper { // paper cannot be zoomed
		return
	}
	// Beside the road, so that neither the path nor an arrow hides it; or else on it.
	normal := line.B.Sub(line.A).Unit().Across()
	away := normal.Mul((math.Abs(normal.X)*size.X+math.Abs(normal.Y)*size.Y)/2 + 5*l.Density)
	boxes := make([]paint.Box, 0, 11)
	for _, along := range [...]float64{0.5, 0.4, 0.6, 0.3, 0.7} {
		boxes = append(boxes, paint.BoxAround(line.At(along).Sub(away), size), paint.BoxAround(line.At(along).Add(away), size))
	}
	if box, fits := l.take(line.At(0.5), append(boxes, paint.BoxAround(line.At(0.5), size))); fits {
		l.write(box.Centre(), text, style)
	}
}

// take claims for a subject the first of the free boxes that hide least, if any is free.
func (l *labeller) take(subject paint.Point, boxes []paint.Box) (best paint.Box, fits bool) {
	least := math.Inf(1)
	for _, box := range boxes {
		if least > 0 && l.free(box) {
			if hidden := l.hidden(box); hidden < least {
				best, least, fits = box, hidden, true
			}
		}
	}
	if fits {
		room := best.Grow(2 * l.Density)
		l.taken, l.labels = append(l.taken, room), append(l.labels, label{room, subject})
	}
	return best, fits
}

func (l *labeller) write(at paint.Point, text string, style paint.TextStyle) {
	style.Halo = l.palette.paper
	l.canvas.Text(at, text, style)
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

// hidden returns the length of road in a box, and of a ring for each shunned point near it.
func (l *labeller) hidden(box paint.Box) (length float64) {
	near := box.Grow(2 * l.Density)
	for _, line := range l.inView {
		if near.Overlaps(line.Box()) { // much quicker than to clip
			if inside, crosses := line.Clip(near); crosses {
				length += inside.Len()
			}
		}
	}
	reach := l.ringReach()
	near = box.Grow(reach)
	for _, centre := range l.shunned {
		if near.Contains(centre) && box.Nearest(centre).Sub(centre).Len() < reach {
			length += 2 * math.Pi * reach
		}
	}
	return length
}
