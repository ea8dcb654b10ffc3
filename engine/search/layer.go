package search

import (
	"math"

	"edgewise/engine/maze"
)

// A layerSpace is a grid whose cells may cost any amount.
type layerSpace struct {
	floatCosts
	flat  *gridSpace // the same grid with every cell costing 1
	scale float64    // turns a distance into an estimate
}

func newLayerSpace(m maze.Maze, o Options, w watch) (*layerSpace, error) {
	flat, err := newGridSpace(m, o, w)
	if err != nil {
		return nil, err
	}
	// No move can cost less than one into the cheapest cell.
	cheapest := math.MaxFloat64
	err = w.inStretches(preparing, m.Len(), func(from, to int) {
		for n := from; n < to; n++ {
			cheapest = min(cheapest, m.Grid.Cost(maze.Node(n)))
		}
	})
	if cheapest == 0 && !o.method().ranksByCost {
		cheapest = 1 // only the order of the estimates matters
	}
	return &layerSpace{flat: flat, scale: cheapest}, err
}

func (s *layerSpace) waysFrom(ways []way, from way) []way {
	for moves := s.flat.moves[from.node]; moves != 0; moves = moves.rest() {
		d := moves.first()
		to := from.node + s.flat.offsets[d]
		ways = append(ways, way{to, d, s.enter(from.g, to, d >= northEast)})
	}
	return ways
}

func (s *layerSpace) extend(g cost, from, to maze.Node) cost {
	a, b := s.flat.cell(from), s.flat.cell(to)
	return s.enter(g, to, a.X != b.X && a.Y != b.Y)
}

func (s *layerSpace) enter(g cost, to maze.Node, diagonally bool) cost {
	step := s.flat.grid.Cost(to)
	if diagonally {
		step = float64(step * math.Sqrt2) // rounded, so that no machine fuses it with the sum
	}
	return fromFloat(s.value(g) + step)
}

func (s *layerSpace) guide(goals []maze.Node) guide {
	distance := s.flat.guide(goals)
	return func(node maze.Node) cost { return fromFloat(s.scale * s.flat.value(distance(node))) }
}
