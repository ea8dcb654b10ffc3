package trace

import (
	"container/heap"
	"image"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/lists"
)

// A layout is a reading with its gaps closed, and its floor told into regions.
type layout struct {
	*reading
	tiles    plane[tile]
	regions  labelling
	gapShare float64
	pockets  map[label]bool // of the regions that have been asked about
}

func (r *reading) layout(gapShare float64) layout {
	tiles := r.withGapsClosed(gapShare)
	return layout{r, tiles, labelled(tiles, floor, sidesOnly), gapShare, map[label]bool{}}
}

// isCorridor reports whether a point is on the floor, and not in a pocket such as a cartoon's face.
func (l layout) isCorridor(p image.Point) bool {
	if !l.tiles.is(p, floor) {
		return false
	}
	region := l.regions.at(p)
	if _, isKnown := l.pockets[region]; !isKnown {
		l.pockets[region] = l.isPocket(l.regions.blobs[region])
	}
	return !l.pockets[region]
}

func (l layout) isPocket(region blob) bool {
	cells := float64(region.area) / (l.corridor * l.corridor)
	return cells < 0.6 || cells < 25 && l.isColouredIn(region) || slices.ContainsFunc(l.figures, func(b blob) bool {
		return region.bounds.In(b.bounds) && 4*longSide(b.bounds) <= longSide(l.bounds)
	})
}

// isColouredIn reports whether a region is the inside of an outlined mark.
func (l layout) isColouredIn(region blob) bool {
	return l.view != nil && 3*lists.Count(l.hues.over(region.bounds).pix, hue.isStrong) > 2*region.area
}

// snap returns the places in corridors that a point may mean, one to a region, the
// likeliest first. The way to them crosses as little wall as it can, so a point on
// a cartoon finds the corridor that the cartoon stands in, and one in the margin
// finds an opening.
func (l layout) snap(from image.Point) (places []image.Point) {
	if l.isCorridor(from) {
		return []image.Point{from}
	}
	wallCost := 3 * l.corridor
	reach := max(4*l.corridor, float64(longSide(l.bounds))/3)
	if len(l.rim) > 0 {
		away := 0.0
		if !from.In(l.tiles.Rectangle) || l.tiles.at(from) == margin {
			away = distance(from, nearestTo(from, l.rim))
		}
		if away > reach {
			return nil
		}
		reach = away + 4*(l.corridor+l.thickness)
	}
	seen := newPlane[bool](around(from, reach).Intersect(l.tiles.Union(pixel(from))))
	open, limit := &frontier{{from, 0}}, 0.0
	for seen.set(from, true); open.Len() > 0; {
		next := heap.Pop(open).(reached)
		if len(places) > 0 && next.cost > limit {
			break
		}
		if l.isCorridor(next.at) {
			if len(places) == 0 {
				limit = next.cost + 0.7*wallCost
			}
			if !slices.ContainsFunc(places, func(p image.Point) bool { return l.regions.at(p) == l.regions.at(next.at) }) {
				places = append(places, l.centred(next.at))
			}
			continue
		}
		for _, side := range sides {
			if p := next.at.Add(side); seen.is(p, false) {
				step := 1.0
				if l.tiles.is(p, wall) {
					step = wallCost / l.thickness
				}
				seen.set(p, true)
				heap.Push(open, reached{p, next.cost + step})
			}
		}
	}
	return places
}

// Snap returns the place in a corridor that a blocked cell of a picture's grid
// stands for, or the cell itself if there is none near it.
func Snap(grid *maze.Grid, cell maze.Cell) maze.Cell {
	whole := plane[maze.Tile]{image.Rect(0, 0, grid.Width(), grid.Height()), grid.Tiles()}
	area := around(image.Point(cell), min(400, max(2, float64(longSide(whole.Rectangle))/10)))
	tileOf := [256]tile{maze.Floor: floor, maze.Wall: wall}
	r := &reading{bounds: area, tiles: mapped(whole, area, func(t maze.Tile) tile { return tileOf[t] })}
	r.corridor = float64(corridorRun(mapped(r.tiles, area, func(t tile) bool { return t != floor })))
	r.thickness = float64(corridorRun(mapped(r.tiles, area, func(t tile) bool { return t != wall })))
	if places := r.layout(0).snap(image.Point(cell)); len(places) > 0 {
		return maze.Cell(places[0])
	}
	return cell
}

// centred moves a point on the floor away from the walls that are within half a corridor of it.
func (l layout) centred(p image.Point) image.Point {
	reach := int(l.corridor / 2)
	room := func(side image.Point) (steps int) {
		for steps < 2*reach && l.tiles.is(p.Add(side.Mul(steps+1)), floor) {
			steps++
		}
		return steps
	}
	for _, side := range sides {
		ahead, behind := room(side), room(side.Mul(-1))
		p = p.Add(side.Mul(max(0, min((ahead-behind)/2, reach-behind))))
	}
	return p
}

type reached struct {
	at   image.Point
	cost float64
}

// A frontier is a heap of points, the cheapest first.
type frontier []reached

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].cost < f[j].cost }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(item any)     { *f = append(*f, item.(reached)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
