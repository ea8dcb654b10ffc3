package search

import (
	"math"
	"math/bits"

	"edgewise/engine/maze"
	"edgewise/internal/lists"
	"edgewise/internal/progress"
)

// mostTextbookPlaces is the size up to which a graph is left to [aStar], so that
// one small enough to follow by hand is searched by the code that is meant to be read.
const mostTextbookPlaces = 1000

// roadAStar is A* and Dijkstra tuned for a large graph, and an estimate that never
// has to reopen a node. It knows places by their numbers, in its open list too.
type roadAStar struct {
	roadLayout
	graph   *maze.Graph
	labels  []roadLabel
	parents []number
	written []bool  // for each block of labels; only these need clearing
	scale   float64 // of the straight line, if that is the estimate; or 0

	query      *query
	goals      sortedNodes
	goal       *maze.Point // where the straight line leads, if there is just one; or nil
	prefetched number      // never read; writing it brings a junction into the cache
	open       calendarQueue
}

const labelsToABlock = 64

// A roadLabel holds whether a place is closed, and below that the bits of its g,
// inverted. So 0 means unseen, and one comparison tells whether a way is any use.
type roadLabel uint64

const roadClosed roadLabel = 1 << 63

func roadLabelOf(g float64) roadLabel { return roadLabel(math.Float64bits(g)) ^ (roadClosed - 1) }

func (l roadLabel) g() float64 { return math.Float64frombits(uint64(^l &^ roadClosed)) }

func newRoadAStar(solver *Solver, t progress.Tracker) (*roadAStar, error) {
	layout, err := latestLayout.of(solver.maze.Graph, t, newRoadLayout)
	if err != nil {
		return nil, err
	}
	s := roadAStarOn(solver.maze.Graph, layout, t)
	if solver.estimator.landmarks == nil {
		s.scale = solver.estimator.scale
	}
	return s, t.Err()
}

func roadAStarOn(graph *maze.Graph, layout *roadLayout, t progress.Tracker) *roadAStar {
	const roadsToASpan = 16
	blocks := (graph.Len() + labelsToABlock - 1) / labelsToABlock
	s := &roadAStar{
		roadLayout: *layout, graph: graph, written: make([]bool, blocks),
		labels: allocateMapped[roadLabel](t, blocks*labelsToABlock), parents: allocateMapped[number](t, graph.Len()),
	}
	s.open.bias = biasFor(roadsToASpan * layout.usualCost)
	s.open.overflow.isOpen = func(n maze.Node) bool { return s.labels[n] < roadClosed }
	return s
}

func (s *roadAStar) search(q *query) ([]maze.Node, float64) {
	s.clear()
	s.query, s.goals, s.goal = q, sortedNodes{first: maze.NoNode}, nil
	if goals := q.goals.nodes; goals != nil {
		s.goals = sortNodes(lists.Map(goals, func(goal maze.Node) maze.Node { return maze.Node(s.numbers[goal]) }))
	}
	if len(s.goals.nodes) == 1 && s.scale != 0 {
		s.goal = &s.junctions[s.goals.first].at
	}
	for start := range q.eachStart {
		s.offer(0, s.numbers[start], 0)
	}
	for q.open > 0 && q.poll() {
		if goal := s.expandSome(q); goal != maze.NoNode {
			return q.trace(s, goal)
		}
	}
	return nil, 0
}

func (s *roadAStar) clear() {
	for block, isWritten := range s.written {
		if isWritten {
			clear(s.labels[block*labelsToABlock:][:labelsToABlock])
			s.written[block] = false
		}
	}
	s.open.clear()
}

// expandSome is steps 2 to 5 of [aStar.search], until it is time to poll. It returns
// a goal, or NoNode. It is one function because a call costs a tenth of an expansion.
func (s *roadAStar) expandSome(q *query) maze.Node {
	for range usualPoll {
		var best maze.Node
		if s.open.frontIsBest() {
			best = s.open.take()
			s.open.front = s.open.first()
		} else if best = s.open.popOverflow(); best == maze.NoNode {
			break
		}
		n := number(best)
		l := s.labels[n]
		if l >= roadClosed {
			continue // a revised place has two entries, and its worse one comes too late
		}
		s.labels[n] = l | roadClosed
		if q.record != nil {
			s.noteExpanded(n)
		}
		if q.countExpansion(); s.goals.has(best) {
			return s.places[n]
		}
		j, here := &s.junctions[n], l.g()
		if j.costs[0] < 0 || q.record != nil {
			s.expandPlainly(n)
			continue
		}
		// Comparing all four without a branch is quicker than guessing wrong about a few.
		labels := s.labels
		todo := comparisons(0).
			and(label(labels[j.to[3]]), label(roadLabelOf(here+j.costs[3]))).
			and(label(labels[j.to[2]]), label(roadLabelOf(here+j.costs[2]))).
			and(label(labels[j.to[1]]), label(roadLabelOf(here+j.costs[1]))).
			and(label(labels[j.to[0]]), label(roadLabelOf(here+j.costs[0])))
		for ; todo != 0; todo &= todo - 1 {
			i := bits.TrailingZeros64(uint64(todo)) & 3
			to, f := j.to[i], here+j.costs[i]
			old := s.labels[to]
			if roadLabelOf(f) <= old {
				continue // a parallel road was cheaper
			}
			s.setWay(n, to, roadLabelOf(f))
			q.open += int(bit(old == 0))
			if s.prefetched = s.junctions[to].to[0]; s.goal != nil {
				f += q.weight * (s.scale * straightLine(s.junctions[to].at, *s.goal))
			} else if !q.isBlind {
				f += q.weight * q.h(s.places[to]).float()
			}
			if bucket, rank := s.open.floatBucket(f), cost(math.Float64bits(f)); s.open.canLead(bucket, rank) {
				s.open.lead(bucket, rank, maze.Node(to))
			} else {
				s.open.insert(entry{rank, maze.Node(to)})
			}
		}
	}
	return maze.NoNode
}

func (s *roadAStar) noteExpanded(n number) {
	s.query.record.noteExpanded(s.places[n], fromFloat(s.labels[n].g()), s.query.open)
}

// expandPlainly is for a search that keeps a record, and a place with more roads than its junction holds.
func (s *roadAStar) expandPlainly(n number) {
	for _, arc := range s.graph.From(s.places[n]) {
		s.offer(n, s.numbers[arc.To], s.labels[n].g()+arc.Cost)
	}
}

// offer opens a place by a way, if that is the first or the cheapest.
func (s *roadAStar) offer(from, to number, g float64) {
	q, old := s.query, s.labels[to]
	if roadLabelOf(g) <= old {
		return
	}
	s.setWay(from, to, roadLabelOf(g))
	if q.noteFound(s.places[to], old == 0); !q.isBlind {
		g += q.weight * q.h(s.places[to]).float()
	}
	s.open.push(entry{fromFloat(g), maze.Node(to)})
}

func (s *roadAStar) setWay(from, to number, l roadLabel) {
	s.labels[to] = l
	s.parents[to] = from
	s.written[to/labelsToABlock] = true
}

func (s *roadAStar) costOf(node maze.Node) cost { return fromFloat(s.labels[s.numbers[node]].g()) }

func (s *roadAStar) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	return append(path, s.places[s.parents[s.numbers[node]]])
}
