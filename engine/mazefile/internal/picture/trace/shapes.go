package trace

import (
	"image"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/lists"
)

// shapes are the connected pieces of ink in a picture, but for small ones.
type shapes struct {
	ink      plane[uint8]
	blobs    []blob
	runs     int // of all the ink, but for specks and any frame
	corridor int
	marked   bool // the picture has both of its ends marked
}

// The values of shapes.ink.
const (
	paperPixel = iota
	unseenInk
	looseInk
	mazeInk
)

func (t *tracer) findShapes(corridor int, marked bool) shapes {
	s := shapes{ink: newPlane[uint8](t.tiles.Rectangle), corridor: corridor, marked: marked}
	for y := range t.rows("Finding shapes", s.ink.Rectangle) {
		row := s.ink.row(y)
		for x, tile := range t.tiles.row(y) {
			if tile == maze.Wall {
				row[x] = unseenInk
			}
		}
	}
	eachBlob(t, s.ink, unseenInk, looseInk, func(b blob) {
		if b.area < corridor {
			return // a speck
		}
		if s.runs += b.runs; 100*longSide(b.bounds) >= longSide(s.ink.Rectangle) {
			s.blobs = append(s.blobs, b)
		}
	})
	return s
}

// withoutFrames leaves out the plain shapes that run along the picture's edge
// or enclose all of a more intricate one.
func (s shapes) withoutFrames() shapes {
	isPlain := func(b blob) bool { return b.runs <= 3*b.bounds.Dy() }
	isSmall := func(b blob) bool { return 5*longSide(b.bounds) < longSide(s.ink.Rectangle) }
	large := lists.Without(s.blobs, isSmall)
	s.blobs = lists.Without(s.blobs, func(b blob) bool {
		if isSmall(b) {
			return false
		}
		encloses := slices.ContainsFunc(large, func(other blob) bool {
			return other.bounds.In(b.bounds.Inset(1)) && (isPlain(b) || other.runs > b.runs)
		})
		if encloses {
			s.runs -= b.runs
		}
		return encloses || isPlain(b) && !b.bounds.In(s.ink.Inset(1))
	})
	return s
}

// ofMaze returns the shapes that make up the maze: the most intricate one and
// the large ones beside it, but not captions, arrows or specks.
func (s shapes) ofMaze() (members []blob, bounds image.Rectangle) {
	if len(s.blobs) == 0 {
		return nil, bounds
	}
	bounds = slices.MaxFunc(s.blobs, func(a, b blob) int { return a.runs*longSide(a.bounds) - b.runs*longSide(b.bounds) }).bounds
	rest := slices.Clone(s.blobs)
	for count := -1; count != len(members); {
		count = len(members)
		rest = slices.DeleteFunc(rest, func(b blob) bool {
			size := longSide(b.bounds)
			beside := b.bounds.Overlaps(bounds.Inset(-3*s.corridor/2-1)) && size >= max(5*s.corridor/2, longSide(bounds)/5)
			within := b.bounds.In(bounds.Inset(-2)) && (2*size >= 3*s.corridor && 20*size >= longSide(bounds) || b.bounds == bounds)
			if beside || within {
				members, bounds = append(members, b), bounds.Union(b.bounds)
			}
			return beside || within
		})
	}
	return members, bounds
}

func runsOf(blobs []blob) (runs int) {
	for _, b := range blobs {
		runs += b.runs
	}
	return runs
}

// outlineOf finds an outer wall of any shape or slant. The margin is wherever a
// square, too large for the corridors, can slide to from beyond the picture.
func (t *tracer) outlineOf(s shapes) (outline, bool) {
	members, bounds := s.ofMaze()
	// Where the ends are marked, loose obstacles must not pass for an outer wall,
	// which is then to be most of the ink, with no deep bays and no third opening.
	leastShare, reach := 0.25, max(2*s.corridor, longSide(bounds)/12)
	if s.marked {
		leastShare, reach = 0.5, max(reach, longSide(bounds)/4)
	}
	if bounds.Dx() < 3 || bounds.Dy() < 3 || float64(runsOf(members)) < leastShare*float64(s.runs) || t.tracker.Err() != nil {
		return outline{}, false
	}
	reach = min(reach, bounds.Dx(), bounds.Dy())
	walls := newPlane[uint8](bounds.Inset(-reach - 1))
	for _, b := range members {
		s.ink.fill(t.tracker, b.seed, mazeInk, cornersToo)
	}
	for y := range t.rows("Finding the outline", bounds) {
		from, to := s.ink.part(y, bounds), walls.part(y, bounds)
		for x, ink := range from {
			if ink == mazeInk {
				from[x], to[x] = looseInk, 1
			}
		}
	}
	const reached = 2
	centres := t.spread(walls, 1, reach)
	centres.fill(t.tracker, centres.Min, reached, sidesOnly)
	shape := outline{bounds: bounds, walls: walls, margin: t.spread(centres, reached, reach)}

	edge := t.innerEdge(shape)
	floor := lists.Without(edge, func(p image.Point) bool { return walls.at(p) == 1 })
	floor = t.shaveSlivers(shape, floor, min(8, s.corridor/5))
	if !isEnclosed(len(floor), len(edge), s.marked) || t.tracker.Err() != nil {
		return outline{}, false
	}
	var hollow bool
	shape.openings, hollow = t.findOpenings(shape, floor, s.corridor)
	return shape, hollow && (!s.marked || len(shape.openings) <= 2)
}

// innerEdge returns the pixels inside an outline that touch its margin.
func (t *tracer) innerEdge(shape outline) []image.Point {
	var edge []image.Point
	for y := range t.rows("Finding the openings", shape.bounds) {
		above, row, below := shape.margin.row(y-1), shape.margin.row(y), shape.margin.row(y+1)
		for x := 1; x < len(row)-1; x++ {
			touches := row[x] == 0 && above[x]|below[x]|row[x-1]|row[x+1] != 0
			if p := image.Pt(shape.margin.Min.X+x, y); touches && p.In(shape.bounds) {
				edge = append(edge, p)
			}
		}
	}
	return edge
}

// shaveSlivers gives to the margin the thin strips of paper that lie along a
// rough outer wall, which could otherwise join two openings. It takes the
// pixels that touch the margin, and returns those that are clear of the wall.
func (t *tracer) shaveSlivers(shape outline, edge []image.Point, depth int) (wide []image.Point) {
	var thin []image.Point
	for _, p := range edge {
		if shape.clearance(p, depth+1) > depth {
			wide = append(wide, p)
		} else {
			thin = append(thin, p)
			shape.margin.set(p, 1)
		}
	}
	for round := 1; round < depth && t.tracker.Err() == nil; round++ {
		var next []image.Point
		for _, p := range thin {
			for _, side := range sides {
				if q := p.Add(side); shape.contains(q) && shape.walls.at(q) == 0 && shape.clearance(q, depth+1) <= depth {
					shape.margin.set(q, 1)
					next = append(next, q)
				}
			}
		}
		thin = next
	}
	return wide
}

// clearance returns how far a pixel is from the nearest wall in line with it, up to a limit.
func (o outline) clearance(p image.Point, limit int) int {
	for distance := 1; distance < limit; distance++ {
		for _, side := range sides {
			if o.walls.is(p.Add(side.Mul(distance)), 1) {
				return distance
			}
		}
	}
	return limit
}
