package search

import "edgewise/engine/maze"

// An explorer is the frontier that serves every algorithm on every maze.
type explorer struct {
	table
	space   space
	usual   openList // the algorithm's own
	buckets *buckets // quicker, where they fit; or nil
	method  *method
	weight  float64
	width   int // of a grid

	query *query
	list  openList // for this query
	ways  []way    // reused by each expansion
}

func newExplorer(m maze.Maze, o Options, s space, w watch) (*explorer, error) {
	// An algorithm that never compares costs spends their memory on its open list
	// and its path, which may each hold much of the grid.
	table, err := newTable(m, o.method().revises || o.Record || m.Graph != nil, w)
	if err != nil {
		return nil, err
	}
	e := &explorer{table: table, space: s, usual: o.method().newList(o), method: o.method(), weight: o.Weight}
	if m.Grid != nil {
		e.width = m.Grid.Width()
	}
	if fitsBuckets(m, o) {
		e.buckets = new(buckets)
	}
	return e, nil
}

func (e *explorer) begin(q *query) {
	e.query = q
	e.forget()
	if e.list = e.usual; e.buckets != nil && (len(q.starts.nodes) == 1 || !e.method.ranksByEstimate) {
		e.list = e.buckets
	}
	e.list.reset(listOwner{e.isOpen, e.drop})
	for start := range q.eachStart {
		e.open(way{node: start}, maze.NoNode)
	}
}

func (e *explorer) closeBest() maze.Node {
	for {
		node := e.list.pop()
		if node == maze.NoNode {
			return node
		}
		// A revised node is in the list twice, and its worse entry comes too late.
		if e.isOpen(node) {
			e.close(node)
			return node
		}
	}
}

// open puts a node on the open list for the first time.
func (e *explorer) open(w way, parent maze.Node) {
	e.set(w, parent)
	e.push(w)
	e.query.open++
	if record := e.query.record; record != nil {
		record.spans[w.node].opened = openedAt(e.query.expanded)
	}
}

// revise gives an open node a cheaper way, if the algorithm allows.
func (e *explorer) revise(w way, parent maze.Node) {
	if !e.method.revises {
		if e.parents != nil && e.parents[w.node] == parent {
			e.set(w, parent) // the same move by a cheaper parallel road
		}
		return
	}
	e.set(w, parent)
	if e.method.ranksByCost {
		e.push(w)
	}
	if record := e.query.record; record != nil {
		record.noteRevision(w.node, e.query.expanded)
	}
}

func (e *explorer) push(w way) {
	var rank cost
	switch m := e.method; {
	case m.ranksByCost && m.ranksByEstimate:
		rank = e.space.sum(w.g, e.query.guide(w.node), e.weight)
	case m.ranksByCost:
		rank = w.g
	case m.ranksByEstimate:
		rank = e.query.guide(w.node)
	}
	e.list.push(entry{rank, w.node})
}

// drop closes a node that will never be expanded.
func (e *explorer) drop(node maze.Node) {
	e.close(node)
	e.query.open--
	e.query.dropped = true
	if record := e.query.record; record != nil {
		record.noteDrop(node, e.query.expanded)
	}
}

func (e *explorer) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	if e.parents != nil {
		return append(path, e.parents[node])
	}
	step := steps[e.wayTo(node).via]
	return append(path, node-maze.Node(step.Y*e.width+step.X))
}
