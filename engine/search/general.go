package search

import (
	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// generalSearch is the loop of A* with any open list. It is breadth-first,
// depth-first, greedy and beam search on every maze, and A* and Dijkstra on a grid
// of digit costs too large for labels. It takes at most 9 bytes a cell.
type generalSearch struct {
	marks      []mark
	generation mark        // of this query
	costs      []cost      // nil where nothing needs them
	parents    []maze.Node // nil on a grid, where the direction tells

	byCost, byEstimate, revises bool

	open  openList
	query *query
}

// A mark is whether a node is closed and the direction it was reached by, under
// the query's generation. An older mark means unseen, so none need be cleared.
type mark uint8

const (
	markVia        mark = 0b0111
	markClosed     mark = 0b1000
	markGeneration mark = 0b1_0000 // the step from one generation to the next
)

func newGeneralSearch(solver *Solver, t progress.Tracker) (*generalSearch, error) {
	m, o, a := solver.maze, solver.options, solver.options.Algorithm
	s := &generalSearch{marks: allocate[mark](t, m.Len()), byCost: a.ranksByCost(), byEstimate: a.ranksByEstimate(), revises: a.revises()}
	// An algorithm that never compares costs spends their memory on its open list
	// and its path, which may each hold much of the grid.
	if s.revises || o.Record || m.Graph != nil {
		s.costs = allocate[cost](t, m.Len())
	}
	if m.Graph != nil {
		s.parents = allocate[maze.Node](t, m.Len())
	}
	switch a {
	case BreadthFirst:
		s.open = new(queue)
	case DepthFirst:
		s.open = new(stack)
	case Beam:
		s.open = &beam{width: o.BeamWidth, drop: s.drop}
	default:
		s.open = &heap{isOpen: s.isOpen}
	}
	return s, t.Err()
}

func (s *generalSearch) search(q *query) ([]maze.Node, float64) {
	if s.generation += markGeneration; s.generation == 0 {
		clear(s.marks)
		s.generation = markGeneration
	}
	s.query = q
	s.open.clear()
	for start := range q.eachStart {
		s.reach(start, maze.NoNode, 0, 0)
	}
	return q.run(s)
}

func (s *generalSearch) closeBest() maze.Node {
	for {
		node := s.open.pop()
		if node == maze.NoNode {
			return node
		}
		// A revised node is in the list twice, and its worse entry comes too late.
		if s.isOpen(node) {
			s.marks[node] |= markClosed
			return node
		}
	}
}

func (s *generalSearch) expand(node maze.Node) {
	space, here := s.query.space, s.costOf(node)
	if space.graph != nil {
		for _, arc := range space.graph.From(node) {
			// Even an algorithm that keeps its first parent takes the cheaper of two parallel roads.
			next, g := arc.To, fromFloat(here.float()+arc.Cost)
			if s.isUnseen(next) || s.isOpen(next) && g < s.costs[next] && (s.revises || s.parents[next] == node) {
				s.reach(next, node, 0, g)
			}
		}
		return
	}
	for moves := space.moves[node]; moves != 0; moves = moves.rest() {
		d := moves.first()
		next := node + space.offsets[d]
		unseen := s.isUnseen(next)
		if !unseen && (!s.revises || !s.isOpen(next)) {
			continue
		}
		g := here + space.exactMove(next, d.cost())
		if !space.exact {
			g = fromFloat(here.float() + space.floatMove(node, next, steps[d]))
		}
		if unseen || g < s.costs[next] {
			s.reach(next, node, d, g)
		}
	}
}

// reach gives a node its first way, or a cheaper one.
func (s *generalSearch) reach(node, parent maze.Node, via direction, g cost) {
	q, first := s.query, s.isUnseen(node)
	s.marks[node] = s.generation | mark(via)
	if s.costs != nil {
		s.costs[node] = g
	}
	if s.parents != nil {
		s.parents[node] = parent
	}
	switch {
	case s.byCost && s.byEstimate:
		s.open.push(entry{q.space.sum(g, q.h(node), q.weight), node})
	case !first && !s.byCost: // its rank is as it was
	case s.byEstimate:
		s.open.push(entry{q.h(node), node})
	default:
		s.open.push(entry{g, node})
	}
	q.noteFound(node, first)
}

func (s *generalSearch) drop(node maze.Node) {
	s.marks[node] |= markClosed
	s.query.noteDropped(node)
}

func (s *generalSearch) isUnseen(node maze.Node) bool { return s.marks[node] < s.generation }

func (s *generalSearch) isOpen(node maze.Node) bool { return s.marks[node]&^markVia == s.generation }

func (s *generalSearch) costOf(node maze.Node) cost {
	if s.costs == nil {
		return 0
	}
	return s.costs[node]
}

func (s *generalSearch) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	if s.parents != nil {
		return append(path, s.parents[node])
	}
	return append(path, node-s.query.space.offsets[s.marks[node]&markVia])
}
