package search

import (
	"math"
	"math/bits"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// A cost is a whole number in an exact space, and the bits of a float64 in any
// other. No cost is negative, so both kinds compare as integers.
type cost uint64

func fromFloat(value float64) cost { return cost(math.Float64bits(value)) }

func (c cost) float() float64 { return math.Float64frombits(uint64(c)) }

// The exact costs of the two kinds of move. Their ratio is a convergent of √2, so
// no fraction with a smaller denominator lies between the two: whole-number costs
// order any paths that cost under 768 million exactly as real numbers would.
// The longest path through the dearest grid needs 61 bits.
const (
	straightCost cost = 543_339_720
	diagonalCost cost = 768_398_401
)

// exactValue splits an exact cost into its straight and diagonal moves, so that
// the answer is as near as a float64 can be. Modulo straightCost only the
// diagonals are left, and diagonalCost is its own inverse.
func (c cost) exactValue() float64 {
	diagonals := c % straightCost * diagonalCost % straightCost
	if diagonals*diagonalCost > c { // no path's cost, but an estimate or a weighted sum
		return float64(c) / float64(straightCost)
	}
	straights := (c - diagonals*diagonalCost) / straightCost
	return float64(straights) + float64(float64(diagonals)*math.Sqrt2)
}

// A space is a maze as a search sees it: a graph, or a grid with its legal moves
// worked out.
type space struct {
	graph *maze.Graph
	grid  *maze.Grid
	exact bool // whether costs are whole numbers, as on a grid with no layer

	width     uint32
	perWidth  uint64       // 2⁶⁴ ÷ width, just under
	moves     []moveSet    // for each cell
	offsets   [8]maze.Node // from a node to its neighbour in each direction
	cellCosts []maze.Tile  // of entering each cell; nil if all are 1, or in a layer
	hillside  *hillside    // nil unless the grid has elevations
}

func newSpace(m maze.Maze, o Options, t progress.Tracker) (s *space, err error) {
	if m.Graph != nil {
		return &space{graph: m.Graph}, nil
	}
	s = &space{grid: m.Grid, exact: !m.Grid.HasLayer() && !m.HasElevations(), width: uint32(m.Grid.Width()), hillside: newHillside(m.Grid)}
	s.perWidth = math.MaxUint64 / uint64(s.width)
	for d, step := range steps {
		s.offsets[d] = maze.Node(step.Y*m.Grid.Width() + step.X)
	}
	if s.exact && m.Grid.Terrain() == maze.Costs {
		s.cellCosts = m.Grid.Tiles()
	}
	// The diagonals show jump point search where walls end, even if it may not take them.
	s.moves, err = legalMoves(m.Grid, hasDiagonals(m) || o.Algorithm == JumpPoint, t)
	return s, err
}

// neighbours returns the moves from a node, which last until the next call.
func (q *query) neighbours(node maze.Node) []maze.Arc {
	s := q.space
	if s.graph != nil {
		return s.graph.From(node)
	}
	arcs := q.arcs[:0]
	for moves := s.moves[node]; moves != 0; moves = moves.rest() {
		d := moves.first()
		next := node + s.offsets[d]
		arcs = append(arcs, maze.Arc{From: node, To: next, Cost: s.floatMove(node, next, steps[d])})
	}
	return arcs
}

// floatMove returns the cost of a move by an offset.
func (s *space) floatMove(from, to maze.Node, step maze.Cell) float64 {
	if s.hillside != nil {
		return s.hillside.seconds(from, to, step)
	}
	if step.X != 0 && step.Y != 0 {
		return float64(s.grid.Cost(to) * math.Sqrt2) // rounded, so that no machine fuses it with a sum
	}
	return s.grid.Cost(to)
}

// exactMove returns the cost of going some distance to a cell.
func (s *space) exactMove(to maze.Node, distance cost) cost {
	if s.cellCosts == nil {
		return distance
	}
	return distance * cost(s.cellCosts[to])
}

// extend returns the cost g of a node plus that of the move or jump to a successor.
func (s *space) extend(g cost, from, to maze.Node) cost {
	if s.graph != nil {
		cheapest := math.Inf(1)
		for _, arc := range s.graph.From(from) {
			if arc.To == to {
				cheapest = min(cheapest, arc.Cost)
			}
		}
		return fromFloat(g.float() + cheapest)
	}
	a, b := s.cell(from), s.cell(to)
	if s.exact {
		return g + s.exactMove(to, octile(abs(a.X-b.X), abs(a.Y-b.Y)))
	}
	return fromFloat(g.float() + s.floatMove(from, to, maze.Cell{X: b.X - a.X, Y: b.Y - a.Y}))
}

// sum returns g + weight×h.
func (s *space) sum(g, h cost, weight float64) cost {
	switch {
	case !s.exact:
		return fromFloat(g.float() + weight*h.float())
	case weight == 1:
		return g + h
	}
	return g + cost(min(weight*float64(h), 1<<63))
}

// value returns a cost in the maze's own terms.
func (s *space) value(c cost) float64 {
	if s.exact {
		return c.exactValue()
	}
	return c.float()
}

// cell is Grid.Cell by a multiplication, which is quicker than a division.
func (s *space) cell(node maze.Node) maze.Cell {
	y, _ := bits.Mul64(uint64(uint32(node)+1), s.perWidth)
	return maze.Cell{X: int(uint32(node) - uint32(y)*s.width), Y: int(y)}
}

func abs(n int) int { return max(n, -n) }
