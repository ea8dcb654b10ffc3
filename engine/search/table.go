package search

import "edgewise/engine/maze"

// A mark is a node's state and the direction it was reached by, stamped with
// the query's generation so that the next query need not clear it.
type mark uint8

const (
	viaBits    mark = 0b0111
	closedBit  mark = 0b1000
	generation mark = 0b1_0000 // the step from one generation to the next
)

// A table holds the best way known to each node: 9 bytes a cell, 13 a place.
type table struct {
	marks   []mark
	costs   []cost      // nil where nothing needs them
	parents []maze.Node // nil on a grid, where the direction tells
	current mark        // this query's generation
}

func newTable(m maze.Maze, keepsCosts bool, w watch) (t table, err error) {
	t.marks, err = allocate[mark](w, m.Len())
	if err == nil && keepsCosts {
		t.costs, err = allocate[cost](w, m.Len())
	}
	if err == nil && m.Graph != nil {
		t.parents, err = allocate[maze.Node](w, m.Len())
	}
	return t, err
}

// forget makes every node unseen.
func (t *table) forget() {
	if t.current += generation; t.current == 0 {
		clear(t.marks)
		t.current = generation
	}
}

func (t *table) state(node maze.Node) State {
	m := t.marks[node]
	return State(bit(m >= t.current) + bit(m >= t.current|closedBit))
}

func (t *table) isOpen(node maze.Node) bool { return t.marks[node]&^viaBits == t.current }

func (t *table) costOf(node maze.Node) cost {
	if t.costs == nil {
		return 0
	}
	return t.costs[node]
}

func (t *table) wayTo(node maze.Node) way {
	return way{node, direction(t.marks[node] & viaBits), t.costOf(node)}
}

// set makes a node open, and reached by a way.
func (t *table) set(w way, parent maze.Node) {
	t.marks[w.node] = t.current | mark(w.via)
	if t.costs != nil {
		t.costs[w.node] = w.g
	}
	if t.parents != nil {
		t.parents[w.node] = parent
	}
}

func (t *table) close(node maze.Node) { t.marks[node] |= closedBit }
