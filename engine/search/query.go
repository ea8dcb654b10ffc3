package search

import (
	"context"
	"slices"

	"edgewise/engine"
	"edgewise/engine/maze"
)

// pollEvery is how many small steps of work pass between looks at the context:
// a few milliseconds' worth at most.
const pollEvery = 1 << 12

// The stages that are reported.
const (
	preparing = "Preparing"
	searching = "Searching"
	tracing   = "Tracing the path"
)

// A watch connects slow work to whoever waits for it.
type watch struct {
	ctx    context.Context
	report func(engine.Progress)
}

// poll reports progress, and returns an error if the work should stop.
func (w watch) poll(stage string, done, total int) error {
	if w.report != nil {
		w.report(engine.Progress{Stage: stage, Done: int64(done), Total: int64(total)})
	}
	return w.ctx.Err()
}

// inStretches does some work on many items, and polls between stretches of them.
func (w watch) inStretches(stage string, items int, work func(from, to int)) error {
	const stretch = 16 * pollEvery
	for from := 0; from < items; from += stretch {
		if err := w.poll(stage, from, items); err != nil {
			return err
		}
		work(from, min(from+stretch, items))
	}
	return nil
}

// A nodeSet is a sorted list of distinct nodes that is never empty.
type nodeSet struct {
	nodes []maze.Node
	first maze.Node
	span  uint32
}

func newNodeSet(nodes []maze.Node) nodeSet {
	nodes = slices.Clone(nodes)
	slices.Sort(nodes)
	nodes = slices.Compact(nodes)
	return nodeSet{nodes, nodes[0], uint32(nodes[len(nodes)-1] - nodes[0])}
}

// has settles nearly every call with its first comparison, which inlines.
func (s *nodeSet) has(node maze.Node) bool { return uint32(node-s.first) <= s.span && s.find(node) }

//go:noinline
func (s *nodeSet) find(node maze.Node) bool {
	_, found := slices.BinarySearch(s.nodes, node)
	return found
}

// A query is one search in progress: its ends, and the counts it keeps.
type query struct {
	watch
	starts, goals nodeSet
	guide         guide
	nodes         int // in the maze
	patience      int // expansions between polls

	expanded, open, largestOpen int
	dropped                     bool
	record                      *Record // nil if not wanted
}

func (s *Solver) newQuery(starts, goals []maze.Node, w watch) (q *query, err error) {
	q = &query{watch: w, starts: newNodeSet(starts), goals: newNodeSet(goals), nodes: s.maze.Len(), patience: pollEvery}
	q.guide = s.space.guide(q.goals.nodes)
	if s.options.method().jumps {
		// One jump may cross the whole map.
		q.patience = max(1, min(pollEvery, 1<<19/max(s.maze.Grid.Width(), s.maze.Grid.Height())))
	}
	if s.options.Record {
		q.record, err = newRecord(s, q.guide, w)
	}
	return q, err
}

// eachStart yields the starts, which may be millions, until the query is cancelled.
func (q *query) eachStart(yield func(maze.Node) bool) {
	for i, start := range q.starts.nodes {
		if i%pollEvery == 0 && q.ctx.Err() != nil || !yield(start) {
			return
		}
	}
}

// endStep notes the moment after a node is expanded, or before the first is.
func (q *query) endStep(f frontier, node maze.Node) {
	q.largestOpen = max(q.largestOpen, q.open)
	if q.record != nil {
		q.recordStep(f, node)
	}
}

func (q *query) recordStep(f frontier, node maze.Node) {
	var g cost
	if node != maze.NoNode {
		g = f.costOf(node)
		q.record.spans[node].left = leftAt(q.expanded, Closed)
	}
	q.record.moments.add(moment{node, int32(q.open), g})
}

// trace returns the path to a goal, by following parents back to a start.
func (q *query) trace(f frontier, goal maze.Node, likelyLength int) ([]maze.Node, error) {
	path := append(make([]maze.Node, 0, likelyLength), goal)
	for i := 1; !q.starts.has(path[len(path)-1]); i++ {
		if i%pollEvery == 0 {
			if err := q.poll(tracing, len(path), 0); err != nil {
				return nil, err
			}
		}
		path = f.stepBack(withRoom(path), path[len(path)-1])
	}
	slices.Reverse(path)
	return path, nil
}
