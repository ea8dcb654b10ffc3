package search

import (
	"math"

	"edgewise/engine/maze"
)

// floatCosts are the bits of a float64, which order as the numbers do because
// none is negative.
type floatCosts struct{}

func fromFloat(value float64) cost { return cost(math.Float64bits(value)) }

func (floatCosts) value(c cost) float64 { return math.Float64frombits(uint64(c)) }

func (f floatCosts) sum(g, h cost, weight float64) cost {
	return fromFloat(f.value(g) + weight*f.value(h))
}

// A graphSpace is a road network.
type graphSpace struct {
	floatCosts
	graph *maze.Graph
	scale float64 // turns a straight line into an estimate; 0 for no estimate
}

func newGraphSpace(graph *maze.Graph, o Options, w watch) (*graphSpace, error) {
	s := &graphSpace{graph: graph}
	points := graph.Points()
	if points == nil || !o.method().ranksByEstimate {
		return s, nil
	}
	// No route can cost less for its length than the best road does.
	scale, arcs := math.Inf(1), graph.Arcs()
	err := w.inStretches(preparing, len(arcs), func(from, to int) {
		for _, arc := range arcs[from:to] {
			a, b := points[arc.From], points[arc.To]
			if length := math.Hypot(a.X-b.X, a.Y-b.Y); length != 0 {
				scale = min(scale, arc.Cost/length)
			}
		}
	})
	if scale > 0 && !math.IsInf(scale, 0) {
		s.scale = scale
	} else if !o.method().ranksByCost {
		s.scale = 1 // only the order of the estimates matters
	}
	return s, err
}

func (s *graphSpace) waysFrom(ways []way, from way) []way {
	for _, arc := range s.graph.From(from.node) {
		ways = append(ways, way{node: arc.To, g: fromFloat(s.value(from.g) + arc.Cost)})
	}
	return ways
}

func (s *graphSpace) extend(g cost, from, to maze.Node) cost {
	cheapest := math.Inf(1)
	for _, arc := range s.graph.From(from) {
		if arc.To == to {
			cheapest = min(cheapest, arc.Cost)
		}
	}
	return fromFloat(s.value(g) + cheapest)
}

func (s *graphSpace) guide(goals []maze.Node) guide {
	if s.scale == 0 {
		return noGuide
	}
	type area struct{ low, high maze.Point }
	var areas []area
	points := s.graph.Points()
	for i, goal := range goals {
		if at := points[goal]; i == 0 || len(goals) <= manyGoals {
			areas = append(areas, area{at, at})
		} else {
			all := &areas[0]
			all.low = maze.Point{X: min(all.low.X, at.X), Y: min(all.low.Y, at.Y)}
			all.high = maze.Point{X: max(all.high.X, at.X), Y: max(all.high.Y, at.Y)}
		}
	}
	return func(node maze.Node) cost {
		at, nearest := points[node], math.Inf(1)
		for _, a := range areas {
			nearest = min(nearest, math.Hypot(gap(at.X, a.low.X, a.high.X), gap(at.Y, a.low.Y, a.high.Y)))
		}
		return fromFloat(s.scale * nearest)
	}
}

// gap returns how far a coordinate lies outside a range.
func gap[T int | float64](at, low, high T) T { return max(low-at, at-high, 0) }
