package mazeimage

import (
	"cmp"
	"context"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/layout"
	"edgewise/engine/mazeimage/internal/spatial"
	"edgewise/internal/lists"
	"edgewise/internal/paint"
	"edgewise/internal/progress"
)

// A roadMap is a graph with a position for each place, in units of a typical
// road's length.
type roadMap struct {
	size   paint.Point
	places []paint.Point
	nodes  spatial.Index[maze.Node]
	roads  spatial.Index[road]

	// A place is at its own position less the corner, over the unit.
	corner   paint.Point
	unit     float64
	isEdited bool      // the size, the corner and the unit are an earlier map's
	bounds   paint.Box // of the places
}

const nameMargin = 0.3 // round the places, in typical roads

// A road stands for the arcs between two places: the cheapest each way.
type road struct {
	from, to   maze.Node
	line       paint.Segment
	cost, back float64 // back is +Inf on a one-way road
}

func (r *road) oneWay() bool { return math.IsInf(r.back, 1) }

// newRoadMap returns the map of a graph, at the scale of an earlier one unless that is nil.
func newRoadMap(work progress.Tracker, graph *maze.Graph, earlier *roadMap) (m *roadMap, err error) {
	m = &roadMap{places: givenPlaces(graph), isEdited: earlier != nil}
	if m.places == nil {
		if m.places, err = layout.Positions(work, graph); err != nil {
			return nil, err
		}
	}
	if err := work.Report("Drawing", 0, 0); err != nil {
		return nil, err
	}
	if m.isEdited {
		m.size, m.corner, m.unit = earlier.size, earlier.corner, earlier.unit
	} else {
		m.chooseScale(graph)
	}
	for n, p := range m.places {
		m.places[n] = p.Sub(m.corner).Mul(1 / m.unit)
	}
	m.bounds = paint.BoxHolding(m.places)
	nodes := make([]maze.Node, graph.Len())
	for n := range nodes {
		nodes[n] = maze.Node(n)
	}
	m.nodes, err = spatial.New(work, nodes, m.size, func(n maze.Node) paint.Box { return paint.Box{Min: m.places[n], Max: m.places[n]} })
	if err != nil {
		return nil, err
	}
	roads, err := m.joinArcs(work, graph)
	if err != nil {
		return nil, err
	}
	m.roads, err = spatial.New(work, roads, m.size, func(r road) paint.Box { return r.line.Box() })
	return m, err
}

// givenPlaces returns the graph's own positions with north up, or nil if it
// has none that tell its places apart.
func givenPlaces(graph *maze.Graph) []paint.Point {
	if graph.Points() == nil {
		return nil
	}
	places := lists.Map(graph.Points(), func(p maze.Point) paint.Point { return paint.Pt(p.X, -p.Y) })
	if extent := paint.BoxHolding(places).Size().Len(); !(extent > 0) && len(places) > 1 || math.IsInf(extent, 0) {
		return nil
	}
	return places
}

// chooseScale makes a typical road one unit long, and leaves a margin for names.
func (m *roadMap) chooseScale(graph *maze.Graph) {
	box := paint.BoxHolding(m.places)
	extent := cmp.Or(box.Size().Len(), 1)
	length := func(arc maze.Arc) float64 { return m.places[arc.From].Sub(m.places[arc.To]).Len() }
	unit := max(layout.Median(graph, extent/math.Sqrt(float64(len(m.places))), length), extent*1e-6)
	box = box.Grow(max(nameMargin*unit, 0.02*extent))
	m.size, m.corner, m.unit = box.Size().Mul(1/unit), box.Min, unit
}

// joinArcs returns a road for each pair of places that arcs join.
func (m *roadMap) joinArcs(ctx context.Context, graph *maze.Graph) ([]road, error) {
	// Pairs are matched place by place, among the arcs filed under their lower end.
	arcs := graph.Arcs()
	last, earlier := slices.Repeat([]int32{-1}, graph.Len()), make([]int32, len(arcs))
	for i, arc := range arcs {
		low := min(arc.From, arc.To)
		earlier[i], last[low] = last[low], int32(i)
	}
	roads := make([]road, 0, len(arcs)/2)
	roadTo := slices.Repeat([]int32{-1}, graph.Len())
	for low := range maze.Node(graph.Len()) {
		if low%4096 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		begin := int32(len(roads))
		for i := last[low]; i >= 0; i = earlier[i] {
			arc := arcs[i]
			high := max(arc.From, arc.To)
			switch at := roadTo[high]; {
			case high == low:
			case at < begin:
				roadTo[high] = int32(len(roads))
				line := paint.Segment{A: m.places[arc.From], B: m.places[arc.To]}
				roads = append(roads, road{arc.From, arc.To, line, arc.Cost, math.Inf(1)})
			case roads[at].from == arc.From:
				roads[at].cost = min(roads[at].cost, arc.Cost)
			default:
				roads[at].back = min(roads[at].back, arc.Cost)
			}
		}
	}
	return roads, nil
}

// nearest returns the place nearest to a point within reach, or maze.NoNode.
func (m *roadMap) nearest(at paint.Point, reach float64) maze.Node {
	best := maze.NoNode
	for group := range m.nodes.In(paint.Around(at, reach)) {
		for _, n := range group.Items {
			if distance := m.places[n].Sub(at).Len(); distance <= reach {
				best, reach = n, distance
			}
		}
	}
	return best
}
