package search

import (
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// aStar is A* as the textbooks give it, and with h = 0 it is Dijkstra's
// algorithm. It runs on small graphs, on costs that are not digits, and with a caller's
// own estimate, and the tuned searches are tested against it.
//
// The fields are only memory, which one query leaves to the next.
type aStar struct {
	open         floatHeap   // the nodes found but not yet expanded, by f
	seen, closed nodeSet     // the nodes found, and those expanded
	cost         []float64   // of the cheapest way found to each node: its g
	parent       []maze.Node // the node before it on that way
}

// search returns a path from a start to a goal and its cost, or nil. The path is
// a shortest one if h never overestimates the cost from a node to a goal.
//
// The calls of q.note only keep the counts and the record.
func (a *aStar) search(q *query) (path []maze.Node, length float64) {
	open, seen, closed, cost, parent := &a.open, &a.seen, &a.closed, a.cost, a.parent
	open.clear()
	seen.clear()
	closed.clear()
	h := func(node maze.Node) float64 { return q.weight * q.h(node).float() }

	// 1. Put the start on the open list.
	for start := range q.eachStart {
		q.noteFound(start, true)
		seen.add(start)
		cost[start], parent[start] = 0, maze.NoNode
		open.push(start, h(start))
	}

	for q.running() {
		// 2. Take the open node with the least f. If there is none, there is no path.
		node := open.pop()
		if node == maze.NoNode {
			break
		}
		if closed.has(node) {
			continue // it was pushed again with a better f, and has had its turn
		}

		// 3. Close it.
		closed.add(node)
		q.noteExpanded(node, cost[node])

		// 4. If it is the goal, its parents lead back along the path.
		if q.goals.has(node) {
			for n := node; n != maze.NoNode && q.running(); n = parent[n] {
				path = append(path, n)
			}
			slices.Reverse(path)
			return path, cost[node]
		}

		// 5. Open each neighbour to which this is the cheapest way yet.
		for _, arc := range q.neighbours(node) {
			next := arc.To
			g := cost[node] + arc.Cost
			if seen.has(next) && g >= cost[next] {
				continue
			}
			if closed.has(next) {
				// It was closed too soon, which a consistent h never does.
				if !q.reopen(next, g, cost[next]) {
					continue
				}
				closed.remove(next)
			} else {
				q.noteFound(next, !seen.has(next))
			}
			seen.add(next)
			cost[next], parent[next] = g, node
			f := g + h(next)
			open.push(next, f)
		}
	}
	return nil, 0
}

func newAStar(s *Solver, t progress.Tracker) (*aStar, error) {
	nodes := s.maze.Len()
	a := &aStar{
		seen:   nodeSet{stamps: allocate[uint8](t, nodes)},
		closed: nodeSet{stamps: allocate[uint8](t, nodes)},
		cost:   allocate[float64](t, nodes),
		parent: allocate[maze.Node](t, nodes),
	}
	a.open.isOpen = func(node maze.Node) bool { return !a.closed.has(node) }
	return a, t.Err()
}

// A nodeSet holds the nodes that bear its current stamp, so a new stamp clears it.
type nodeSet struct {
	stamps  []uint8
	current uint8
}

func (s *nodeSet) has(node maze.Node) bool { return s.stamps[node] == s.current }
func (s *nodeSet) add(node maze.Node)      { s.stamps[node] = s.current }
func (s *nodeSet) remove(node maze.Node)   { s.stamps[node] = 0 }

func (s *nodeSet) clear() {
	if s.current++; s.current == 0 {
		clear(s.stamps)
		s.current = 1
	}
}
