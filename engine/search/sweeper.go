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
	current *lane  // the queue last taken from
	ticket  ticket // of the node just closed
	slot    slot   // likewise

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

// canSweep reports whether a move adds to f one of only laneCount amounts, none
// negative, provided that there is one start and one goal to measure to.
func canSweep(m maze.Maze, o Options, s *gridSpace) bool {
	return (o.Algorithm == AStar || o.Algorithm == Dijkstra) && o.Weight == 1 &&
		s.tolls == nil && !s.climbs && o.Estimate != Euclidean && !o.Estimate.overestimates(m)
}

func newSweeper(m maze.Maze, grid *gridSpace) *sweeper {
	s := &sweeper{grid: grid, moves: grid.moves, width: uint32(m.Grid.Width())}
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
	return s
}

const bearings = 3 * 3 * 5

// bearing classes an offset from the goal by all that decides how a move changes
// the estimate: the signs of dx and dy, and which is longer by 0, 1 or more.
func bearing(dx, dy int) uint8 {
	lead := abs(dx) - abs(dy)
	return (bit(dx > 0)+bit(dx >= 0))*15 + (bit(dy > 0)+bit(dy >= 0))*5 +
		bit(lead > 1) + bit(lead > 0) + bit(lead >= 0) + bit(lead >= -1)
}

func (s *sweeper) begin(q *query) {
	s.forget(len(s.moves))
	s.open.reset()
	s.query, s.goal, s.current, s.spans = q, s.grid.grid.Cell(q.goals.first), &s.open[1], nil
	if q.record != nil {
		s.spans = q.record.spans
	}
	for _, start := range q.starts.nodes {
		s.slots[start] = s.ceiling
		if s.open[0].push(ticket{q.guide(start), start, s.moves[start]}) {
			s.open[0].makeRoom(s.isOpen)
		}
		if s.spans != nil {
			s.spans[start].opened = openedAt(0)
		}
	}
	q.open = len(q.starts.nodes)
}

func (s *sweeper) isOpen(t ticket) bool { return s.slots[t.node]&slotClosed == 0 }

func (s *sweeper) closeBest() maze.Node {
	if ties := &s.open[0]; ties.tail > 0 {
		ties.tail--
		return s.close(&ties.tickets[ties.tail])
	}
	for l := s.current; ; {
		if l.head == l.tail || l.tickets[l.head].f != s.ticket.f {
			if l = s.open.best(); l == nil {
				return maze.NoNode
			}
			s.current = l
		}
		t := &l.tickets[l.head]
		l.head++
		// A revised node has two tickets, and its worse one comes too late.
		if s.slots[t.node]&slotClosed == 0 {
			return s.close(t)
		}
		s.ticket.f = t.f
	}
}

func (s *sweeper) close(t *ticket) maze.Node {
	slot := &s.slots[t.node]
	s.ticket, s.slot = *t, *slot&^slotFlags
	*slot |= slotClosed
	return t.node
}

func (s *sweeper) expand(node maze.Node) {
	x, y := int(uint32(node)%s.width), int(uint32(node)/s.width)
	strides := &s.strides[bearing(x-s.goal.X, y-s.goal.Y)]
	for todo := s.ticket.todo; todo != 0; todo = todo.rest() {
		d := todo.first()
		stride := &strides[d]
		to, offer := node+stride.offset, s.slot-stride.fall
		old := s.slots[to]
		if offer <= old {
			continue
		}
		s.slots[to] = offer | slot(d)
		s.query.open += int(bit(old < s.floor))
		if s.spans != nil {
			s.spans[to].opened = max(s.spans[to].opened, openedAt(s.query.expanded))
		}
		if stride.lane.push(ticket{s.ticket.f + stride.rise, to, s.moves[to] & onward[s.moves[node]][d]}) {
			stride.lane.makeRoom(s.isOpen)
		}
	}
}

// onward holds, for a cell's legal moves and the one taken, the moves worth
// trying next. The rest lead back to that cell or to where it could go itself,
// and one move always costs less than two.
var onward = func() (table [256][8]moveSet) {
	for taken, first := range steps {
		for next, second := range steps {
			both := first.Add(second)
			direct := slices.Index(steps[:], both)
			for moves := range table {
				if both != (maze.Cell{}) && (direct < 0 || !moveSet(moves).has(direction(direct))) {
					table[moves][taken] |= 1 << next
				}
			}
		}
	}
	return table
}()

func (s *sweeper) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	return append(path, node-s.grid.offsets[s.slots[node]&slotVia])
}
