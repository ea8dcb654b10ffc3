package search

import (
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// The stages that are reported.
const (
	preparing = "Preparing"
	searching = "Searching"
	tracing   = "Tracing the path"
)

// A query is one search in progress: the question, and the counts it keeps.
type query struct {
	space         *space
	starts, goals sortedNodes
	h             heuristic
	isBlind       bool        // the estimate of the options is 0 everywhere
	weight        float64     // of h
	reopens       bool        // whether a closed node may be opened again
	arcs          [8]maze.Arc // room for a cell's neighbours

	expanded, open, largestOpen int
	reopeningsLeft              int // 0 if there is no limit
	dropped                     bool
	record                      *Record // nil if not wanted

	tracker              progress.Tracker
	stage                string
	nodes                int   // in the maze
	pollEvery, untilPoll int   // in small steps of work
	err                  error // why the search must stop
}

// running reports whether the search may go on, and now and then its progress.
func (q *query) running() bool {
	if q.untilPoll--; q.untilPoll > 0 {
		return true
	}
	return q.poll()
}

func (q *query) poll() bool {
	if q.err == nil {
		q.err = q.tracker.Report(q.stage, min(q.expanded, q.nodes), q.nodes)
	}
	q.untilPoll = q.pollEvery * int(bit(q.err == nil))
	return q.err == nil
}

// eachStart yields the starts, which may be millions, until the search must stop.
func (q *query) eachStart(yield func(maze.Node) bool) {
	for _, start := range q.starts.nodes {
		if !q.running() || !yield(start) {
			return
		}
	}
}

// noteFound notes the first way to a node, or a cheaper way to one that is open.
func (q *query) noteFound(node maze.Node, first bool) {
	q.open += int(bit(first))
	if q.record != nil {
		q.record.noteFound(node, first)
	}
}

// noteExpanded notes that a node has left the open list, with a cost that is a float.
func (q *query) noteExpanded(node maze.Node, g float64) {
	if q.record != nil {
		q.record.noteExpanded(node, fromFloat(g), q.open)
	}
	q.countExpansion()
}

func (q *query) countExpansion() {
	q.largestOpen = max(q.largestOpen, q.open)
	q.open--
	q.expanded++
}

// noteDropped notes that a node has left the open list unexpanded.
func (q *query) noteDropped(node maze.Node) {
	q.largestOpen = max(q.largestOpen, q.open)
	q.open--
	q.dropped = true
	if q.record != nil {
		q.record.spans[node].left = leftAt(q.expanded, Dropped)
	}
}

// reopen decides whether a cheaper way to a closed node opens it again, and notes
// it if so. Only a caller's estimate or the places' own needs that: ours are
// consistent, or give up the shortest path for speed. Equal sums that round
// differently do not count.
func (q *query) reopen(node maze.Node, g, closedAt float64) bool {
	if !q.reopens || g >= closedAt*(1-1e-12) {
		return false
	}
	if q.reopeningsLeft--; q.reopeningsLeft == 0 {
		q.err, q.untilPoll = errReopensTooOften, 0
	}
	q.open++
	if q.record != nil {
		q.record.noteReopened(node)
	}
	return true
}

// A frontier holds the open and closed nodes of a tuned search.
type frontier interface {
	// closeBest closes the best open node and returns it, or NoNode.
	closeBest() maze.Node
	// expand opens the neighbours of the node just closed, or finds them a
	// cheaper way if they are open already.
	expand(node maze.Node)
	searchTree
}

// A searchTree holds the ways that a tuned search has found.
type searchTree interface {
	// costOf returns the cost of the way found to a node: its g.
	costOf(node maze.Node) cost
	// stepBack appends the nodes on the way back to a node's parent, and that.
	stepBack(path []maze.Node, node maze.Node) []maze.Node
}

// run is steps 2 to 5 of [aStar.search], for a frontier whose starts are open.
func (q *query) run(f frontier) (path []maze.Node, length float64) {
	for q.poll() {
		for range q.pollEvery {
			node := f.closeBest()
			if node == maze.NoNode {
				return nil, 0
			}
			if q.record != nil {
				q.record.noteExpanded(node, f.costOf(node), q.open)
			}
			q.countExpansion()
			if q.goals.has(node) {
				return q.trace(f, node)
			}
			f.expand(node)
		}
	}
	return nil, 0
}

// trace returns the path to a goal, by following parents back to a start.
func (q *query) trace(f searchTree, goal maze.Node) (path []maze.Node, length float64) {
	q.stage, length = tracing, q.space.value(f.costOf(goal))
	if q.space.exact && q.space.cellCosts == nil { // no move costs less than 1
		path = make([]maze.Node, 0, int(length)+1)
	}
	for path = append(path, goal); !q.starts.has(path[len(path)-1]) && q.running(); {
		path = f.stepBack(withRoom(path), path[len(path)-1])
	}
	slices.Reverse(path)
	return path, length
}

// lengthOf adds up the moves of a path.
func (q *query) lengthOf(path []maze.Node) float64 {
	var g cost
	for i := 1; i < len(path) && q.running(); i++ {
		g = q.space.extend(g, path[i-1], path[i])
	}
	return q.space.value(g)
}

// sortedNodes is a list of distinct nodes that is never empty.
type sortedNodes struct {
	nodes []maze.Node
	first maze.Node
	span  uint32
}

func sortNodes(nodes []maze.Node) sortedNodes {
	nodes = slices.Clone(nodes)
	slices.Sort(nodes)
	nodes = slices.Compact(nodes)
	return sortedNodes{nodes, nodes[0], uint32(nodes[len(nodes)-1] - nodes[0])}
}

// has settles nearly every call with its first comparison, which inlines.
func (s *sortedNodes) has(node maze.Node) bool { return uint32(node-s.first) <= s.span && s.find(node) }

//go:noinline
func (s *sortedNodes) find(node maze.Node) bool {
	_, found := slices.BinarySearch(s.nodes, node)
	return found
}
