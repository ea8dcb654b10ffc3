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

	rises  [16][4]int8 // what each move adds to the Manhattan estimate, by nearingMoves
	climbs bool

	query      *query
	goal       maze.Cell
	f          uint                // of the node just closed
	plainBelow uint64              // see needsPlainExpansion
	buckets    [bucketCount]bucket // used in a circle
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
		space: *solver.space, labels: allocateMapped[shortLabel](t, solver.maze.Len()),
		climbs: solver.estimator.climbs,
	}
	for nearing := range s.rises {
		for d := range direction(4) {
			if s.rises[nearing][d] = int8(solver.estimator.scale); moveSet(nearing).has(d) {
				s.rises[nearing][d] *= -1
			}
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
	s.query, s.goal, s.f = q, s.cell(q.goals.first), uint(q.h(start)/straightCost)
	switch {
	case q.record != nil:
		s.plainBelow = math.MaxUint64
	case !s.climbs:
		s.plainBelow = 0
	default:
		s.plainBelow = uint64(s.zero) + uint64(maze.MaxHeight+2)*uint64(shortUnit)
	}
	s.reach(uint(start), s.zero+s.price(uint(start))*shortUnit, s.f)
	for q.open > 0 && q.poll() {
		if s.expandSome(q) {
			return q.trace(s, q.goals.first)
		}
	}
	return nil, 0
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

// expandSome is steps 2 to 5 of [aStar.search], until it is time to poll. It reports
// whether it came to the goal. It is one function because a call costs a tenth of an expansion.
func (s *bucketAStar) expandSome(q *query) bool {
	for q.untilPoll = usualPoll; q.untilPoll > 0; q.untilPoll-- {
		best := &s.buckets[s.f%bucketCount]
		if best.count == 0 {
			if s.f++; q.open == 0 {
				break
			}
			continue
		}
		best.count--
		n, labels := uint(uint32(best.nodes[best.count])), s.labels
		here := labels[n]
		if here&shortClosed != 0 {
			continue // a revised cell has two entries, and its worse one comes too late
		}
		labels[n] = here | shortClosed
		offer := here&^shortFlags - s.price(n)*shortUnit
		above, below, cells := n-uint(s.width), n+uint(s.width), uint(len(labels))
		if above >= cells || below >= cells || s.needsPlainExpansion(offer) || maze.Node(n) == q.goals.first {
			if s.expandPlainly(maze.Node(n), offer) {
				return true
			}
			continue
		}
		q.countExpansion()
		// Comparing all four without a branch is quicker than guessing wrong about a few.
		todo := uint(s.moves[n]) & uint(comparisons(0).
			and(label(labels[n-1]), label(offer)).and(label(labels[below]), label(offer)).
			and(label(labels[n+1]), label(offer)).and(label(labels[above]), label(offer)))
		if todo == 0 {
			continue
		}
		at := s.cell(maze.Node(n))
		rises := &s.rises[nearingMoves(at.X-s.goal.X, at.Y-s.goal.Y)]
		for ; todo != 0; todo &= todo - 1 {
			d := bits.TrailingZeros(todo) & 3
			to := n + uint(s.offsets[d])
			q.open += int(bit(labels[to] < s.least))
			labels[to] = offer | shortLabel(d)
			f := s.f + uint(s.price(to)) + uint(rises[d])
			if b := &s.buckets[f%bucketCount]; b.push(maze.Node(to)) {
				s.makeRoom(b)
			}
		}
	}
	return false
}

// needsPlainExpansion is true throughout a search that keeps a record, and wherever
// f − g is so little that the height still to climb may be a neighbour's estimate.
func (s *bucketAStar) needsPlainExpansion(offer shortLabel) bool {
	return uint64(offer)+uint64(s.f)*uint64(shortUnit) < s.plainBelow
}

// expandPlainly takes no short cuts. It reports whether the cell is the goal.
func (s *bucketAStar) expandPlainly(node maze.Node, offer shortLabel) bool {
	q := s.query
	if q.record != nil {
		q.record.noteExpanded(node, s.costOf(node), q.open)
	}
	if q.countExpansion(); node == q.goals.first {
		return true
	}
	for moves := s.moves[node]; moves != 0; moves = moves.rest() {
		d := moves.first()
		if to := node + s.offsets[d]; offer > s.labels[to] {
			g := (s.zero-offer)/shortUnit + s.price(uint(to))
			s.reach(uint(to), offer|shortLabel(d), uint(g)+uint(q.h(to)/straightCost))
		}
	}
	return false
}

// reach gives a cell its first way, or a cheaper one.
func (s *bucketAStar) reach(cell uint, l shortLabel, f uint) {
	s.query.noteFound(maze.Node(cell), s.labels[cell] < s.least)
	s.labels[cell] = l
	if b := &s.buckets[f%bucketCount]; b.push(maze.Node(cell)) {
		s.makeRoom(b)
	}
}

// push adds a node, and reports whether the bucket now needs makeRoom.
func (b *bucket) push(node maze.Node) (full bool) {
	count := b.count
	b.nodes[count], b.count = node, count+1
	return count+1 == len(b.nodes)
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

func (s *bucketAStar) price(cell uint) shortLabel {
	if cell < uint(len(s.cellCosts)) {
		return shortLabel(s.cellCosts[cell])
	}
	return 1
}

func (s *bucketAStar) costOf(node maze.Node) cost {
	return cost((s.zero-s.labels[node]&^shortFlags+s.price(uint(node))*shortUnit)/shortUnit) * straightCost
}

func (s *bucketAStar) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	return append(path, node-s.offsets[s.labels[node]&shortVia])
}
