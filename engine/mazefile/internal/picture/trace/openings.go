package trace

import (
	"image"
	"slices"

	"edgewise/internal/lists"
)

// findOpenings finds where the floor meets the margin. A dent in a zigzag
// outline meets it too, but leads nowhere, and becomes margin itself.
func (r *reading) findOpenings(gapShare float64) {
	regions := labelled(r.withGapsClosed(gapShare), floor, sidesOnly)
	main, floorArea := label(0), 0
	for l, b := range regions.blobs {
		if floorArea += b.area; b.area > regions.blobs[main].area {
			main = label(l)
		}
	}
	isDent := make([]bool, len(regions.blobs))
	var ofMain, ofOthers []image.Point
	for _, p := range r.rim {
		switch l := regions.at(p); {
		case l == 0:
		case l == main:
			ofMain = append(ofMain, p)
		case float64(regions.blobs[l].area) >= 2.5*r.corridor*r.corridor:
			ofOthers = append(ofOthers, p)
		default:
			isDent[l] = true
		}
	}
	for i, l := range regions.pix {
		if isDent[l] {
			r.tiles.pix[i], floorArea = margin, floorArea-1
		}
	}
	r.cohesion = float64(regions.blobs[main].area) / float64(max(1, floorArea))
	r.enclosure = 1 - float64(len(ofMain)+len(ofOthers))/float64(max(1, len(r.rim)))
	r.openings = r.middlesOf(ofMain)
	others := r.middlesOf(ofOthers)
	doors := float64(len(ofMain)+len(ofOthers)) / (r.corridor + r.thickness)
	r.leakage = max(0, doors-1.5*float64(min(2, len(r.openings)))) + float64(max(0, len(r.openings)+len(others)-2)) + max(0, 10*(0.9-r.cohesion))
	if len(r.openings) < 2 {
		r.openings = append(r.openings, others...)
	}
}

// rimOf returns the pixels of the maze that touch its margin.
func rimOf(tiles plane[tile]) (rim []image.Point) {
	for y := tiles.Min.Y + 1; y < tiles.Max.Y-1; y++ {
		above, row, below := tiles.row(y-1), tiles.row(y), tiles.row(y+1)
		for x := 1; x < len(row)-1; x++ {
			if row[x] != margin && min(above[x], below[x], row[x-1], row[x+1]) == margin {
				rim = append(rim, image.Pt(tiles.Min.X+x, y))
			}
		}
	}
	return rim
}

// middlesOf gathers floor on the rim into openings, and returns the middle of each.
func (r *reading) middlesOf(rim []image.Point) []image.Point {
	mask := newPlane[bool](boundsOf(rim))
	for _, p := range rim {
		mask.set(p, true)
	}
	// An arrow or a drawn solution can split an opening in two.
	stretches := clustered(labelled(mask, true, cornersToo).blobs[1:], int(r.corridor/2))
	stretches = slices.DeleteFunc(stretches, func(b blob) bool { return b.extent() < r.corridor/4 })
	return lists.Map(stretches, func(b blob) image.Point { return nearestTo(centre(b.bounds), rim) })
}
