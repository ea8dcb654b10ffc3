package search

import (
	"fmt"

	"edgewise/engine/maze"
)

var aStar = method{
	name:    "astar",
	title:   "A*",
	summary: "Expands the node whose cost so far plus estimate to the goal is least, so it heads for the goal and still finds a shortest path.",

	ranksByCost: true, ranksByEstimate: true, revises: true,
	usesEstimate: true, usesWeight: true,
	newList: newHeap,
	warning: aStarWarning,
}

// A frontier holds the open and closed nodes of a search.
type frontier interface {
	// begin forgets the last query and opens the starts of this one.
	begin(q *query)
	// closeBest closes the best open node and returns it, or NoNode.
	closeBest() maze.Node
	// expand opens the neighbours of the node just closed, or finds them a
	// cheaper way if they are open already.
	expand(node maze.Node)

	// costOf returns the cost of the way found to a node: its g.
	costOf(node maze.Node) cost
	// stepBack appends the nodes on the way back to a node's parent, and that.
	stepBack(path []maze.Node, node maze.Node) []maze.Node
}

// search is A*, and returns the goal that it reached, or NoNode. Every other
// algorithm is this loop with another idea of which open node is best.
func (q *query) search(f frontier) (maze.Node, error) {
	// 1. Put the start on the open list.
	f.begin(q)
	q.endStep(f, maze.NoNode)

	for q.poll(searching, q.expanded, q.nodes) == nil {
		for range q.patience {
			// 2. Move the open node with the least f = g + h to the closed list.
			node := f.closeBest()

			// 3. If there was none, there is no path.
			if node == maze.NoNode {
				return maze.NoNode, nil
			}
			q.expanded++
			q.open--

			// 4. If it is the goal, its parents lead back along the path.
			if q.goals.has(node) {
				q.endStep(f, node)
				return node, nil
			}

			// 5. Offer each neighbour the way through it, and go back to step 2.
			f.expand(node)
			q.endStep(f, node)
		}
	}
	return maze.NoNode, q.ctx.Err()
}

// expand is step 5, for any maze. A sweeper does the same more quickly on plain
// grids, and a jumper leaps instead of stepping.
func (e *explorer) expand(node maze.Node) {
	e.ways = e.space.waysFrom(e.ways[:0], e.wayTo(node))
	for _, way := range e.ways {
		e.offer(way, node)
	}
}

// offer opens an unseen node, or gives an open one a cheaper way. A closed node
// is settled.
func (e *explorer) offer(w way, parent maze.Node) {
	switch e.state(w.node) {
	case Unseen:
		e.open(w, parent)
	case Open:
		if w.g < e.costOf(w.node) {
			e.revise(w, parent)
		}
	}
}

func aStarWarning(m maze.Maze, o Options) string {
	switch {
	case o.Estimate.overestimates(m):
		return "Manhattan distance overestimates where diagonal moves are allowed, so the path may not be the shortest."
	case o.Weight > 1:
		return fmt.Sprintf("With a weight of %v the path may cost up to %v times as much as the shortest.", o.Weight, o.Weight)
	}
	return ""
}
