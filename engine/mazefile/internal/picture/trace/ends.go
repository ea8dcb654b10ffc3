package trace

import (
	"cmp"
	"image"
	"slices"

	"edgewise/engine/maze"
)

// settleEnds bars the margin round an outlined maze, and completes the ends
// from its openings.
func (t *tracer) settleEnds(shape outline, r *Result) {
	openings := shape.openings
	slices.SortFunc(openings, func(a, b opening) int { return cmp.Or(a.middle.Y-b.middle.Y, a.middle.X-b.middle.X) })
	r.Openings = len(openings)
	var approaches []image.Rectangle
	switch {
	case r.isComplete():
		ok := shape.holds(r.Start) && shape.holds(r.Goal) || t.isIntricate(shape.bounds)
		if ok {
			approaches, ok = shape.approaches(&r.Start, &r.Goal)
		}
		if !ok {
			return // a mark is out in the open, so the shape is only an obstacle
		}
	case len(openings) == 2:
		// A lone mark, or a tinted end of a drawn solution, tells only which way to go.
		in, out := openings[0], openings[1]
		if r.Start.Kind == Mark && shape.nearest(r.Start) == 1 || r.Goal.Kind == Mark && shape.nearest(r.Goal) == 0 {
			in, out = out, in
		}
		r.Start, r.Goal = in.end(), out.end()
	case len(openings) == 1 && r.Goal.Kind == Mark && shape.holds(r.Goal):
		r.Start = openings[0].end()
	case len(openings) == 1 && r.Start.Kind == Mark && shape.holds(r.Start):
		r.Goal = openings[0].end()
	default:
		for _, mark := range []*End{&r.Start, &r.Goal} {
			if mark.Kind == Mark && !shape.holds(*mark) {
				*mark = End{}
			}
		}
	}
	r.HasMargin = t.barMargin(shape, approaches)
}

func (o opening) end() End { return End{Cell: maze.Cell(o.middle), Kind: Opening} }

func (o outline) holds(e End) bool { return o.contains(image.Point(e.Cell)) }

// nearest returns the index of the opening that is nearest to an end.
func (o outline) nearest(e End) int {
	best := 0
	for i, candidate := range o.openings {
		if at := image.Point(e.Cell); squaredDistance(candidate.middle, at) < squaredDistance(o.openings[best].middle, at) {
			best = i
		}
	}
	return best
}

// approaches returns the parts of the margin that join marks to the openings
// beside them. A mark that is not straight in front of its opening moves into it.
// It reports false if some mark in the margin has no opening of its own.
func (o outline) approaches(marks ...*End) (areas []image.Rectangle, ok bool) {
	outer := slices.DeleteFunc(marks, func(mark *End) bool { return o.holds(*mark) })
	if len(outer) > len(o.openings) || len(outer) == 2 && o.nearest(*outer[0]) == o.nearest(*outer[1]) {
		return nil, false
	}
	for _, mark := range outer {
		way := o.openings[o.nearest(*mark)]
		area := pixel(way.middle).Union(pixel(image.Point(mark.Cell)))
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
