package search_test

import (
	"math"
	"testing"
	"time"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
)

// A gonumGrid shows a grid to gonum as ready-made lists of neighbours, sparing
// it the maps of its own graph types.
type gonumGrid struct {
	grid       *maze.Grid
	neighbours [][]graph.Node
}

func newGonumGrid(m maze.Maze) gonumGrid {
	g := gonumGrid{m.Grid, make([][]graph.Node, m.Len())}
	nodes := make([]graph.Node, m.Len())
	for n := range nodes {
		nodes[n] = simple.Node(n)
	}
	for n := range nodes {
		for _, arc := range arcsFrom(m, maze.Node(n)) {
			g.neighbours[n] = append(g.neighbours[n], nodes[arc.To])
		}
	}
	return g
}

func (g gonumGrid) From(id int64) graph.Nodes { return iterator.NewOrderedNodes(g.neighbours[id]) }

func (g gonumGrid) Edge(from, to int64) graph.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}

func (g gonumGrid) Weight(from, to int64) (float64, bool) { return g.octile(from, to), true }

func (g gonumGrid) octile(from, to int64) float64 {
	a, b := g.grid.Cell(maze.Node(from)), g.grid.Cell(maze.Node(to))
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return float64(max(dx, dy)) + (math.Sqrt2-1)*float64(min(dx, dy))
}

func (g gonumGrid) solve(start, goal maze.Cell) float64 {
	from, to := simple.Node(g.grid.Node(start)), simple.Node(g.grid.Node(goal))
	paths, _ := path.AStar(from, to, g, func(a, b graph.Node) float64 { return g.octile(a.ID(), b.ID()) })
	_, cost := paths.To(to.ID())
	return cost
}

// BenchmarkGonum reports how many times as fast as gonum's A* ours is.
func BenchmarkGonum(b *testing.B) {
	overMaps(b, "x-gonum", func(b *testing.B, name string) float64 {
		s := loadScenario(b, name, 12)
		theirs := newGonumGrid(s.maze)
		seconds := inTurn(3, func() []time.Duration {
			return s.timeEach(func(q mazefile.Query) { checkLength(b, q, theirs.solve(q.Start, q.Goal)) })
		}, s.ours(b, search.AStar))
		return seconds[0] / seconds[1]
	})
}
