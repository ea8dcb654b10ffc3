package search

import (
	"cmp"
	"slices"

	"edgewise/engine/maze"
)

// BestOpen returns up to count nodes of the open list at a step, best first.
// The first is the one expanded next. It reads the whole record, which takes a
// millisecond or two for a million nodes.
func (r *Record) BestOpen(step, count int) []Visit {
	if count <= 0 {
		return nil
	}
	var best []standing
	for node := range maze.Node(len(r.spans)) {
		if r.State(node, step) != Open {
			continue
		}
		s := r.standing(node, step)
		if len(best) < count || s.compare(best[count-1]) < 0 {
			at, _ := slices.BinarySearchFunc(best, s, standing.compare)
			best = slices.Insert(best[:min(len(best), count-1)], at, s)
		}
	}
	visits := make([]Visit, len(best))
	for i, s := range best {
		visits[i] = r.Visit(s.node, step)
	}
	return visits
}

// A standing is an open node's place in the list. Its fields count in order.
type standing struct {
	f    float64 // 0 unless the list is sorted by it
	turn uint    // the step that expands it; Never comes last
	age  int
	node maze.Node
}

func (r *Record) standing(node maze.Node, step int) standing {
	s := standing{turn: uint(r.ExpandedAt(node)), age: -r.OpenedAt(node), node: node}
	if m := r.options.method(); m.revises {
		s.f = r.Visit(node, step).F
	} else if m.inRings {
		s.age = -s.age
	}
	return s
}

func (s standing) compare(other standing) int {
	return cmp.Or(cmp.Compare(s.f, other.f), cmp.Compare(s.turn, other.turn), cmp.Compare(s.age, other.age))
}
