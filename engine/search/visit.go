package search

import "edgewise/engine/maze"

// A Visit is what a search knew of a node at some step.
type Visit struct {
	Node   maze.Node
	State  State
	Parent maze.Node // NoNode for a start or an unseen node; a jump away, perhaps with a bend, in jump point search

	G float64 // the cost of the best way found so far; 0 if unseen
	H float64 // the estimate to the goal, times any weight; 0 if the algorithm has none
	F float64 // G + H, but H alone for greedy and beam search, which rank by that
}

// Visit returns what the search knew of a node at a step.
func (r *Record) Visit(node maze.Node, step int) Visit {
	v := Visit{Node: node, State: r.State(node, step), Parent: maze.NoNode}
	if v.State == Unseen {
		return v
	}
	var g cost
	v.Parent, g = r.bestWay(node, step)
	h := r.guide(node)
	v.G, v.H = r.space.value(g), r.options.Weight*r.space.value(h)
	v.F = r.space.value(r.space.sum(g, h, r.options.Weight))
	if m := r.options.method(); m.ranksByEstimate && !m.ranksByCost {
		v.F = v.H
	}
	return v
}

// bestWay replays the offers made to a node up to a step. The first of the
// cheapest is the one that stood.
func (r *Record) bestWay(node maze.Node, step int) (parent maze.Node, g cost) {
	chosen := r.OpenedAt(node)
	if chosen == 0 {
		return maze.NoNode, 0
	}
	offer := func(step int) cost { return r.space.extend(r.moment(step).g, r.moment(step).node, node) }
	g = offer(chosen)
	if expanded := r.ExpandedAt(node); expanded != Never {
		step = min(step, expanded)
	}
	var room [8]int
	for _, later := range r.appendOffers(room[:0], node) {
		if later <= step {
			if offered := offer(later); offered < g || offered == g && later < chosen {
				chosen, g = later, offered
			}
		}
	}
	return r.moment(chosen).node, g
}

// appendOffers appends the steps that may have changed a node's parent.
func (r *Record) appendOffers(offers []int, node maze.Node) []int {
	if r.lastRevision != nil {
		for i := r.lastRevision[node]; i != 0; i = r.revisions[i].previous {
			offers = append(offers, int(r.revisions[i].step))
		}
	}
	if r.grid == nil || !r.options.method().revises {
		return offers
	}
	for d, offset := range r.grid.offsets {
		from := node - offset
		if uint(from) >= uint(len(r.spans)) || !r.grid.moves[from].has(direction(d)) {
			continue
		}
		// The last node expanded may be the goal, which offers nothing.
		if step := r.ExpandedAt(from); step != Never && (step < r.Steps() || r.ExpandedAt(node) != Never) {
			offers = append(offers, step)
		}
	}
	return offers
}
