package search

import (
	"math"

	"edgewise/engine/maze"
)

// The costs of the two kinds of move. Their ratio is a convergent of √2, so no
// fraction with a smaller denominator lies between the two: whole-number costs
// order any paths that cost under 768 million exactly as real numbers would.
// The longest path through the dearest grid needs 61 bits.
const (
	straightCost cost = 543_339_720
	diagonalCost cost = 768_398_401
)

// A gridSpace is a grid with its legal moves worked out.
type gridSpace struct {
	grid    *maze.Grid
	width   uint32
	moves   []moveSet    // for each cell
	offsets [8]maze.Node // from a node to its neighbour in each direction
	tolls   []maze.Tile  // what each cell costs to enter; nil if all cost 1

	distance      func(dx, dy int) cost // nil for no estimate
	scale         cost                  // of the estimate
	diagonalExtra cost                  // what distance adds for a cell along the shorter side; 0 if that varies
	climbs        bool                  // whether the estimate knows of heights
}

func newGridSpace(m maze.Maze, o Options, w watch) (*gridSpace, error) {
	s := &gridSpace{grid: m.Grid, width: uint32(m.Grid.Width()), scale: 1}
	for d, step := range steps {
		s.offsets[d] = maze.Node(step.Y*m.Grid.Width() + step.X)
	}
	if m.Grid.Terrain() == maze.Costs && !m.Grid.HasLayer() {
		s.tolls = m.Grid.Tiles()
	}
	var err error
	// The diagonals show a jumper where walls end, even if it may not take them.
	if s.moves, err = legalMoves(m.Grid, hasDiagonals(m) || o.method().jumps, w); err != nil {
		return nil, err
	}
	if o.method().ranksByEstimate {
		err = s.chooseEstimate(m, o, w)
	}
	return s, err
}

func (s *gridSpace) waysFrom(ways []way, from way) []way {
	for moves := s.moves[from.node]; moves != 0; moves = moves.rest() {
		d := moves.first()
		to := from.node + s.offsets[d]
		ways = append(ways, way{to, d, from.g + d.cost()*s.toll(to)})
	}
	return ways
}

// cell is Grid.Cell with a narrower division, which is quicker.
func (s *gridSpace) cell(node maze.Node) maze.Cell {
	return maze.Cell{X: int(uint32(node) % s.width), Y: int(uint32(node) / s.width)}
}

func (s *gridSpace) toll(node maze.Node) cost {
	if s.tolls == nil {
		return 1
	}
	return cost(s.tolls[node])
}

func (s *gridSpace) extend(g cost, from, to maze.Node) cost {
	a, b := s.cell(from), s.cell(to)
	return g + octile(abs(a.X-b.X), abs(a.Y-b.Y))*s.toll(to)
}

func (*gridSpace) sum(g, h cost, weight float64) cost {
	if weight == 1 {
		return g + h
	}
	return g + cost(min(weight*float64(h), 1<<63))
}

// value splits a cost into its straight and diagonal moves, so that the answer
// is as near as a float64 can be. Modulo straightCost only the diagonals are
// left, and diagonalCost is its own inverse.
func (*gridSpace) value(c cost) float64 {
	diagonals := c % straightCost * diagonalCost % straightCost
	if diagonals*diagonalCost > c { // no path's cost, but an estimate or a weighted sum
		return float64(c) / float64(straightCost)
	}
	straights := (c - diagonals*diagonalCost) / straightCost
	return float64(straights) + float64(float64(diagonals)*math.Sqrt2)
}

func abs(n int) int { return max(n, -n) }
