package trace

import (
	"image"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/lists"
)

// A mouth is a stretch where the floor inside an outline meets the margin.
type mouth struct {
	opening
	clearance int
	region    *blob // the floor behind it
}

// findOpenings sorts the floor along an outline's edge into openings, leaving
// out pinholes and dents. It also reports whether the outline has room inside.
func (t *tracer) findOpenings(shape outline, edge []image.Point, corridor int) (openings []opening, hollow bool) {
	inside, floorArea, wholeArea := t.floorInside(shape)
	mouths := t.findMouths(shape, edge, corridor)
	var main *blob
	var regions []*blob
	const unseen, firstRegion, lastRegion = 1, 2, 255
	for i := range mouths {
		m := &mouths[i]
		if inside.at(m.middle) == unseen && len(regions) <= lastRegion-firstRegion {
			region := inside.fill(t.tracker, m.middle, uint8(firstRegion+len(regions)), sidesOnly)
			if regions = append(regions, &region); main == nil || region.area > main.area {
				main = &region
			}
		}
		if label := inside.at(m.middle); label >= firstRegion {
			m.region = regions[label-firstRegion]
		}
	}
	mouths = slices.DeleteFunc(mouths, func(m mouth) bool {
		width := longSide(m.bounds)
		return m.region == nil || 5*m.region.area < 3*max(width*width, corridor*corridor) && 4*m.region.area < floorArea
	})
	if inMain := lists.Filter(mouths, func(m mouth) bool { return m.region == main }); len(inMain) >= 2 {
		mouths = inMain
	}
	return lists.Map(mouths, func(m mouth) opening { return m.opening }), 8*floorArea >= wholeArea
}

// floorInside returns a plane that is 1 on the floor within an outline.
func (t *tracer) floorInside(shape outline) (inside plane[uint8], floorArea, wholeArea int) {
	inside = newPlane[uint8](shape.bounds)
	for y := range t.rows("Finding the openings", shape.bounds) {
		row, tiles := inside.row(y), t.tiles.part(y, shape.bounds)
		for x, outside := range shape.margin.part(y, shape.bounds) {
			if outside != 0 {
				continue
			}
			if wholeArea++; tiles[x] == maze.Floor {
				row[x] = 1
				floorArea++
			}
		}
	}
	return inside, floorArea, wholeArea
}

// findMouths gathers the pixels of an edge that touch, and drops the narrow groups.
func (t *tracer) findMouths(shape outline, edge []image.Point, corridor int) []mouth {
	waiting := make(map[image.Point]bool, len(edge))
	for _, p := range edge {
		waiting[p] = true
	}
	var mouths []mouth
	for _, first := range edge {
		if !waiting[first] || t.tracker.Err() != nil {
			continue
		}
		group := []image.Point{first}
		delete(waiting, first)
		for i := 0; i < len(group); i++ {
			for n := range 9 {
				if q := group[i].Add(image.Pt(n%3-1, n/3-1)); waiting[q] {
					delete(waiting, q)
					group = append(group, q)
				}
			}
		}
		if m := t.mouthOf(shape, group, corridor); 5*m.clearance > corridor {
			mouths = append(mouths, m)
		}
	}
	return mouths
}

// mouthOf takes for the middle the most central pixel that is well clear of the walls.
func (t *tracer) mouthOf(shape outline, pixels []image.Point, corridor int) mouth {
	var m mouth
	for _, p := range pixels {
		m.bounds = m.bounds.Union(pixel(p))
	}
	middle := centre(m.bounds)
	for _, p := range pixels {
		if t.tiles.at(p) == maze.Wall {
			continue // an arrow or a letter lies in the opening
		}
		clearance := shape.clearance(p, corridor/3+1)
		if clearance > m.clearance || clearance == m.clearance && squaredDistance(p, middle) < squaredDistance(m.middle, middle) {
			m.middle, m.clearance = p, clearance
		}
	}
	return m
}
