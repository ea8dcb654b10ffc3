package trace

import (
	"cmp"
	"image"
	"slices"

	"edgewise/engine/maze"
)

// settleEnds bars the margin round an outlined maze, and completes the ends
// from its openings.
func (t *tracer) settleEnds(shape outline, r *reading) {
	openings := shape.openings
	slices.SortFunc(openings, func(a, b opening) int { return cmp.Or(a.middle.Y-b.middle.Y, a.middle.X-b.middle.X) })
	r.openings = len(openings)
	var approaches []image.Rectangle
	switch {
	case r.isComplete():
		ok := shape.holds(r.start) && shape.holds(r.goal) || t.isIntricate(shape.bounds)
		if ok {
			approaches, ok = shape.approaches(&r.start, &r.goal)
		}
		if !ok {
			return // a mark is out in the open, so the shape is only an obstacle
		}
	case len(openings) == 2:
		// A lone mark, or a tinted end of a drawn solution, tells only which way to go.
		in, out := openings[0], openings[1]
		if r.start.isMark() && shape.nearest(r.start) == out || r.goal.isMark() && shape.nearest(r.goal) == in {
			in, out = out, in
		}
		r.start, r.goal = in.end(), out.end()
	case len(openings) == 1 && r.goal.isMark() && shape.holds(r.goal):
		r.start = openings[0].end()
	case len(openings) == 1 && r.start.isMark() && shape.holds(r.start):
		r.goal = openings[0].end()
	default:
		for _, mark := range []*end{&r.start, &r.goal} {
			if mark.isMark() && !shape.holds(*mark) {
				*mark = end{}
			}
		}
	}
	r.hasMargin = t.barMargin(shape, approaches)
}

func (o opening) end() end { return end{at: o.middle, found: true} }

func (o outline) holds(e end) bool { return o.contains(e.at) }

// nearest returns the opening that is nearest to an end.
func (o outline) nearest(e end) opening {
	return slices.MinFunc(o.openings, func(a, b opening) int { return squaredDistance(a.middle, e.at) - squaredDistance(b.middle, e.at) })
}

// approaches returns the parts of the margin that join marks to the openings
// beside them. A mark that is not straight in front of its opening moves into it.
// It reports false if some mark in the margin has no opening of its own.
func (o outline) approaches(marks ...*end) (areas []image.Rectangle, ok bool) {
	outer := slices.DeleteFunc(marks, func(mark *end) bool { return o.holds(*mark) })
	if len(outer) > len(o.openings) || len(outer) == 2 && o.nearest(*outer[0]) == o.nearest(*outer[1]) {
		return nil, false
	}
	for _, mark := range outer {
		way := o.nearest(*mark)
		area := pixel(way.middle).Union(pixel(mark.at))
		switch {
		case 2*min(area.Dx(), area.Dy()) <= longSide(way.bounds)+1 && 4*longSide(area) <= longSide(o.bounds)+8:
			areas = append(areas, area.Union(way.bounds))
		case len(o.openings) == 1 && 4*longSide(area) > longSide(o.bounds):
			return nil, false
		default:
			*mark = way.end()
		}
	}
	return areas, true
}

// barMargin turns the floor outside an outline to Outside, but for the given
// areas. It reports whether there was any.
func (t *tracer) barMargin(shape outline, spared []image.Rectangle) (barred bool) {
	bar := func(from, to, y int) {
		for i, tile := range t.tiles.row(y)[from:to] {
			if tile == maze.Floor && (spared == nil || !slices.ContainsFunc(spared, image.Pt(from+i, y).In)) {
				t.tiles.pix[y*t.tiles.Dx()+from+i], barred = maze.Outside, true
			}
		}
	}
	for y := range t.rows("Barring the margin", t.tiles.Rectangle) {
		if y < shape.bounds.Min.Y || y >= shape.bounds.Max.Y {
			bar(0, t.tiles.Dx(), y)
			continue
		}
		bar(0, shape.bounds.Min.X, y)
		bar(shape.bounds.Max.X, t.tiles.Dx(), y)
		if shape.margin.pix == nil {
			continue
		}
		for i, outside := range shape.margin.part(y, shape.bounds) {
			if x := shape.bounds.Min.X + i; outside != 0 {
				bar(x, x+1, y)
			}
		}
	}
	return barred
}
