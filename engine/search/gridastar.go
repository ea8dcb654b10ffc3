package search

import (
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// gridAStar is A* and Dijkstra tuned for a grid whose cells all cost the same. It
// never works out an estimate: it looks up what each move adds to f.
type gridAStar struct {
	space
	labelTable
	open fifoQueues
	f    cost // of the node just closed

	effects [sectors][8]moveEffect
	goal    maze.Cell
	query   *query
	spans   []span // of the record, if there is one
}

// A moveEffect is what a move does, from some sector round the goal.
type moveEffect struct {
	step   label // what it takes from a label: its cost
	deltaF cost  // what it adds to f
	queue  *fifo
	offset maze.Node
}

// fitsGridAStar reports whether all starts have the same f, and a move adds to it
// one of only queueCount amounts, none negative.
func (s *Solver) fitsGridAStar(starts, goals int) bool {
	o := s.options
	plainAStar := o.Algorithm == AStar && o.Weight == 1 && starts <= 1 && goals <= 1 &&
		!s.estimator.climbs && o.Estimate != Euclidean && !o.Estimate.overestimates(s.maze)
	return s.space.cellCosts == nil && (plainAStar || o.Algorithm == Dijkstra)
}

func newGridAStar(solver *Solver, t progress.Tracker) (*gridAStar, error) {
	m := solver.maze
	s := &gridAStar{space: *solver.space, labelTable: newLabelTable(t, solver.space)}
	h := func(at maze.Cell) cost { return solver.estimator.distance(abs(at.X), abs(at.Y)) }
	// Every sector occurs within three cells of the goal.
	deltas := []cost{0}
	for i := range 7 * 7 {
		at := maze.Cell{X: i%7 - 3, Y: i/7 - 3}
		for d := range direction(max(m.Moves, maze.FourMoves)) {
			deltaF := d.cost() + h(at.Add(steps[d])) - h(at)
			if !slices.Contains(deltas, deltaF) {
				deltas = append(deltas, deltaF)
			}
			queue := &s.open[slices.Index(deltas, deltaF)]
			s.effects[sector(at.X, at.Y)][d] = moveEffect{label(d.cost()) * labelUnit, deltaF, queue, s.offsets[d]}
		}
	}
	return s, t.Err()
}

const sectors = 16 * 5

// sector classes an offset from the goal by all that decides how a move changes
// the estimate: the signs of dx and dy, and which is longer by 0, 1 or more.
func sector(dx, dy int) uint64 {
	return nearingMoves(dx, dy) + uint64(min(max(abs(dx)-abs(dy), -2), 2)+2)*16
}

func (s *gridAStar) search(q *query) ([]maze.Node, float64) {
	s.clear()
	s.open.clear()
	s.query, s.goal, s.spans = q, s.cell(q.goals.first), nil
	if q.record != nil {
		s.spans = q.record.spans
	}
	s.f = q.h(q.starts.first)
	for start := range q.eachStart {
		s.labels[start] = s.zero
		if s.open[0].push(entry{s.f, start}) {
			s.open[0].makeRoom(s.isOpen)
		}
		q.noteFound(start, true)
	}
	for q.open > 0 && q.poll() {
		if goal := s.expandSome(q); goal != maze.NoNode {
			return q.trace(s, goal)
		}
	}
	return nil, 0
}

// expandSome is steps 2 to 5 of [aStar.search], until it is time to poll. It returns
// a goal, or NoNode. It is one function because a call costs a tenth of an expansion.
func (s *gridAStar) expandSome(q *query) maze.Node {
	current := &s.open[1] // the queue last taken from
	for range usualPoll {
		var node maze.Node
		if ties := &s.open[0]; ties.tail > 0 {
			ties.tail--
			node = ties.entries[ties.tail].node
		} else {
			if current.front != s.f {
				if current = s.open.best(); current.front == noFront {
					break
				}
				s.f = current.front
			}
			node = current.take()
		}
		here := s.labels[node]
		if here&labelClosed != 0 {
			continue // a revised node has two entries, and its worse one comes too late
		}
		s.labels[node] = here | labelClosed
		if q.record != nil {
			s.noteExpanded(node)
		}
		if q.countExpansion(); q.goals.has(node) {
			return node
		}
		// Skip the moves that cannot help: in a corridor, just the one back.
		todo := s.moves[node]
		if todo&diagonalMoves != 0 {
			todo &= s.improvable(int(node), int(s.width))
		} else if here < s.zero {
			s.prefetch(int(node), int(s.width))
			todo &^= 1 << direction(here&labelVia).opposite()
		}
		if todo == 0 {
			continue
		}
		at := s.cell(node)
		effects := &s.effects[sector(at.X-s.goal.X, at.Y-s.goal.Y)]
		for here &^= labelFlags; todo != 0; todo = todo.rest() {
			d := todo.first()
			effect := &effects[d]
			to, offer := node+effect.offset, here-effect.step
			old := s.labels[to]
			if offer <= old {
				continue
			}
			s.labels[to] = offer | label(d)
			s.noteFound(q, to, old < s.least)
			if effect.queue.push(entry{s.f + effect.deltaF, to}) {
				effect.queue.makeRoom(s.isOpen)
			}
		}
	}
	return maze.NoNode
}

// noteFound is [query.noteFound], made small enough to inline.
func (s *gridAStar) noteFound(q *query, node maze.Node, first bool) {
	if q.open += int(bit(first)); s.spans != nil && first {
		s.spans[node].opened = openedAt(q.expanded)
	}
}

func (s *gridAStar) noteExpanded(node maze.Node) {
	s.query.record.noteExpanded(node, s.costOf(node), s.query.open)
}

func (s *gridAStar) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	return append(path, node-s.offsets[s.labels[node]&labelVia])
}
