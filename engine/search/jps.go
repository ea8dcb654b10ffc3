package search

import (
	"errors"

	"edgewise/engine/maze"
)

var jumpPoint = method{
	name:    "jps",
	title:   "Jump point search",
	summary: "A* that leaps along straight lines and stops only where a wall may force a turn, so it finds a shortest path with far fewer nodes.",

	ranksByCost: true, ranksByEstimate: true, revises: true, jumps: true,
	refusal: func(m maze.Maze) error {
		if m.Graph != nil || m.Grid.Terrain() != maze.Flat {
			return errors.New("jump point search needs a grid whose cells are plain floor or wall")
		}
		return nil
	},
}

// A jumper is the frontier of jump point search.
//
// Of the many equal paths across open floor it follows only one: that which
// takes its leading moves (diagonals, or with four moves north and south) as
// early as it can. Any other move therefore runs straight on, and turns only at
// a jump point, where a wall kept the path from turning sooner.
type jumper struct {
	jumpMap
	ledger
	open  heap
	sides [8]moveSet // the runs that branch from each leading move
	query *query
}

func newJumper(m maze.Maze, grid *gridSpace, w watch) (*jumper, error) {
	jumps, err := newJumpMap(grid, hasDiagonals(m), w)
	if err != nil {
		return nil, err
	}
	ledger, err := newLedger(m.Len(), w)
	if err != nil {
		return nil, err
	}
	j := &jumper{jumpMap: jumps, ledger: ledger}
	j.sides[north], j.sides[south] = 1<<east|1<<west, 1<<east|1<<west
	for d := northEast; d <= northWest; d++ {
		j.sides[d] = 1<<(d&3) | 1<<((d+1)&3)
	}
	return j, nil
}

func (j *jumper) begin(q *query) {
	j.query = q
	j.forget()
	j.setGoals(q.goals.nodes)
	j.open.reset(listOwner{isOpen: j.isOpen})
	for start := range q.eachStart {
		j.offer(start, j.ceiling)
	}
}

func (j *jumper) closeBest() maze.Node {
	for {
		node := j.open.pop()
		if node == maze.NoNode {
			return node
		}
		if j.slots[node]&slotClosed == 0 {
			j.slots[node] |= slotClosed
			return node
		}
	}
}

func (j *jumper) expand(node maze.Node) {
	here := j.slots[node]
	todo := j.directions(node, here)
	j.run(node, here&^slotFlags, todo&j.running)
	for todo &= j.leading; todo != 0; todo = todo.rest() {
		j.lead(node, here&^slotFlags, todo.first())
	}
}

// run offers the jump point at the end of each of some runs a way from a cell.
func (j *jumper) run(node maze.Node, here slot, runs moveSet) {
	for at := j.cell(node); runs != 0; runs = runs.rest() {
		d := runs.first() & 3
		length := j.runways[d].run(at)
		to, offer := node+maze.Node(length)*j.offsets[d], here-slot(length)*slot(straightCost)*slotUnit
		if offer > j.slots[to] {
			j.offer(to, offer|slot(d))
		}
	}
}

// directions returns the moves worth trying from a cell.
func (j *jumper) directions(node maze.Node, s slot) moveSet {
	via, moves := direction(s&slotVia), j.promising[node]
	switch {
	case s >= j.ceiling: // a start
		return moves & (j.leading | j.running)
	case j.leading.has(via):
		return moves & (1<<via | j.sides[via])
	}
	// A turn into a wall is not promising, so its side may pass for open.
	return moves & (j.leading | j.running) & (1<<via | forcedTurns[moves|straightMoves][via&3])
}

// lead repeats a leading move, and makes the promising runs that branch from it.
func (j *jumper) lead(node maze.Node, here slot, d direction) {
	offset, fall, sides, onward := j.offsets[d&7], slot(d.cost())*slotUnit, j.sides[d&7], moveSet(1)<<(d&7)
	for moves := onward; moves&onward != 0; {
		node, here = node+offset, here-fall
		if moves = j.promising[node]; moves&sides == 0 {
			continue
		}
		switch old := j.slots[node]; {
		case here <= old:
			return
		case d < northEast || old >= j.floor && old&slotClosed == 0 || j.query.goals.has(node):
			j.offer(node, here|slot(d))
			return
		}
		// A mere bend in a diagonal need not wait on the open list. Its slot is
		// only for retracing the path, and gives way to any cheaper offer.
		j.slots[node] = here | slotClosed | slot(d)
		j.run(node, here, moves&sides)
	}
}

// offer gives a node its first way, or a cheaper one.
func (j *jumper) offer(node maze.Node, s slot) {
	q, unseen := j.query, j.slots[node] < j.floor || !j.isOpen(node)
	j.slots[node] = s
	j.open.push(entry{j.g(s) + q.guide(node), node})
	q.open += int(bit(unseen))
	if q.record == nil {
		return
	}
	if unseen {
		q.record.spans[node].opened = openedAt(q.expanded)
	} else {
		q.record.noteRevision(node, q.expanded)
	}
}

// stepBack retraces a jump, as far as a closed node whose cost accounts for it.
func (j *jumper) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	via := direction(j.slots[node] & slotVia)
	offset, fall := j.offsets[via], slot(via.cost())*slotUnit
	for parent := j.slots[node] | slotFlags; ; {
		node, parent = node-offset, parent+fall
		path = append(path, node)
		if j.slots[node]|slotVia == parent {
			return path
		}
	}
}
