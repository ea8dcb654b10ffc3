package search

import (
	"iter"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/lists"
)

// OpenLists yields the whole open list, best first, at a step and at each one
// after it. The first list reads the whole record; each of the others takes only
// the time to sort it.
func (r *Record) OpenLists(from int) iter.Seq[[]Visit] {
	return func(yield func([]Visit) bool) {
		from := min(max(from, 0), r.steps)
		var open, jumpPoints []maze.Node
		for node := range maze.Node(len(r.spans)) {
			if r.State(node, from) == Open {
				open = append(open, node)
			} else if r.options.Algorithm == JumpPoint && r.OpenedAt(node) > from {
				jumpPoints = append(jumpPoints, node)
			}
		}
		for step := from; yield(r.ranked(open, step)) && step < r.steps; {
			step++
			open = lists.Distinct(lists.Filter(slices.Concat(open, r.nextTo(r.Expanded(step)), jumpPoints),
				func(node maze.Node) bool { return r.State(node, step) == Open }))
		}
	}
}

// nextTo returns the nodes that one move from a node may reach.
func (r *Record) nextTo(node maze.Node) (nodes []maze.Node) {
	if graph := r.space.graph; graph != nil {
		return lists.Map(graph.From(node), func(arc maze.Arc) maze.Node { return arc.To })
	}
	for _, offset := range r.space.offsets {
		if next := node + offset; uint(next) < uint(len(r.spans)) {
			nodes = append(nodes, next)
		}
	}
	return nodes
}

// ranked returns the visits of some open nodes, best first.
func (r *Record) ranked(open []maze.Node, step int) []Visit {
	order := lists.Map(open, func(node maze.Node) priority { return r.priority(node, step) })
	slices.SortFunc(order, priority.compare)
	return lists.Map(order, func(p priority) Visit { return r.Visit(p.node, step) })
}
