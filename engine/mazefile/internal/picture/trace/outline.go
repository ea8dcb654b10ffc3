package trace

import (
	"image"
	"slices"

	"edgewise/internal/lists"
)

// A tile is what a pixel is taken for.
type tile uint8

const (
	margin tile = iota // outside the maze
	floor
	wall
	figure // loose ink inside the maze, such as a letter or a cartoon
	bridge // a gap that was closed
)

// A reading is the maze that a view shows at one threshold.
type reading struct {
	*view
	threshold uint8
	tiles     plane[tile] // over the maze and a little of its margin
	bounds    image.Rectangle

	corridor, thickness float64   // the usual widths of floor and wall
	gaps                []passage // narrow enough to be closed
	figures, outliers   []blob    // loose ink inside the maze, and outside it
	rim                 []image.Point
	openings            []image.Point

	// How much it is like a maze.
	length     float64 // of all its corridors, in widths
	regularity float64 // the share of them that have about the usual width
	enclosure  float64 // the share of the outline that is shut
	leakage    float64 // how much more open it is than a whole maze, in doors; 0 or less for one
	cohesion   float64 // the share of the floor that is in one piece
}

// smallMaze is the length of the corridors in one of five cells by five.
const smallMaze = 25

func (r *reading) isMaze() bool {
	return r != nil && r.length >= 6 && r.regularity >= 0.3 && r.enclosure >= 0.7 && r.cohesion >= 0.25 && r.corridor >= 2
}

// isPuzzle reports whether it is surely a maze, and no map of rooms or obstacles.
func (r *reading) isPuzzle() bool { return r.regularity >= 0.6 && r.enclosure >= 0.85 }

// wholeReading takes all of a view for the maze.
func wholeReading(v *view, threshold uint8) *reading {
	r := &reading{view: v, threshold: threshold, bounds: v.shades.Rectangle, thickness: 1}
	tiles := mapped(v.shades, r.bounds, func(shade uint8) tile {
		if shade < threshold {
			return wall
		}
		return floor
	})
	r.tiles = tiles.over(r.bounds.Inset(-1))
	r.corridor = float64(corridorRun(mapped(tiles, r.bounds, func(t tile) bool { return t == wall })))
	r.measure(0)
	return r
}

// findMaze returns the maze in a view, or nil.
func findMaze(v *view, threshold uint8) (best *reading) {
	ink := mapped(v.shades, v.shades.Rectangle, func(shade uint8) bool { return shade < threshold })
	if widest := min(4, corridorRun(ink)/8); widest > 0 {
		sealCracks(ink, widest)
	}
	s := findShapes(ink)
	var tried []group
	for _, seed := range s.seeds() {
		if slices.ContainsFunc(tried, func(g group) bool { return g.members[seed] }) {
			continue
		}
		g, neighbours := s.groupOf(seed)
		if r := s.readGroup(g, neighbours); r.isMaze() {
			if r.view, r.threshold = v, threshold; best == nil || r.merit() > best.merit() {
				best = r
			}
			if tried = append(tried, g); best.isPuzzle() {
				break
			}
		}
	}
	return best
}

// readGroup reads a group, with those of its neighbours that mend its outer wall.
// A shape that encloses it is its outer wall only if it has none without.
func (s shapes) readGroup(g group, neighbours []label) *reading {
	const mostTries = 5
	r := s.outline(g)
	try := func(more ...label) {
		if r.leakage <= 0 || len(more) == 0 {
			return
		}
		larger := g.with(s, more...)
		if other := s.outline(larger); other.isMaze() && other.leakage < r.leakage-0.5 {
			g, r = larger, other
		}
	}
	neighbours = lists.Without(neighbours, func(l label) bool { return s.frames(l, g.seed) })
	// What is already inside can do no harm.
	g = g.with(s, lists.Filter(neighbours, func(l label) bool { return slices.Contains(r.figures, s.blobs[l]) })...)
	neighbours = lists.Without(neighbours, func(l label) bool { return g.members[l] })
	for _, l := range neighbours[:min(len(neighbours), mostTries)] {
		try(l)
	}
	if rest := lists.Without(neighbours, func(l label) bool { return g.members[l] }); len(rest) > 1 {
		try(rest...)
	}
	if frame := s.frameOf(g); frame != 0 && (r.enclosure < 0.85 || len(r.openings) > 3) {
		try(frame)
	}
	return r
}

// outline reads a group as a maze of any shape or slant.
func (s shapes) outline(g group) *reading {
	inside := s.inside(g, max(1.25*g.corridor, 0.7*g.widest))
	// Through a wide door, a small disc gets in and takes the rooms for margin.
	if 2*lists.Count(inside.pix, func(is bool) bool { return is }) < g.bounds.Dx()*g.bounds.Dy() {
		inside = s.inside(g, min(4*g.corridor, float64(longSide(g.bounds))/3))
	}
	r := &reading{bounds: g.bounds, corridor: g.corridor, thickness: max(1, s.stroke(g.seed))}
	r.layTiles(s, g, inside)
	r.measure(g.widest)
	r.rim = rimOf(r.tiles)
	if r.findOpenings(usualGap); len(r.openings) > 2 {
		tighter := *r
		tighter.tiles = r.tiles.clone()
		if tighter.findOpenings(gapShares[0]); len(tighter.openings) == 2 && tighter.cohesion > 0.9*r.cohesion {
			return &tighter
		}
	}
	return r
}

// inside returns the pixels that a disc cannot cover as it rolls round the group's walls.
func (s shapes) inside(g group, radius float64) plane[bool] {
	area := g.bounds.Inset(-int(radius) - 2)
	walls := s.mask(g.members, area)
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
	covered := reach(nearest(centres), func(squared float64) bool { return squared <= (radius+1)*(radius+1) })
	return mapped(covered, area, func(is bool) bool { return !is })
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
func (r *reading) layTiles(s shapes, g group, inside plane[bool]) {
	area := g.bounds.Inset(-1)
	labels := s.over(area)
	r.tiles = mapped(inside, area, func(is bool) tile {
		if is {
			return floor
		}
		return margin
	})
	areaInside := make([]int, len(s.blobs))
	for i, l := range labels.pix {
		if r.tiles.pix[i] == floor {
			areaInside[l]++
		}
	}
	kinds := make([]tile, len(s.blobs))
	for l, b := range s.blobs {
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
	walls := mapped(r.tiles, r.tiles.Rectangle, func(t tile) bool { return t >= wall })
	all, usual := 0.0, 0.0
	for _, p := range passagesOf(walls) {
		if p.width < gapShares[0]*r.corridor {
			all, r.gaps = all+1, append(r.gaps, p)
		} else if r.tiles.at(p.a.Add(p.b).Div(2)) == margin {
			continue
		} else if all++; p.width <= max(1.7*r.corridor, widest) {
			usual++
		}
	}
	r.length, r.regularity = usual/r.corridor, usual/max(1, all)
}
