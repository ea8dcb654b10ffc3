package search

import (
	"cmp"
	"fmt"
	"slices"

	"edgewise/engine/maze"
)

var beam = method{
	name:    "beam",
	title:   "Beam",
	summary: "Spreads a ring at a time but keeps only the few nodes of each ring that look nearest to the goal, and drops the rest for good.",

	ranksByEstimate: true, inRings: true,
	usesEstimate: true, usesWidth: true,
	newList: func(o Options) openList { return &beamList{width: o.BeamWidth} },
	warning: func(m maze.Maze, o Options) string {
		return fmt.Sprintf("A beam of width %d drops nodes, so it may miss the shortest path, or every path.", o.BeamWidth) + blindness(m)
	},
}

// A beamList is an open list that gives the best few nodes of each ring.
type beamList struct {
	width      int
	drop       func(maze.Node)
	ring, next []entry
	taken      int
}

func (b *beamList) reset(owner listOwner) {
	*b = beamList{width: b.width, drop: owner.drop, ring: b.ring[:0], next: b.next[:0]}
}

func (b *beamList) push(e entry) { b.next = append(b.next, e) }

func (b *beamList) pop() maze.Node {
	if b.taken == len(b.ring) {
		b.narrow()
		if len(b.ring) == 0 {
			return maze.NoNode
		}
	}
	b.taken++
	return b.ring[b.taken-1].node
}

// narrow moves on to the next ring, and drops all but its best nodes.
func (b *beamList) narrow() {
	slices.SortFunc(b.next, func(x, y entry) int {
		return cmp.Or(cmp.Compare(x.rank, y.rank), cmp.Compare(x.node, y.node))
	})
	kept := min(b.width, len(b.next))
	for _, e := range b.next[kept:] {
		b.drop(e.node)
	}
	b.ring, b.next, b.taken = b.next[:kept], b.ring[:0], 0
}
