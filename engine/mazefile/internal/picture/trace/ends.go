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

var hueNames = [hueCount]string{redHue: "red", greenHue: "green", blueHue: "blue"}

// findMark returns the middle of the one patch of a hue, if there is one. A line
// in that hue is a drawn solution and no mark.
func (t *tracer) findMark(h hue) (mark end, many bool) {
	if t.hues.pix == nil {
		return end{}, false
	}
	const seen = hueCount
	var largest blob
	eachBlob(t, t.hues, h, seen, func(patch blob) {
		if patch.area > largest.area {
			largest = patch
		}
	})
	if largest.area == 0 {
		return end{}, false
	}
	// Patches close together are one mark: a word, or a dot with a line across it.
	bounds, strays, size := largest.bounds, 0, longSide(largest.bounds)
	eachBlob(t, t.hues, seen, h, func(patch blob) {
		if 3*patch.area >= largest.area {
			bounds = bounds.Union(patch.bounds)
		} else {
			strays += patch.area
		}
	})
	isLine := 3*size > max(3, longSide(t.hues.Rectangle)) || 8*largest.area < size*size
	if isLine || strays > 2*largest.area { // a faint line falls into pieces
		return end{}, false
	}
	if bounds != largest.bounds && (size < 4 || longSide(bounds) > 6*size || 3*longSide(bounds) > longSide(t.hues.Rectangle)) {
		return end{}, true
	}
	return t.middleOfMark(bounds, h), false
}

func (t *tracer) middleOfMark(bounds image.Rectangle, h hue) (mark end) {
	middle, nearest := centre(bounds), 0
	for y := range t.rows("Finding the ends", bounds) {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			p := image.Pt(x, y)
			if distance := squaredDistance(p, middle); t.hues.at(p) == h && t.tiles.at(p) == maze.Floor && (!mark.found || distance < nearest) {
				mark, nearest = end{p, true, h}, distance
			}
		}
	}
	return mark
}
