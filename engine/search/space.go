package search

import "edgewise/engine/maze"

// A cost is a length in the units of a space: a whole number on a grid, and the
// bits of a float64 on a graph or a layer of costs. Both compare as integers;
// only the space that made a cost may do arithmetic on it.
type cost uint64

// A way is a route to a node.
type way struct {
	node maze.Node
	via  direction // of the last move, on a grid
	g    cost      // from the start
}

// A space is a grid or a graph, as a search sees it.
type space interface {
	// waysFrom appends the ways that carry a way one move further.
	waysFrom(ways []way, from way) []way
	// extend returns the cost g of a node plus that of the move to a successor.
	extend(g cost, from, to maze.Node) cost
	// sum returns g + weight×h.
	sum(g, h cost, weight float64) cost
	// value returns a cost in the maze's own terms.
	value(cost) float64
	// guide returns the estimate for some goals.
	guide(goals []maze.Node) guide
}

// A guide estimates the cost from a node to the nearest goal: its h.
type guide func(maze.Node) cost

func noGuide(maze.Node) cost { return 0 }

// manyGoals is the most goals that an estimate measures to one by one. With
// more, it measures to the rectangle round them.
const manyGoals = 16

func newSpace(m maze.Maze, o Options, w watch) (space, error) {
	if m.Graph != nil {
		return newGraphSpace(m.Graph, o, w)
	}
	if m.Grid.HasLayer() {
		return newLayerSpace(m, o, w)
	}
	return newGridSpace(m, o, w)
}
