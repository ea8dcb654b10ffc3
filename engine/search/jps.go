package search

import (
	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// jumpSearch is jump point search.
//
// Of the many equal paths across open floor it follows only one: that which
// takes its primary moves (diagonals, or with four moves north and south) as
// early as it can. Any other move is therefore a scan: it goes straight on, and
// turns only at a jump point, where a wall kept the path from turning sooner.
type jumpSearch struct {
	jumpTable
	labelTable
	open  *calendarQueue
	sides [8]moveSet // the scans that branch from each primary move
	query *query
}

// jumpSpan is about the most that a usual jump adds to f.
const jumpSpan = 126 * straightCost

func newJumpSearch(s *Solver, t progress.Tracker) (*jumpSearch, error) {
	j := &jumpSearch{labelTable: newLabelTable(t, s.space)}
	j.open = exactCalendar(jumpSpan, j.isOpen)
	j.sides[north], j.sides[south] = 1<<east|1<<west, 1<<east|1<<west
	for d := northEast; d <= northWest; d++ {
		j.sides[d] = 1<<(d&3) | 1<<((d+1)&3)
	}
	return j, j.build(s.space, hasDiagonals(s.maze), t)
}

func (j *jumpSearch) search(q *query) ([]maze.Node, float64) {
	j.query = q
	j.clear()
	j.setGoals(q.goals.nodes)
	j.open.clear()
	for start := range q.eachStart {
		j.offer(start, j.zero)
	}
	return q.run(j)
}

func (j *jumpSearch) closeBest() maze.Node { return j.closeFirst(j.open) }

func (j *jumpSearch) expand(node maze.Node) {
	here := j.labels[node]
	todo := j.directions(node, here)
	j.scan(node, here&^labelFlags, todo&j.scans)
	for todo &= j.primary; todo != 0; todo = todo.rest() {
		j.jump(node, here&^labelFlags, todo.first())
	}
}

// scan looks from a cell in some directions, and offers the jump point in each a way.
func (j *jumpSearch) scan(node maze.Node, here label, scans moveSet) {
	for at := j.cell(node); scans != 0; scans = scans.rest() {
		d := scans.first() & 3
		length := j.bitmaps[d].scan(at)
		to, offer := node+maze.Node(length)*j.offsets[d], here-label(length)*label(straightCost)*labelUnit
		if offer > j.labels[to] {
			j.offer(to, offer|label(d))
		}
	}
}

// directions returns the moves worth trying from a cell.
func (j *jumpSearch) directions(node maze.Node, l label) moveSet {
	via, moves := direction(l&labelVia), j.pruned[node]
	switch {
	case l >= j.zero: // a start
		return moves & (j.primary | j.scans)
	case j.primary.has(via):
		return moves & (1<<via | j.sides[via])
	}
	// A turn into a wall is pruned anyway, so its side may pass for open.
	return moves & (j.primary | j.scans) & (1<<via | forcedTurns[moves|straightMoves][via&3])
}

// jump repeats a primary move, and makes the scans that branch from it.
func (j *jumpSearch) jump(node maze.Node, here label, d direction) {
	offset, step, sides, onward := j.offsets[d&7], label(d.cost())*labelUnit, j.sides[d&7], moveSet(1)<<(d&7)
	for moves := onward; moves&onward != 0; {
		node, here = node+offset, here-step
		if moves = j.pruned[node]; moves&sides == 0 {
			continue
		}
		switch old := j.labels[node]; {
		case here <= old:
			return
		case d < northEast || old >= j.least && old&labelClosed == 0 || j.query.goals.has(node):
			j.offer(node, here|label(d))
			return
		}
		// A mere bend in a diagonal need not wait on the open list. Its label is
		// only for retracing the path, and gives way to any cheaper offer.
		j.labels[node] = here | labelClosed | label(d)
		j.scan(node, here, moves&sides)
	}
}

// offer gives a node its first way, or a cheaper one.
func (j *jumpSearch) offer(node maze.Node, l label) {
	q, first := j.query, j.labels[node] < j.least || !j.isOpen(node)
	j.labels[node] = l
	j.open.push(entry{j.g(l) + q.h(node), node})
	q.open += int(bit(first)) // q.noteFound, which is too large to inline
	if q.record != nil {
		q.record.noteFound(node, first)
	}
}

// stepBack retraces a jump, as far as a closed node whose cost accounts for it.
func (j *jumpSearch) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	via := direction(j.labels[node] & labelVia)
	offset, step := j.offsets[via], label(via.cost())*labelUnit
	for parent := j.labels[node] | labelFlags; ; {
		node, parent = node-offset, parent+step
		path = append(path, node)
		if j.labels[node]|labelVia == parent {
			return path
		}
	}
}
