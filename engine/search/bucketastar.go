package search

import (
	"math"
	"math/bits"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// bucketCount is more than one move can add to f, which is most when it drops
// down the whole of a height map.
const bucketCount = 32

// bucketAStar is A* and Dijkstra tuned for height maps and digit costs with four
// moves. There every f is a whole number, so the open list is a stack for each
// (Dial's buckets), and a move changes the Manhattan estimate by one step.
type bucketAStar struct {
	space
	labels      []shortLabel
	zero, least shortLabel // as in a labelTable

	tiles  []maze.Tile
	prices [256]uint8 // of entering each tile
	scale  uint       // of the estimate
	climbs bool

	query   *query
	spans   []span // of the record, if there is one
	goal    maze.Cell
	f       uint // of the node just closed
	summit  uint64
	buckets [bucketCount]bucket // used in a circle
}

// A shortLabel is a label in half the room. Its cost is that of the way up to the
// cell, without the cell's own, so one offer serves for all four neighbours.
type shortLabel uint32

const (
	shortVia    shortLabel = 0b011
	shortClosed shortLabel = 0b100
	shortFlags             = shortVia | shortClosed
	shortUnit              = shortFlags + 1
)

// A bucket is a stack that always has room for one more node.
type bucket struct {
	nodes []maze.Node
	count int
}

func (s *Solver) fitsBucketAStar(starts, goals int) bool {
	o := s.options
	return !hasDiagonals(s.maze) && o.Weight == 1 && o.Estimate != Octile && o.Estimate != Euclidean &&
		starts <= 1 && goals <= 1 && s.space.shortRoom() < math.MaxUint32-uint64(shortUnit<<4)
}

// shortRoom returns how much of the range of short labels one query may need.
func (s *space) shortRoom() uint64 {
	return uint64(len(s.moves)+2) * uint64(s.dearestCell()) * uint64(shortUnit)
}

func newBucketAStar(solver *Solver, t progress.Tracker) (*bucketAStar, error) {
	s := &bucketAStar{
		space: *solver.space, labels: allocateLabels[shortLabel](t, solver.maze.Len()), tiles: solver.maze.Grid.Tiles(),
		scale: uint(solver.estimator.scale), climbs: solver.estimator.climbs,
	}
	for tile := range s.prices {
		if s.prices[tile] = 1; s.cellCosts != nil {
			s.prices[tile] = uint8(tile)
		}
	}
	const size = 64
	room := make([]maze.Node, bucketCount*size)
	for i := range s.buckets {
		s.buckets[i].nodes = room[i*size:][:size:size]
	}
	return s, t.Err()
}

func (s *bucketAStar) search(q *query) ([]maze.Node, float64) {
	s.clear()
	start := q.starts.first
	s.query, s.spans, s.goal, s.f = q, q.spans(), s.cell(q.goals.first), uint(q.h(start)/straightCost)
	if s.climbs {
		s.summit = uint64(s.zero) + uint64(maze.MaxHeight+2)*uint64(shortUnit)
	}
	s.reach(uint(start), s.zero+s.price(uint(start))*shortUnit, s.f)
	return q.run(s)
}

func (s *bucketAStar) clear() {
	for i := range s.buckets {
		s.buckets[i].count = 0
	}
	// A start's label is above zero, as its own cost is not paid.
	const headroom = shortLabel(maze.MaxCost+1) * shortUnit
	room := shortLabel(s.shortRoom())
	if s.zero > math.MaxUint32-room-headroom {
		clear(s.labels)
		s.zero = 0
	}
	s.least = s.zero + s.dearestCell()*shortUnit + shortUnit
	s.zero += room
}

func (s *bucketAStar) closeBest() maze.Node {
	for {
		b := &s.buckets[s.f%bucketCount]
		if b.count == 0 {
			if s.query.open == 0 {
				return maze.NoNode
			}
			s.f++
			continue
		}
		b.count--
		node := b.nodes[b.count]
		// A revised node has two entries, and its worse one comes too late.
		if label := &s.labels[node]; *label&shortClosed == 0 {
			*label |= shortClosed
			return node
		}
	}
}

func (s *bucketAStar) expand(node maze.Node) {
	n, labels := uint(node), s.labels
	above, below, cells := n-uint(s.width), n+uint(s.width), uint(len(labels))
	offer := labels[n]&^shortFlags - s.price(n)*shortUnit
	if above >= cells || below >= cells || s.isNearSummit(offer) {
		s.expandByEstimate(node, offer)
		return
	}
	todo := uint(s.moves[n]) & uint(comparisons(0).
		and(label(labels[n-1]), label(offer)).and(label(labels[below]), label(offer)).
		and(label(labels[n+1]), label(offer)).and(label(labels[above]), label(offer)))
	if todo == 0 {
		return
	}
	at := s.cell(node)
	dx, dy := at.X-s.goal.X, at.Y-s.goal.Y
	nearness := [4]int{north: dy - 1, east: ^dx, south: ^dy, west: dx - 1} // negative for a move away from the goal
	for ; todo != 0; todo &= todo - 1 {
		d := bits.TrailingZeros(todo) & 3
		to := n + uint(s.offsets[d])
		s.reach(to, offer|shortLabel(d), s.f+uint(s.price(to))-s.scale+2*s.scale&uint(nearness[d]>>63))
	}
}

// isNearSummit reports whether the height still to climb may decide the estimate of
// a neighbour: that is, whether f − g is no more than one step above any climb.
func (s *bucketAStar) isNearSummit(offer shortLabel) bool {
	return uint64(offer)+uint64(s.f)*uint64(shortUnit) < s.summit
}

// expandByEstimate is expand for the few cells where its short cuts fail.
func (s *bucketAStar) expandByEstimate(node maze.Node, offer shortLabel) {
	for moves := s.moves[node]; moves != 0; moves = moves.rest() {
		d := moves.first()
		if to := node + s.offsets[d]; offer > s.labels[to] {
			g := (s.zero-offer)/shortUnit + s.price(uint(to))
			s.reach(uint(to), offer|shortLabel(d), uint(g)+uint(s.query.h(to)/straightCost))
		}
	}
}

// reach gives a cell its first way, or a cheaper one.
func (s *bucketAStar) reach(cell uint, l shortLabel, f uint) {
	first := s.labels[cell] < s.least
	s.labels[cell] = l
	s.query.open += int(bit(first))
	if s.spans != nil && first {
		s.spans[cell].opened = openedAt(s.query.expanded)
	}
	b := &s.buckets[f%bucketCount]
	b.nodes[b.count] = maze.Node(cell)
	if b.count++; b.count == len(b.nodes) {
		s.makeRoom(b)
	}
}

// makeRoom discards the nodes since closed by a cheaper way, which are often most
// of a full bucket, and grows it if that frees too little.
func (s *bucketAStar) makeRoom(b *bucket) {
	open := slices.DeleteFunc(b.nodes, func(node maze.Node) bool { return s.labels[node]&shortClosed != 0 })
	if b.count = len(open); b.count > len(b.nodes)/2 {
		b.nodes = make([]maze.Node, 2*len(b.nodes))
		copy(b.nodes, open)
	}
}

func (s *bucketAStar) price(cell uint) shortLabel { return shortLabel(s.prices[s.tiles[cell]]) }

func (s *bucketAStar) costOf(node maze.Node) cost {
	return cost((s.zero-s.labels[node]&^shortFlags+s.price(uint(node))*shortUnit)/shortUnit) * straightCost
}

func (s *bucketAStar) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	return append(path, node-s.offsets[s.labels[node]&shortVia])
}
