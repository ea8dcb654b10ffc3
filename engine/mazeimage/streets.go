package mazeimage

import (
	"math"
	"slices"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
	"edgewise/internal/words"
)

// streetStyles says how each layer is drawn. Roads are grey, so that colour is left to the search.
var streetStyles = [barred + 1]struct {
	metres, least, most float64 // its true width, held between two sizes in points
	ink                 uint32  // of paint.Whole
}{
	maze.Motorway:    {14, 2.8, 9, 230},
	maze.MainRoad:    {10, 2.1, 7.5, 195},
	maze.ThroughRoad: {8, 1.5, 6, 160},
	maze.Street:      {5, 1, 4.5, 125},
	maze.ServiceRoad: {3, 0.9, 3, 115},
	maze.Footway:     {1.6, 0.9, 2, 115},
	barred:           {1.5, 0.9, 1.25, 60},
}

const (
	// mostStreetWork is what a frame can afford, in about the pixels that it touches.
	mostStreetWork = 380_000
	// arrowsFrom is the zoom from which one-way streets are marked.
	arrowsFrom   = 11
	arrowSpacing = 70 // points
)

// A streetLayer is how a frame draws one class of road.
type streetLayer struct {
	width  float64
	stride int // every so many stretches are drawn; 0 for none
}

// planStreets spends a frame's time on as many layers as it can as thin lines, from the
// greatest roads down, and what is left on their true widths. A layer that it cannot
// afford is left out, as on any map of a wide area, unless the map would then look
// empty. A still has every layer.
func (s *scene) planStreets() (plan [barred + 1]streetLayer) {
	const thin = 1.25
	window, budget := s.View.boxInCells(paint.BoxOf(s.viewport)), mostStreetWork*s.Density
	if s.still {
		budget *= 8
	}
	var widening [len(plan)]float64
	left, isFull := budget, false
	for layer, style := range streetStyles {
		count, length := 0.0, 0.0
		for group := range s.streets.at(maze.RoadClass(layer), s.View.Scale).In(window) {
			share := shareInView(group.Box, window)
			count, length = count+share*float64(len(group.Items)), length+share*group.Extent*s.View.Scale
		}
		width, work := s.measure(style.metres/streetUnit, style.least, style.most), length+10*count
		if width > thin {
			widening[layer] = 0.8*(length+count*(width+2))*(width+2) - work
		}
		switch {
		case work <= left && !isFull || s.still:
			plan[layer], left = streetLayer{width, 1}, left-work
		case left > 0.9*budget:
			plan[layer], left = streetLayer{width, 1 + int(work/left)}, 0
		default:
			isFull = true
		}
	}
	for layer := range plan {
		if widening[layer] <= left || widening[layer] < budget/20 {
			left -= widening[layer]
		} else {
			plan[layer].width, left = min(plan[layer].width, thin), 0
		}
	}
	return plan
}

// shareInView guesses how much of what a box holds is in a window that it touches.
func shareInView(box, window paint.Box) float64 {
	inside := paint.Box{Min: window.Nearest(box.Min), Max: window.Nearest(box.Max)}
	return (inside.Size().Len() + 1e-9) / (box.Size().Len() + 1e-9)
}

func (s *scene) drawStreets() {
	s.View = s.View.Pan(Point(s.streets.corner.Mul(-s.View.Scale)))
	plan := s.planStreets()
	window := s.View.boxInCells(s.canvas.Bounds().Grow(s.markRadius()))
	s.segments[search.Open], s.inView = s.segments[search.Open][:0], s.inView[:0]
	for layer := range slices.Backward(plan[:]) {
		if plan[layer].stride > 0 {
			s.drawStreetLayer(maze.RoadClass(layer), plan[layer], window)
		}
	}
	s.canvas.Stroke(s.segments[search.Open], s.measure(0.3, 2.6, 7), s.palette.solids[search.Open])
	s.canvas.Stroke(s.inView, 1.3*s.Density, s.palette.text.Faded(0.75))
	s.drawPath()
	s.drawStreetNames()
	s.drawEnds()
	s.drawHighlights()
	s.drawScaleAndCredit()
}

// drawStreetLayer leaves the frontier and the one-way arrows, to go above every layer.
func (s *scene) drawStreetLayer(layer maze.RoadClass, plan streetLayer, window paint.Box) {
	lines := &s.segments
	lines[search.Unseen], lines[search.Closed], lines[search.Dropped] = lines[search.Unseen][:0], lines[search.Closed][:0], lines[search.Dropped][:0]
	hasArrows, panel := s.zoom() >= arrowsFrom && plan.stride == 1, paint.BoxOf(s.viewport).Grow(-10*s.Density)
	for group := range s.streets.at(layer, s.View.Scale).In(window) {
		sinceArrow := 0.0
		for i := 0; i < len(group.Items); i += plan.stride {
			r, state := &group.Items[i], search.Unseen
			line := r.line()
			line.A, line.B = s.View.inPixels(line.A), s.View.inPixels(line.B)
			if s.onPaper { // a panel must not spill onto its neighbour
				var isInside bool
				if line, isInside = line.Clip(panel); !isInside {
					continue
				}
			}
			if s.record != nil && layer != barred {
				state = s.stretchState(r)
			}
			lines[state] = append(lines[state], line)
			if !hasArrows || !r.oneWay {
				continue
			}
			if sinceArrow += line.Len(); sinceArrow > arrowSpacing*s.Density {
				sinceArrow = 0
				s.inView = appendChevron(s.inView, line.At(0.5), line.B.Sub(line.A).Unit(), s.measure(0.15, 2.6, 4))
			}
		}
	}
	ink := streetStyles[layer].ink
	s.canvas.Stroke(lines[search.Unseen], plan.width, paint.Mix(s.palette.paper, s.palette.faintText, ink))
	s.canvas.Stroke(lines[search.Dropped], plan.width, s.palette.solids[search.Dropped])
	s.canvas.Stroke(lines[search.Closed], max(plan.width, 1.25), paint.Mix(s.palette.paper, s.palette.solids[search.Closed], 130+ink*3/8))
}

// stretchState returns the state of the place that a stretch leads to from a closed one.
func (s *scene) stretchState(r *stretch) search.State {
	from, to := s.state(r.from), s.state(r.to)
	switch {
	case from == search.Closed:
		return max(to, search.Open) // an unseen end has open places before it, which this level leaves out
	case to == search.Closed && !r.oneWay:
		return max(from, search.Open)
	}
	return search.Unseen
}

// drawStreetNames writes on streets where they run level, since text cannot slant.
func (s *scene) drawStreetNames() {
	const namesFrom, every = 9, 4 // the zoom; places between those tried
	if s.zoom() < namesFrom {
		return
	}
	style := paint.TextStyle{Size: 11 * s.Density, Colour: s.palette.text, Halo: s.palette.paper}
	viewport, written := paint.BoxOf(s.viewport), map[string]bool{"": true}
	var taken []paint.Box
	for group := range s.streets.ways.In(s.View.boxInCells(viewport)) {
		for _, way := range group.Items {
			isWanted := way.Class < maze.Street || s.zoom() >= 2*namesFrom
			for i := every / 2; i+1 < len(way.Places) && isWanted && !written[way.Name]; i += every {
				at, course := s.locate(way.Places[i]), s.locate(way.Places[min(i+2, len(way.Places)-1)]).Sub(s.locate(way.Places[i-2]))
				if math.Abs(course.Y) > math.Abs(course.X)/3 || !viewport.Grow(-3*style.Size).Contains(at) {
					continue
				}
				name := words.Excerpt(way.Name)
				at.Y -= style.Size // above the street, which may be the route
				box := paint.BoxAround(at, paint.Pt(style.Width(name), style.Size))
				if viewport.Contains(box.Min) && viewport.Contains(box.Max) && !slices.ContainsFunc(taken, box.Grow(2*style.Size).Overlaps) {
					s.canvas.Text(at, name, style)
					taken, written[way.Name] = append(taken, box), true
				}
			}
		}
	}
}

// drawScaleAndCredit fills the lower corners, or in a narrow view puts one above the other.
func (s *scene) drawScaleAndCredit() {
	corners := paint.BoxOf(s.viewport).Grow(-12 * s.Density)
	style := paint.TextStyle{Size: 12 * s.Density, Align: paint.Right, Colour: s.palette.faintText}
	clearFor := func(left, right, middle float64) {
		box := paint.Box{Min: paint.Pt(left, middle), Max: paint.Pt(right, middle)}
		s.canvas.Rounded(box.Grow(0.75*style.Size), 4*s.Density, 0, s.palette.paper.Faded(0.88))
	}
	credit, line := s.streets.Credit(), corners.Max.Y-style.Size/2
	if corners.Size().X < 4*style.Size {
		return
	}
	if credit != "" {
		style.Size *= min(1, corners.Size().X/style.Width(credit))
		clearFor(corners.Max.X-style.Width(credit), corners.Max.X, line)
		s.canvas.Text(paint.Pt(corners.Max.X, line), credit, style)
	}
	if corners.Size().Y < 120*s.Density { // in a thumbnail the bar would hide the route
		return
	}
	metresPerPixel := streetUnit / s.View.Scale
	metres := roundLength(min(110*s.Density, corners.Size().X/3) * metresPerPixel)
	length, label := metres/metresPerPixel, strconv.FormatFloat(metres, 'g', 4, 64)+" m"
	if metres >= 1000 {
		label = words.Count(int(metres/1000)) + " km"
	}
	if length+style.Width(label)+style.Width(credit)+2*style.Size > corners.Size().X {
		line -= 1.5 * style.Size
	}
	left, tick := paint.Pt(corners.Min.X, line+style.Size/3), paint.Pt(0, -2*style.Size/3)
	right := left.Add(paint.Pt(length, 0))
	bar := paint.Chain([]paint.Point{left.Add(tick), left, right, right.Add(tick)})
	clearFor(left.X, right.X+style.Size/2+style.Width(label), line)
	s.canvas.Stroke(bar, 1.5*s.Density, s.palette.faintText)
	style.Align = paint.Left
	s.canvas.Text(paint.Pt(right.X+style.Size/2, line), label, style)
}

// roundLength returns the greatest of 1, 2, 5, 10 and so on that is no more than a length.
func roundLength(most float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(max(most, 1e-3)))))
	for _, step := range []float64{5, 2} {
		if step*power <= most {
			return step * power
		}
	}
	return power
}
