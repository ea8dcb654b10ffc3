package search

import (
	"math"

	"edgewise/engine/internal/tobler"
	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// walkAStar is A* and Dijkstra tuned for a grid of elevations. It takes 9 bytes a cell.
type walkAStar struct {
	space
	labels []walkLabel
	via    []direction // that each cell was reached by
	isUsed bool        // whether the labels need clearing
	open   *calendarQueue
	times  *[8]moveTimes // by direction

	query *query
}

// A walkLabel is whether a cell is closed, above the bits of its g counted downwards.
// So one comparison tells whether an offer improves a cell: any beats the 0 of an
// unseen cell, and none beats a closed one.
type walkLabel uint64

const walkClosed walkLabel = 1 << 63

func walkLabelOf(g float64) walkLabel { return ^walkLabel(math.Float64bits(g)) &^ walkClosed }

func (l walkLabel) g() float64 { return math.Float64frombits(uint64(^l &^ walkClosed)) }

// moveTimes spares a move its exponential, where the rise is in whole metres as in
// every SRTM tile. The middle one is that of a level move.
type moveTimes [256]float64

func newWalkAStar(solver *Solver, t progress.Tracker) (*walkAStar, error) {
	cells := solver.maze.Len()
	s := &walkAStar{space: *solver.space, labels: allocate[walkLabel](t, cells), via: allocate[direction](t, cells), times: new([8]moveTimes)}
	for d, step := range steps {
		for i := range s.times[d] {
			s.times[d][i] = tobler.Seconds(s.hillside.length(step), float64(i-len(moveTimes{})/2))
		}
	}
	s.open = floatCalendar(4*s.hillside.diagonal, func(node maze.Node) bool { return s.labels[node] < walkClosed })
	return s, t.Err()
}

func (s *walkAStar) search(q *query) ([]maze.Node, float64) {
	if s.isUsed {
		clear(s.labels)
	}
	s.query, s.isUsed = q, true
	s.open.clear()
	for start := range q.eachStart {
		s.labels[start] = walkLabelOf(0)
		s.open.push(entry{fromFloat(q.weight * q.h(start).float()), start})
		q.noteFound(start, true)
	}
	return q.run(s)
}

func (s *walkAStar) closeBest() maze.Node {
	for {
		node := s.open.pop()
		if node == maze.NoNode {
			return node
		}
		// A revised node is in the list twice, and its worse entry comes too late.
		if label := &s.labels[node]; *label < walkClosed {
			*label |= walkClosed
			return node
		}
	}
}

func (s *walkAStar) expand(node maze.Node) {
	q, here := s.query, s.labels[node].g()
	for todo := s.moves[node] &^ s.closedRound(node); todo != 0; todo = todo.rest() {
		d := todo.first()
		next := node + s.offsets[d]
		g := here + s.moveTime(d, s.hillside.rise(node, next))
		if offer, old := walkLabelOf(g), s.labels[next]; offer > old {
			s.labels[next], s.via[next] = offer, d
			s.open.push(entry{fromFloat(g + q.weight*q.h(next).float()), next})
			q.noteFound(next, old == 0)
		}
	}
}

func (s *walkAStar) moveTime(d direction, rise float64) float64 {
	const level = len(moveTimes{}) / 2
	if metres := int(rise); float64(metres) == rise && uint(metres+level) < uint(len(moveTimes{})) {
		return s.times[d][metres+level]
	}
	return tobler.Seconds(s.hillside.length(steps[d]), rise)
}

// closedRound returns the directions whose cell is closed, or fewer. It has no
// branch, which is quicker than guessing wrong about half of them.
func (s *walkAStar) closedRound(node maze.Node) moveSet {
	cell, width := int(node), int(s.width)
	if cell <= width || cell+width+1 >= len(s.labels) {
		return 0
	}
	row := func(middle int) *[3]walkLabel { return (*[3]walkLabel)(s.labels[middle-1 : middle+2]) }
	above, level, below := row(cell-width), row(cell), row(cell+width)
	return moveSet(above[1]>>63<<north | level[2]>>63<<east | below[1]>>63<<south | level[0]>>63<<west |
		above[2]>>63<<northEast | below[2]>>63<<southEast | below[0]>>63<<southWest | above[0]>>63<<northWest)
}

func (s *walkAStar) costOf(node maze.Node) cost { return fromFloat(s.labels[node].g()) }

func (s *walkAStar) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	return append(path, node-s.offsets[s.via[node]])
}
