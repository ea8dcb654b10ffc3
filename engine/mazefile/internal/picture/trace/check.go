package trace

import (
	"image"
	"slices"

	"edgewise/internal/lists"
)

// A route is a shortest way through a layout, from its start to its goal.
type route struct {
	layout
	points []image.Point
}

// route searches breadth first between two points of one region.
func (l layout) route(start, goal image.Point) route {
	const unseen, first = 0, 5
	cameBy := newPlane[uint8](l.tiles.Rectangle) // the side, from 1
	var steps [len(sides)]int
	for i, side := range sides {
		steps[i] = side.Y*cameBy.Dx() + side.X
	}
	// The floor never touches the edge of the tiles.
	from, to := cameBy.index(goal), cameBy.index(start)
	cameBy.pix[from] = first
	for wave, next := []int{from}, []int(nil); cameBy.pix[to] == unseen; wave, next = next, wave[:0] {
		for _, i := range wave {
			for side, step := range steps {
				if l.tiles.pix[i+step] == floor && cameBy.pix[i+step] == unseen {
					cameBy.pix[i+step], next = uint8(side+1), append(next, i+step)
				}
			}
		}
	}
	points := []image.Point{start}
	for ; to != from; points = append(points, cameBy.point(to)) {
		to -= steps[cameBy.pix[to]-1]
	}
	return route{l, points}
}

// withoutShortcuts returns the way round, if the route takes a narrow place that it need not.
// Where corridors are regular, such a place is a gap in a wall.
func (r route) withoutShortcuts() route {
	if r.regularity < 0.9 || r.levels.isCrisp() {
		return r
	}
	if _, isNarrow := r.firstGap(widestGap); !isNarrow {
		return r
	}
	l := r.reading.layout(widestGap)
	if region := l.regions.at(r.start()); region == 0 || region != l.regions.at(r.goal()) {
		return r
	}
	return l.route(r.start(), r.goal())
}

func (r route) start() image.Point { return r.points[0] }
func (r route) goal() image.Point  { return r.points[len(r.points)-1] }

// middle returns the route but for the stretch next to each end.
func (r route) middle() []image.Point {
	skipped := min(len(r.points)/2, int(2*r.corridor))
	return r.points[skipped : len(r.points)-skipped]
}

// staysInside reports whether there is wall between the route and the margin,
// but where it passes an opening or two.
func (r route) staysInside() bool {
	exposed := lists.Count(r.middle(), func(p image.Point) bool {
		return slices.ContainsFunc(sides[:], func(side image.Point) bool {
			q := p
			for steps := 0.0; steps < r.corridor/2 && r.tiles.at(q) == floor; steps++ {
				q = q.Add(side)
			}
			return r.tiles.at(q) == margin
		})
	})
	return float64(exposed) <= 3*r.corridor
}

// squeeze returns where the route fails to keep clear of the walls: it needs a gap
// that, among regular corridors, can only be a flaw in one.
func (r route) squeeze() (image.Point, bool) {
	if r.gapShare > narrowestGap || !r.isPuzzle() || r.regularity < 0.9 {
		return image.Point{}, false
	}
	return r.firstGap(gapShares[len(gapShares)-2])
}

// firstGap returns where the route first passes a gap narrower than a share of a corridor.
func (r route) firstGap(share float64) (image.Point, bool) {
	tighter := r.withGapsClosed(share)
	i := slices.IndexFunc(r.points, func(p image.Point) bool { return tighter.at(p) == bridge })
	return r.points[max(0, i)], i >= 0
}

// wanders reports whether the route is like the solution of a puzzle: it is long
// for its maze, and turns both ways, as a way round the outside does not.
func (r route) wanders() bool {
	corners := simplified(r.points, r.corridor/2)
	var turnsLeft, turnsRight bool
	for i := 2; i < len(corners); i++ {
		before, after := corners[i-1].Sub(corners[i-2]), corners[i].Sub(corners[i-1])
		turnsLeft, turnsRight = turnsLeft || cross(before, after) < 0, turnsRight || cross(before, after) > 0
	}
	return 3*len(r.points) >= 2*min(r.bounds.Dx(), r.bounds.Dy()) && (turnsLeft && turnsRight || r.length < smallMaze && len(corners) > 2)
}

// mayCrossWalls reports whether the colour that the route's view takes for floor
// could be wall. It could not if it lies along the route, as a drawn solution does,
// or if there is little of it and the route keeps off it.
func (r route) mayCrossWalls() bool {
	if r.hasColouredWalls() {
		return false
	}
	hues := r.huesInside()
	coloured := 0
	for i, h := range hues.pix {
		if h != noHue && r.tiles.pix[i] == floor {
			coloured++
		}
	}
	if coloured == 0 || 2*coloured > r.regions.blobs[r.regions.at(r.start())].area { // no lines, but a tinted floor
		return false
	}
	path := newPlane[bool](r.tiles.Rectangle)
	for _, p := range r.points {
		path.set(p, true)
	}
	fromPath := nearest(path)
	along, astray := 0, 0
	for i, h := range hues.pix {
		switch {
		case h == noHue || r.tiles.pix[i] != floor:
		case float64(fromPath.pix[i].squared()) <= 2*r.corridor*r.corridor:
			along++
		default:
			astray++
		}
	}
	crosses := slices.ContainsFunc(r.middle(), func(p image.Point) bool { return hues.at(p) != noHue })
	return 5*astray > along && (crosses || float64(astray) > r.length*r.corridor*r.thickness/30)
}
