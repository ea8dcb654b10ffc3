package trace

import (
	"image"
	"slices"

	"edgewise/internal/lists"
)

// outline reads a group as a maze of any shape or slant.
func (g group) outline() *reading {
	inside := g.inside(max(1.25*g.corridor, 0.7*g.widest, 3))
	// Through a wide door, a small disc gets in and takes the rooms for margin.
	if 2*lists.Count(inside.pix, func(is bool) bool { return is }) < g.bounds.Dx()*g.bounds.Dy() {
		inside = g.inside(min(4*g.corridor, float64(longSide(g.bounds))/3))
	}
	r := &reading{bounds: g.bounds, corridor: g.corridor, thickness: max(1, g.stroke(g.seed))}
	r.layTiles(g, inside)
	r.measure(g.widest)
	r.rim = rimOf(r.tiles)
	r.raggedness = float64(len(r.rim)*len(r.rim)) / float64(lists.Count(r.tiles.pix, func(t tile) bool { return t != margin }))
	r.findOpenings()
	return r
}

// inside returns the pixels that a disc cannot cover as it rolls round the group's walls.
func (g group) inside(radius float64) plane[bool] {
	area := g.bounds.Inset(-int(radius) - 2)
	walls := g.mask(g.members, area)
	if isRectangle(walls, g.bounds) {
		return plane[bool]{g.bounds, slices.Repeat([]bool{true}, g.bounds.Dx()*g.bounds.Dy())}
	}
	const barred, free, reached = 0, 1, 2
	reach := func(near plane[offset], isFree func(squared float64) bool) plane[bool] {
		marks := mapped(near, area, func(o offset) uint8 {
			if isFree(float64(o.squared())) {
				return free
			}
			return barred
		})
		for i, isWall := range walls.pix {
			if isWall {
				marks.pix[i] = barred
			}
		}
		marks.fill(area.Min, reached, sidesOnly)
		return mapped(marks, area, func(mark uint8) bool { return mark == reached })
	}
	centres := reach(nearest(walls), func(squared float64) bool { return squared > radius*radius })
	slack := min(1, g.corridor/2) // for the rounding of the centres
	covered := reach(nearest(centres), func(squared float64) bool { return squared <= (radius+slack)*(radius+slack) })
	inside := mapped(covered, area, func(is bool) bool { return !is })
	if g.corridor == 1 { // where a pixel is a cell, the one in a door counts
		for p := range covered.within(g.bounds, true) {
			inside.set(p, walls.at(p.Add(sides[0])) && walls.at(p.Add(sides[2])) || walls.at(p.Add(sides[1])) && walls.at(p.Add(sides[3])))
		}
	}
	return inside
}

// isRectangle reports whether walls run along nearly all of their bounds.
func isRectangle(walls plane[bool], bounds image.Rectangle) bool {
	open, at := 0, bounds.Min
	for side, length := range []int{bounds.Dx(), bounds.Dy(), bounds.Dx(), bounds.Dy()} {
		for range length - 1 {
			if !walls.at(at) {
				open++
			}
			at = at.Add(sides[(side+1)%4])
		}
	}
	return 8*open < bounds.Dx()+bounds.Dy()
}

// layTiles sorts the ink inside the outline into walls and figures. Specks are
// floor, and so is what pokes in from outside, as an arrow does.
func (r *reading) layTiles(g group, inside plane[bool]) {
	area := g.bounds.Inset(-1)
	labels := g.over(area)
	r.tiles = mapped(inside, area, func(is bool) tile {
		if is {
			return floor
		}
		return margin
	})
	areaInside := make([]int, len(g.blobs))
	for i, l := range labels.pix {
		if r.tiles.pix[i] == floor {
			areaInside[l]++
		}
	}
	kinds := make([]tile, len(g.blobs))
	for l, b := range g.blobs {
		switch {
		case g.members[l]:
			kinds[l] = wall
		case l == 0 || b.extent() < g.corridor/4:
			kinds[l] = floor
		case 3*areaInside[l] < 2*b.area && b.extent() > 4*(r.corridor+r.thickness):
			kinds[l], r.outliers = wall, append(r.outliers, b)
		case 3*areaInside[l] < 2*b.area:
			kinds[l], r.outliers = floor, append(r.outliers, b)
		default:
			kinds[l], r.figures = figure, append(r.figures, b)
		}
	}
	for i, l := range labels.pix {
		if r.tiles.pix[i] == floor {
			r.tiles.pix[i] = kinds[l]
		}
	}
}

// measure finds how long and how regular the corridors are, and the gaps.
func (r *reading) measure(widest float64) {
	all, usual := 0.0, 0.0
	for _, p := range passagesOf(nearest(r.blocked())) {
		if p.width < widestGap*r.corridor {
			r.gaps = append(r.gaps, p)
		}
		if r.tiles.at(p.a.Add(p.b).Div(2)) == margin {
			continue
		}
		if all++; p.width >= r.corridor/2 && p.width <= max(1.7*r.corridor, widest) {
			usual++
		}
	}
	r.length, r.regularity = usual/r.corridor, usual/max(1, all)
}
