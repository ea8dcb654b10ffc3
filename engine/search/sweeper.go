package search

import (
	"slices"

	"edgewise/engine/maze"
)

// A sweeper is the fast frontier for A* and Dijkstra on a grid whose cells all
// cost the same. It follows the same rules as an explorer, but never works out
// an estimate: it looks up what each move adds to f.
type sweeper struct {
	ledger
	open    lanes
	current *lane // the queue last taken from
	f       cost  // of the node just closed

	grid    *gridSpace
	moves   []moveSet
	strides [bearings][8]stride
	width   uint32
	goal    maze.Cell
	query   *query
	spans   []span // of the record, if there is one
}

// A stride is the effect of a move, from some bearing to the goal.
type stride struct {
	fall   slot // what it takes from a slot: its cost
	rise   cost // what it adds to f
	lane   *lane
	offset maze.Node
}

// canSweep reports whether all starts have the same f, and a move adds to it one
// of only laneCount amounts, none negative.
func canSweep(m maze.Maze, o Options, s *gridSpace, starts, goals int) bool {
	plainAStar := o.Algorithm == AStar && o.Weight == 1 && starts <= 1 && goals <= 1 &&
		!s.climbs && o.Estimate != Euclidean && !o.Estimate.overestimates(m)
	return s.tolls == nil && (plainAStar || o.Algorithm == Dijkstra)
}

func newSweeper(m maze.Maze, grid *gridSpace, w watch) (*sweeper, error) {
	ledger, err := newLedger(m.Len(), w)
	if err != nil {
		return nil, err
	}
	s := &sweeper{ledger: ledger, grid: grid, moves: grid.moves, width: uint32(m.Grid.Width())}
	h := func(at maze.Cell) cost {
		if grid.distance == nil {
			return 0
		}
		return grid.distance(abs(at.X), abs(at.Y))
	}
	// Every bearing occurs within three cells of the goal.
	rises := []cost{0}
	for i := range 7 * 7 {
		at := maze.Cell{X: i%7 - 3, Y: i/7 - 3}
		for d := range direction(max(m.Moves, maze.FourMoves)) {
			rise := d.cost() + h(at.Add(steps[d])) - h(at)
			if !slices.Contains(rises, rise) {
				rises = append(rises, rise)
			}
			lane := &s.open[slices.Index(rises, rise)]
			s.strides[bearing(at.X, at.Y)][d] = stride{slot(d.cost()) * slotUnit, rise, lane, grid.offsets[d]}
		}
	}
	return s, nil
}

const bearings = 3 * 3 * 5

// bearing classes an offset from the goal by all that decides how a move changes
// the estimate: the signs of dx and dy, and which is longer by 0, 1 or more.
func bearing(dx, dy int) uint8 {
	lead := abs(dx) - abs(dy)
	across, down := bit(dx > 0)+bit(dx >= 0), bit(dy > 0)+bit(dy >= 0)
	return (across*3+down)*5 + bit(lead > 1) + bit(lead > 0) + bit(lead >= 0) + bit(lead >= -1)
}

func (s *sweeper) begin(q *query) {
	s.forget()
	s.open.reset()
	s.query, s.goal, s.current, s.spans = q, s.grid.grid.Cell(q.goals.first), &s.open[1], nil
	if q.record != nil {
		s.spans = q.record.spans
	}
	s.f = q.guide(q.starts.first)
	for start := range q.eachStart {
		s.slots[start] = s.ceiling
		if s.open[0].push(entry{s.f, start}) {
			s.open[0].makeRoom(s.isOpen)
		}
		if s.spans != nil {
			s.spans[start].opened = openedAt(0)
		}
	}
	q.open = len(q.starts.nodes)
}

func (s *sweeper) closeBest() maze.Node {
	if ties := &s.open[0]; ties.tail > 0 {
		ties.tail--
		node := ties.entries[ties.tail].node
		s.slots[node] |= slotClosed
		return node
	}
	for l := s.current; ; {
		if l.front != s.f {
			if l = s.open.best(); l == nil {
				return maze.NoNode
			}
			s.current, s.f = l, l.front
		}
		node := l.take()
		// A revised node has two entries, and its worse one comes too late.
		if slot := &s.slots[node]; *slot&slotClosed == 0 {
			*slot |= slotClosed
			return node
		}
	}
}

func (s *sweeper) expand(node maze.Node) {
	x, y := int(uint32(node)%s.width), int(uint32(node)/s.width)
	strides := &s.strides[bearing(x-s.goal.X, y-s.goal.Y)]
	here, todo := s.slots[node], s.moves[node]
	// Skip the moves that cannot help: in a corridor, just the one back.
	if todo&diagonalMoves != 0 {
		todo &= s.improvable(int(node), int(s.width))
	} else if here < s.ceiling {
		s.warm(int(node), int(s.width))
		todo &^= 1 << direction(here&slotVia).opposite()
	}
	for here &^= slotFlags; todo != 0; todo = todo.rest() {
		d := todo.first()
		stride := &strides[d]
		to, offer := node+stride.offset, here-stride.fall
		old := s.slots[to]
		if offer <= old {
			continue
		}
		s.slots[to] = offer | slot(d)
		s.query.open += int(bit(old < s.floor))
		if s.spans != nil && old < s.floor {
			s.spans[to].opened = openedAt(s.query.expanded)
		}
		if stride.lane.push(entry{s.f + stride.rise, to}) {
			stride.lane.makeRoom(s.isOpen)
		}
	}
}

func (s *sweeper) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	return append(path, node-s.grid.offsets[s.slots[node]&slotVia])
}
