package trace

import (
	"cmp"
	"image"
	"math"
	"slices"

	"edgewise/internal/lists"
)

// findOpenings finds where the floor meets the margin. A dent in a zigzag
// outline meets it too, but leads nowhere, and becomes margin itself.
func (r *reading) findOpenings() {
	regions := labelled(r.withGapsClosed(usualGap), floor, sidesOnly)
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
	r.openings = r.openingsIn(ofMain)
	others := r.openingsIn(ofOthers)
	doors := float64(len(ofMain)+len(ofOthers)) / (r.corridor + r.thickness)
	r.leakage = max(0, doors-1.5*float64(min(2, len(r.openings)))) + float64(max(0, len(r.openings)+len(others)-2)) + max(0, 10*(0.9-r.cohesion))
	if len(r.openings) < 2 {
		// A second part of the floor makes an unsolvable maze, and a small one only a nook in the outline.
		r.openings = append(r.openings, lists.Filter(others, func(o opening) bool { return 30*regions.blobs[regions.at(o.at)].area >= floorArea })...)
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

// An opening is the middle of a way through the outer wall.
type opening struct {
	at        image.Point
	clearance float64 // from the nearest wall, up to a third of a corridor
}

// openingsIn gathers floor on the rim into openings. Slivers along a rough wall are none.
func (r *reading) openingsIn(rim []image.Point) []opening {
	spots := lists.Map(rim, func(p image.Point) opening { return opening{p, r.clearance(p, r.corridor/3)} })
	spots = slices.DeleteFunc(spots, func(o opening) bool { return o.clearance < r.corridor/6 })
	// An arrow or a drawn solution can split an opening in two.
	stretches := stretchesOf(lists.Map(spots, func(o opening) image.Point { return o.at }), r.corridor+r.thickness)
	return lists.Map(stretches, func(b blob) opening {
		return slices.MaxFunc(lists.Filter(spots, func(o opening) bool { return o.at.In(b.bounds) }), func(p, q opening) int {
			return cmp.Or(cmp.Compare(p.clearance, q.clearance), squaredDistance(q.at, centre(b.bounds))-squaredDistance(p.at, centre(b.bounds)))
		})
	})
}

// clearance returns how far a point is from the nearest wall, up to a limit.
func (r *reading) clearance(p image.Point, limit float64) float64 {
	least := limit * limit
	for q := range r.tiles.within(around(p, limit), wall) {
		least = min(least, float64(squaredDistance(p, q)))
	}
	return math.Sqrt(least)
}

// stretchesOf gathers points that are within a gap of each other.
func stretchesOf(points []image.Point, gap float64) []blob {
	mask := newPlane[bool](boundsOf(points))
	for _, p := range points {
		mask.set(p, true)
	}
	return clustered(labelled(mask, true, cornersToo).blobs[1:], int(gap))
}
