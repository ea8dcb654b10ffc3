package mazeimage

import (
	"context"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/spatial"
	"edgewise/internal/lists"
	"edgewise/internal/paint"
)

// streetUnit is how many metres of a street map count as a cell.
const streetUnit = 25

// barred is the layer, after those of the classes, of the ways that may not be travelled.
const barred = maze.Footway + 1

// A streetMap is the ways of a map, in layers, at several levels of detail.
type streetMap struct {
	*maze.Streets
	ways   spatial.Index[*maze.Way]
	layers [barred + 1][]streetLevel // from the finest
	corner paint.Point               // the top left of the part that an export shows
}

type streetLevel struct {
	detail    float64 // how far it may stray from the true line
	stretches spatial.Index[stretch]
}

// A stretch is a straight part of a way. A one-way stretch leads from its first place.
type stretch struct {
	from, to maze.Node
	oneWay   bool
	ends     [4]float32 // a copy, since looking up scattered places would take a third of a frame
}

func (s *stretch) line() paint.Segment {
	return paint.Segment{A: paint.Pt(float64(s.ends[0]), float64(s.ends[1])), B: paint.Pt(float64(s.ends[2]), float64(s.ends[3]))}
}

// newStreetMap also returns the places, as a road map with no roads of its own.
// Their layout is the same by car and on foot, so one view serves both.
func newStreetMap(ctx context.Context, graph *maze.Graph) (*streetMap, *roadMap, error) {
	places := lists.Map(graph.Points(), func(p maze.Point) paint.Point { return paint.Pt(p.X, -p.Y).Mul(1.0 / streetUnit) })
	box := paint.BoxHolding(places).Grow(1)
	for n, p := range places {
		places[n] = p.Sub(box.Min)
	}
	m := &streetMap{Streets: graph.Streets()}
	ways := make([]*maze.Way, len(m.Ways()))
	for i := range ways {
		ways[i] = &m.Ways()[i]
	}
	bounds := func(way *maze.Way) paint.Box {
		box := paint.Around(places[way.Places[0]], 0)
		for _, n := range way.Places {
			box = box.Union(paint.Around(places[n], 0))
		}
		return box
	}
	index, err := spatial.New(ctx, ways, box.Size(), bounds)
	if err != nil {
		return nil, nil, err
	}
	m.ways = index
	var lines [barred + 1][]maze.Way
	for _, group := range index {
		for _, way := range group.Items {
			layer := barred
			if way.Forward || way.Backward {
				layer = way.Class
			}
			lines[layer] = append(lines[layer], *way)
		}
	}
	for layer := range lines {
		m.layers[layer] = levelsOf(ctx, lines[layer], places, box.Size().Len())
	}
	return m, &roadMap{size: box.Size(), places: places}, ctx.Err()
}

// levelsOf simplifies some ways more and more, until the map's extent is a few hundred details.
func levelsOf(ctx context.Context, ways []maze.Way, places []paint.Point, extent float64) (levels []streetLevel) {
	const finest, groupSize = 0.04, 64
	bounds := func(s stretch) paint.Box { return s.line().Box() }
	count := 0
	for detail := 0.0; detail < extent/300 && len(ways) > 0 && ctx.Err() == nil; detail = max(finest, 2*detail) {
		stretches := make([]stretch, 0, count)
		var kept []maze.Node
		for i, way := range ways {
			if detail > 0 {
				begin := len(kept)
				kept = appendSimplified(append(kept, way.Places[0]), way.Places, places, detail)
				way.Places, ways[i].Places = kept[begin:], kept[begin:]
			}
			for j, to := range way.Places[1:] {
				s := stretch{from: way.Places[j], to: to, oneWay: way.Forward != way.Backward}
				if !way.Forward {
					s.from, s.to = s.to, s.from
				}
				a, b := places[s.from], places[s.to]
				s.ends = [...]float32{float32(a.X), float32(a.Y), float32(b.X), float32(b.Y)}
				stretches = append(stretches, s)
			}
		}
		if detail == 0 || len(stretches) < count*9/10 { // or else the level is not worth its memory
			levels, count = append(levels, streetLevel{detail, spatial.InOrder(stretches, groupSize, bounds)}), len(stretches)
		}
	}
	return levels
}

// appendSimplified appends the places after the first that keep a line within slack,
// by the method of Douglas and Peucker. It also keeps each stretch short, since a
// search colours a stretch as a whole.
func appendSimplified(kept, line []maze.Node, places []paint.Point, slack float64) []maze.Node {
	const longest, mostAtOnce = 20, 256 // times the slack; places, for the method is quadratic at worst
	last := len(line) - 1
	chord, split := paint.Segment{A: places[line[0]], B: places[line[last]]}, 0
	if last > mostAtOnce || chord.Len() > longest*slack {
		split = last / 2
	}
	for i, farthest := 1, slack; i < last && last <= mostAtOnce; i++ {
		if distance := chord.Distance(places[line[i]]); distance > farthest {
			split, farthest = i, distance
		}
	}
	if split == 0 {
		return append(kept, line[last])
	}
	return appendSimplified(appendSimplified(kept, line[:split+1], places, slack), line[split:], places, slack)
}

// at returns a layer in as much detail as shows when a cell is scale pixels long.
func (m *streetMap) at(layer maze.RoadClass, scale float64) (stretches spatial.Index[stretch]) {
	const tolerance = 0.7 // pixels
	for _, level := range m.layers[layer] {
		if level.detail*scale <= tolerance {
			stretches = level.stretches
		}
	}
	return stretches
}

// nearest returns the place nearest to a point on a road that may be travelled.
func (m *streetMap) nearest(at paint.Point, places []paint.Point) maze.Node {
	best, least := maze.NoNode, math.Inf(1)
	for _, levels := range m.layers[:barred] {
		if len(levels) == 0 {
			continue
		}
		for _, group := range levels[0].stretches {
			if gap := group.Box.Nearest(at).Sub(at); gap.Dot(gap) >= least {
				continue
			}
			for _, s := range group.Items {
				for _, n := range [...]maze.Node{s.from, s.to} {
					if gap := places[n].Sub(at); gap.Dot(gap) < least {
						best, least = n, gap.Dot(gap)
					}
				}
			}
		}
	}
	return best
}

// aroundRoutes returns a drawing of the part of the map that the searches need, since
// a walk across a village would be lost in a picture of its country.
func (e *export) aroundRoutes() *Drawing {
	const leastMargin = 200.0 / streetUnit
	nodes := slices.Concat(e.maze.Starts, e.maze.Goals)
	for _, entry := range e.entries {
		nodes = append(nodes, entry.Result.Path...)
		for step := 1; e.Explored && step <= entry.Result.Record.Steps(); step++ {
			nodes = append(nodes, entry.Result.Record.Expanded(step))
		}
	}
	if len(nodes) == 0 {
		return e.Drawing
	}
	box := paint.BoxHolding(lists.Map(nodes, e.Drawing.place))
	size := box.Grow(max(leastMargin, box.Size().Len()/12)).Size()
	box = paint.BoxAround(box.Centre(), paint.Pt(max(size.X, size.Y*0.8), max(size.Y, size.X*0.6)))
	whole := paint.Box{Max: e.Drawing.size}
	box = paint.Box{Min: whole.Nearest(box.Min), Max: whole.Nearest(box.Max)}
	part, streets := *e.Drawing, *e.Drawing.streets
	part.size, part.streets, streets.corner = box.Size(), &streets, box.Min
	return &part
}
