package trace

import (
	"image"
	"math"

	"edgewise/internal/lists"
)

// centre returns the middle of a round maze, or of any that has a room there.
func (r *reading) centre() []end {
	middle := centre(r.bounds)
	clearance := nearest(r.blocked())
	passages := passagesOf(clearance)
	if hub := hubOf(passages, middle, float64(longSide(r.bounds))); isConcentric(passages, hub) {
		return []end{{at: hub, sign: centreSign}}
	}
	best := middle
	for p := range r.tiles.within(around(middle, float64(longSide(r.bounds))/12), floor) {
		if clearance.at(p).squared() > clearance.at(best).squared() {
			best = p
		}
	}
	if float64(clearance.at(best).squared()) < 1.5*r.corridor*r.corridor {
		return nil
	}
	return []end{{at: best, sign: centreSign}}
}

// sineTo returns how far a passage is from pointing at a point: 0 if it does, and 1 if it is square to it.
func (p passage) sineTo(point image.Point) float64 {
	return math.Abs(float64(cross(p.b.Sub(p.a), p.a.Sub(point)))) / (distance(p.a, p.b) * max(1, distance(p.a, point), distance(p.b, point)))
}

// hubOf returns the point that the passages across a round maze's rings aim at.
// A slant moves it from the middle, so it is fitted to ever nearer rings.
func hubOf(passages []passage, hub image.Point, diameter float64) image.Point {
	for _, share := range []float64{0.5, 0.35, 0.25, 0.2} {
		var xx, xy, yy, bx, by float64 // least squares of the distances to their lines
		for _, p := range passages {
			if distance(p.a, hub) <= share*diameter && p.sineTo(hub) < 0.6 {
				length := distance(p.a, p.b)
				nx, ny := float64(p.a.Y-p.b.Y)/length, float64(p.b.X-p.a.X)/length
				offset := nx*float64(p.a.X-hub.X) + ny*float64(p.a.Y-hub.Y)
				xx, xy, yy, bx, by = xx+nx*nx, xy+nx*ny, yy+ny*ny, bx+nx*offset, by+ny*offset
			}
		}
		if det := xx*yy - xy*xy; det > max(1, (xx+yy)*(xx+yy)/20) {
			hub = hub.Add(image.Pt(int(math.Round((yy*bx-xy*by)/det)), int(math.Round((xx*by-xy*bx)/det))))
		}
	}
	return hub
}

// isConcentric reports whether most corridors run round a point or straight towards it.
// In a square grid, under half do.
func isConcentric(passages []passage, hub image.Point) bool {
	return 10*lists.Count(passages, func(p passage) bool {
		sine := p.sineTo(hub)
		return sine < 0.34 || sine > 0.94
	}) >= 7*len(passages)
}
