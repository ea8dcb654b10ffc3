package search

import (
	"cmp"
	"slices"

	"edgewise/engine/maze"
)

// A Visit is what a search knew of a node at some step.
type Visit struct {
	Node   maze.Node
	State  State
	Parent maze.Node // NoNode for a start or an unseen node; a jump away, perhaps with a bend, in jump point search

	G float64 // the cost of the best way found so far; 0 if unseen
	H float64 // the estimate to the goal, times any weight; 0 if the algorithm has none
	F float64 // G + H, but H alone for greedy and beam search, which rank by that

	Reopened bool // it is open again, as a cheaper way turned up after it was closed
}

// Visit returns what the search knew of a node at a step.
func (r *Record) Visit(node maze.Node, step int) Visit {
	v := Visit{Node: node, State: r.State(node, step), Parent: maze.NoNode}
	if v.State == Unseen {
		return v
	}
	v.Reopened = v.State == Open && uint(r.ExpandedAt(node)) <= uint(max(step, 0))
	var g cost
	v.Parent, g = r.bestWay(node, step)
	h := r.h(node)
	v.G, v.H = r.space.value(g), r.options.Weight*r.space.value(h)
	v.F = r.space.value(r.space.sum(g, h, r.options.Weight))
	if a := r.options.Algorithm; a == Greedy || a == Beam {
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
	offer := func(step int) cost { return r.space.extend(r.after(step-1).g, r.after(step-1).node, node) }
	g = offer(chosen)
	var room [8]int
	for _, later := range r.appendOffers(room[:0], node) {
		if later <= step {
			if offered := offer(later); offered < g || offered == g && later < chosen {
				chosen, g = later, offered
			}
		}
	}
	return r.after(chosen - 1).node, g
}

// appendOffers appends the steps that may have changed a node's parent.
func (r *Record) appendOffers(offers []int, node maze.Node) []int {
	if r.lastRevision != nil {
		for i := r.lastRevision[node]; i != 0; i = r.revisions[i].previous {
			offers = append(offers, int(r.revisions[i].step))
		}
	}
	if !r.neighboursTell() || !r.options.Algorithm.revises() {
		return offers
	}
	// Offers end when the node is closed, or with the goal, which offers nothing.
	end := min(uint(r.ExpandedAt(node)), uint(r.steps))
	for d, offset := range r.space.offsets {
		from := node - offset
		if uint(from) < uint(len(r.spans)) && r.space.moves[from].has(direction(d)) && uint(r.ExpandedAt(from)) < end {
			offers = append(offers, r.ExpandedAt(from))
		}
	}
	return offers
}

// BestOpen returns up to count nodes of the open list at a step, best first.
// The first is the one expanded next. It reads the whole record, which takes a
// millisecond or two for a million nodes.
func (r *Record) BestOpen(step, count int) []Visit {
	if count <= 0 {
		return nil
	}
	var best []priority
	for node := range maze.Node(len(r.spans)) {
		if r.State(node, step) != Open {
			continue
		}
		p := r.priority(node, step)
		if len(best) < count || p.compare(best[count-1]) < 0 {
			at, _ := slices.BinarySearchFunc(best, p, priority.compare)
			best = slices.Insert(best[:min(len(best), count-1)], at, p)
		}
	}
	visits := make([]Visit, len(best))
	for i, p := range best {
		visits[i] = r.Visit(p.node, step)
	}
	return visits
}

// A priority is an open node's place in the list. Its fields count in order.
type priority struct {
	f    float64 // 0 unless the list is sorted by it
	turn uint    // the step that expands it; Never comes last
	age  int
	node maze.Node
}

func (r *Record) priority(node maze.Node, step int) priority {
	p := priority{turn: uint(r.ExpandedAt(node)), age: -r.OpenedAt(node), node: node}
	for _, s := range r.reopened[node] {
		if p.turn <= uint(step) {
			p.turn = uint(stepOf(s.left >> 1))
		}
	}
	if a := r.options.Algorithm; a.revises() {
		p.f = r.Visit(node, step).F
	} else if a != DepthFirst {
		p.age = -p.age // the oldest first
	}
	return p
}

func (p priority) compare(other priority) int {
	return cmp.Or(cmp.Compare(p.f, other.f), cmp.Compare(p.turn, other.turn), cmp.Compare(p.age, other.age), cmp.Compare(p.node, other.node))
}
