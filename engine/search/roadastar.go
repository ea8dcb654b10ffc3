package search

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// mostTextbookPlaces is the size up to which a graph is left to [aStar], so that
// one small enough to follow by hand is searched by the code that is meant to be read.
const mostTextbookPlaces = 1000

// roadAStar is A* and Dijkstra tuned for a large graph, and an estimate that never
// has to reopen a node.
type roadAStar struct {
	graph   *maze.Graph
	labels  []roadLabel
	parents []maze.Node
	written []bool // for each block of labels; only these need clearing
	open    *calendarQueue
	query   *query
}

const labelsToABlock = 64

// A roadLabel holds whether a place is closed, and below that the bits of its g,
// inverted. So 0 means unseen, and one comparison tells whether a way is any use.
type roadLabel uint64

const roadClosed roadLabel = 1 << 63

func labelOf(g float64) roadLabel { return roadLabel(fromFloat(g)) ^ (roadClosed - 1) }

func (l roadLabel) g() cost { return cost(^l &^ roadClosed) }

func newRoadAStar(s *Solver, t progress.Tracker) (*roadAStar, error) {
	return roadAStarOn(s.maze.Graph, t), t.Err()
}

func roadAStarOn(graph *maze.Graph, t progress.Tracker) *roadAStar {
	const roadsToASpan = 16
	blocks := (graph.Len() + labelsToABlock - 1) / labelsToABlock
	s := &roadAStar{
		graph: graph, labels: allocate[roadLabel](t, blocks*labelsToABlock), parents: allocate[maze.Node](t, graph.Len()),
		written: make([]bool, blocks),
	}
	s.open = floatCalendar(roadsToASpan*usualCost(graph), s.isOpen)
	return s
}

// usualCost returns the median cost of a sample of the roads that are not free.
func usualCost(graph *maze.Graph) float64 {
	const samples, scatter = 31, 2654435761
	arcs, costs := graph.Arcs(), make([]float64, 0, samples)
	for i := range uint64(min(samples, len(arcs))) {
		if cost := arcs[i*scatter%uint64(len(arcs))].Cost; cost > 0 {
			costs = append(costs, cost)
		}
	}
	if len(costs) == 0 {
		return 1
	}
	slices.Sort(costs)
	return costs[len(costs)/2]
}

func (s *roadAStar) search(q *query) ([]maze.Node, float64) {
	for block, isWritten := range s.written {
		if isWritten {
			clear(s.labels[block*labelsToABlock:][:labelsToABlock])
			s.written[block] = false
		}
	}
	s.open.clear()
	s.query = q
	for start := range q.eachStart {
		s.offer(maze.NoNode, start, 0)
	}
	return q.run(s)
}

// flood finds the cost from the nearest of some sources to every place.
func (s *roadAStar) flood(ctx context.Context, sources ...maze.Node) error {
	q := &query{
		starts: sortNodes(sources), goals: sortedNodes{first: maze.NoNode}, isBlind: true,
		tracker: progress.Silent(ctx), pollEvery: usualPoll,
	}
	s.search(q)
	return q.err
}

// costTo returns the cost that a flood found, or +Inf.
func (s *roadAStar) costTo(node maze.Node) float64 {
	if s.labels[node] == 0 {
		return math.Inf(1)
	}
	return s.costOf(node).float()
}

func (s *roadAStar) closeBest() maze.Node {
	for {
		node := s.open.pop()
		if node == maze.NoNode {
			return node
		}
		// A revised node has two entries, and its worse one comes too late.
		if label := &s.labels[node]; *label&roadClosed == 0 {
			*label |= roadClosed
			return node
		}
	}
}

func (s *roadAStar) expand(node maze.Node) {
	labels, arcs := s.labels, s.graph.From(node)
	here := labels[node].g().float()
	for ; len(arcs) > 64; arcs = arcs[1:] {
		s.offer(node, arcs[0].To, here+arcs[0].Cost)
	}
	// Comparing them all without a branch is quicker than guessing wrong about a few.
	var todo comparisons
	for i := len(arcs) - 1; i >= 0; i-- {
		todo = todo.and(label(labels[arcs[i].To]), label(labelOf(here+arcs[i].Cost)))
	}
	for ; todo != 0; todo &= todo - 1 {
		arc := &arcs[bits.TrailingZeros64(uint64(todo))]
		s.offer(node, arc.To, here+arc.Cost)
	}
}

// offer gives a place a way, if it is the first or the cheapest.
func (s *roadAStar) offer(from, to maze.Node, g float64) {
	q, old := s.query, s.labels[to]
	if labelOf(g) <= old {
		return
	}
	s.labels[to], s.parents[to], s.written[uint32(to)/labelsToABlock] = labelOf(g), from, true
	if q.open += int(bit(old == 0)); q.record != nil {
		q.record.noteFound(to, old == 0)
	}
	if !q.isBlind {
		g += q.weight * q.h(to).float()
	}
	s.open.push(entry{fromFloat(g), to})
}

func (s *roadAStar) isOpen(node maze.Node) bool { return s.labels[node]&roadClosed == 0 }

func (s *roadAStar) costOf(node maze.Node) cost { return s.labels[node].g() }

func (s *roadAStar) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	return append(path, s.parents[node])
}
