package mazeimage

import (
	"iter"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// What a frame of a road network can afford. Past the first two it shows an
// even sample of the roads, which by then are too close to tell apart.
const (
	mostRoads      = 45_000
	mostRoadPixels = 400_000
	fewRoads       = 2500 // up to this many are drawn in full, with their places
	fewRoadPixels  = 45_000
)

// A survey is how much of a network is in view.
type survey struct {
	window paint.Box // in the network's units
	stride int       // every so many roads are drawn
	sparse bool
}

func (s *scene) survey() survey {
	v := survey{window: s.View.boxInCells(paint.BoxOf(s.viewport).Grow(s.markRadius())), stride: 1}
	roads, length, longest := 0, 0.0, v.window.Size().Len()
	for group := range s.roads.roads.In(v.window) {
		roads += len(group.Items)
		length += min(group.Extent, longest*float64(len(group.Items)))
	}
	load := length * s.zoom()
	s.inView = s.inView[:0]
	if roads <= 4*fewRoads {
		// So few can be measured truly, without the parts that are out of view.
		load = 0
		for _, line := range s.visibleRoads(v) {
			if inside, visible := line.Clip(paint.BoxOf(s.viewport)); visible {
				s.inView, load = append(s.inView, inside), load+inside.Len()/s.Density
			}
		}
		roads = len(s.inView)
	}
	v.sparse = roads <= fewRoads && load <= fewRoadPixels || roads <= 200
	if !s.still {
		v.stride += max(roads/mostRoads*3/2, int(load/mostRoadPixels))
	}
	return v
}

// visibleRoads yields roads with their lines in pixels.
func (s *scene) visibleRoads(v survey) iter.Seq2[*road, paint.Segment] {
	return func(yield func(*road, paint.Segment) bool) {
		i := 0
		for group := range s.roads.roads.In(v.window) {
			for ; i < len(group.Items); i += v.stride {
				r := &group.Items[i]
				if !yield(r, paint.Segment{A: s.View.inPixels(r.line.A), B: s.View.inPixels(r.line.B)}) {
					return
				}
			}
			i -= len(group.Items)
		}
	}
}

// visiblePlaces returns the places in view, or nil if they or the roads are many.
func (s *scene) visiblePlaces(v survey) []maze.Node {
	if !v.sparse {
		return nil
	}
	var places []maze.Node
	for group := range s.roads.nodes.In(v.window) {
		for _, n := range group.Items {
			if v.window.Contains(s.place(n)) {
				places = append(places, n)
			}
		}
		if len(places) > fewRoads {
			return nil
		}
	}
	return places
}

func (s *scene) drawNetwork() {
	v := s.survey()
	places := s.visiblePlaces(v)
	s.drawGuide()
	s.drawRoads(v)
	s.drawPath()
	if v.sparse {
		s.drawOneWayArrows(v)
		s.drawPlaces(places)
	}
	s.drawEnds()
	s.drawHighlights()
	s.drawLabels(v, places)
}

func (s *scene) drawRoads(v survey) {
	if s.still {
		v.window = s.View.boxInCells(s.canvas.Bounds().Grow(s.markRadius()))
	}
	for state := range s.segments {
		s.segments[state] = s.segments[state][:0]
	}
	for r, line := range s.visibleRoads(v) {
		state := s.roadState(r, v.sparse)
		s.segments[state] = append(s.segments[state], line)
	}
	for _, state := range []search.State{search.Unseen, search.Dropped, search.Closed, search.Open} {
		colour, width := s.palette.solids[state], s.measure(0.045, 1.6, 3.5)
		if state == search.Unseen {
			colour, width = s.palette.road, s.measure(0.025, 1, 2)
		}
		if !v.sparse && (state != search.Open || len(s.segments[state]) > fewRoads) {
			width = 1
		}
		s.canvas.Stroke(s.segments[state], width, colour)
	}
}

// roadState returns the state of the place that the search reached by a road,
// or Unseen if it did not use the road. In a dense view, to save time, every
// road out of a closed place counts as used.
func (s *scene) roadState(r *road, exact bool) search.State {
	from, to := s.state(r.from), s.state(r.to)
	switch {
	case (from == search.Closed || exact && s.wasReopened(r.from)) && (!exact || s.record.Visit(r.to, s.Step).Parent == r.from):
		return to
	case (to == search.Closed || exact && s.wasReopened(r.to)) && (!exact || s.record.Visit(r.from, s.Step).Parent == r.to):
		return from
	}
	return search.Unseen
}

func (s *scene) placeRadius() float64 { return s.measure(0.09, 1.5, 7) }

func (s *scene) drawPlaces(places []maze.Node) {
	radius := s.placeRadius()
	for _, n := range places {
		if s.wasReopened(n) {
			markReopened(s.state(n))(s.canvas, s.palette, s.locate(n), s.markRadius())
			continue
		}
		rim, fill := s.palette.faintText, s.palette.solids[s.state(n)]
		if s.state(n) != search.Unseen {
			rim = paint.Mix(fill, s.palette.text, paint.Whole/3)
		}
		paint.Disc(s.canvas, s.locate(n), radius, rim)
		paint.Disc(s.canvas, s.locate(n), radius-min(1.4*s.Density, radius/3), fill)
	}
}

func (s *scene) drawOneWayArrows(v survey) {
	size := s.measure(0.06, 3, 6.5)
	chevrons := s.segments[0][:0]
	for r, line := range s.visibleRoads(v) {
		if r.oneWay() && line.Len() >= 7*size {
			chevrons = appendChevron(chevrons, line.At(0.75), line.B.Sub(line.A).Unit(), size)
		}
	}
	s.canvas.Stroke(chevrons, s.measure(0.025, 1.3, 2), s.palette.text)
	s.segments[0] = chevrons
}
