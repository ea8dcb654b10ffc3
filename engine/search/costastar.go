package search

import (
	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// costAStar is A* and Dijkstra tuned for any grid of exact costs, with any moves,
// estimate, weight and ends.
type costAStar struct {
	space
	labelTable
	open  *calendarQueue
	query *query
}

func newCostAStar(solver *Solver, t progress.Tracker) (*costAStar, error) {
	s := &costAStar{space: *solver.space, labelTable: newLabelTable(t, solver.space)}
	s.open = exactCalendar(cost(s.dearestCell()+2)*diagonalCost, s.isOpen)
	return s, t.Err()
}

func (s *costAStar) search(q *query) ([]maze.Node, float64) {
	s.query = q
	s.clear()
	s.open.clear()
	for start := range q.eachStart {
		s.labels[start] = s.zero
		s.open.push(entry{s.sum(0, q.h(start), q.weight), start})
		q.noteFound(start, true)
	}
	return q.run(s)
}

func (s *costAStar) closeBest() maze.Node { return s.closeFirst(s.open) }

func (s *costAStar) expand(node maze.Node) {
	q, here := s.query, s.labels[node]&^labelFlags
	todo := s.moves[node]
	if s.cellCosts == nil {
		todo &= s.improvable(int(node), int(s.width))
	} else {
		todo &= s.improvableAtACost(int(node), here)
	}
	for ; todo != 0; todo = todo.rest() {
		d := todo.first()
		to := node + s.offsets[d]
		offer, old := here-label(s.exactMove(to, d.cost()))*labelUnit, s.labels[to]
		if offer <= old {
			continue
		}
		first := old < s.least
		if !first && old&labelClosed != 0 {
			continue // an estimate that gives up the shortest path closed it too soon
		}
		s.labels[to] = offer | label(d)
		if q.open += int(bit(first)); q.record != nil {
			q.record.noteFound(to, first)
		}
		s.open.push(entry{s.sum(s.g(offer), q.h(to), q.weight), to})
	}
}

// improvableAtACost is [labelTable.improvable] for cells that differ in cost.
func (s *costAStar) improvableAtACost(cell int, here label) moveSet {
	width := int(s.width)
	if cell <= width || cell+width+1 >= len(s.labels) {
		return straightMoves | diagonalMoves
	}
	labels, costs := s.labels, s.cellCosts[:len(s.labels)]
	and := func(c comparisons, to int, distance cost) comparisons {
		return c.and(labels[to], here-label(costs[to])*label(distance)*labelUnit)
	}
	c := and(and(and(and(0, cell-width-1, diagonalCost), cell+width-1, diagonalCost), cell+width+1, diagonalCost), cell-width+1, diagonalCost)
	return moveSet(and(and(and(and(c, cell-1, straightCost), cell+width, straightCost), cell+1, straightCost), cell-width, straightCost))
}

func (s *costAStar) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	return append(path, node-s.offsets[s.labels[node]&labelVia])
}
