package search

import (
	"slices"

	"edgewise/engine/maze"
)

var breadthFirst = method{
	name:    "bfs",
	title:   "Breadth-first",
	summary: "Expands nodes in the order it found them, a ring at a time, so it finds a path of the fewest moves.",

	inRings: true,
	newList: func(Options) openList { return new(queue) },
	warning: func(m maze.Maze, _ Options) string {
		if movesCostTheSame(m) {
			return ""
		}
		return "Breadth-first search takes the fewest moves, and here moves differ in cost, so the path may not be the shortest."
	},
}

func movesCostTheSame(m maze.Maze) bool {
	if m.Graph == nil {
		return !hasDiagonals(m) && m.Grid.Terrain() != maze.Costs
	}
	arcs := m.Graph.Arcs()
	return !slices.ContainsFunc(arcs, func(arc maze.Arc) bool { return arc.Cost != arcs[0].Cost })
}

// A queue is an open list that gives the oldest node first. It holds only two
// rings: the one being expanded and the one being found.
type queue struct {
	ring, next []maze.Node
	taken      int
}

func (q *queue) reset(listOwner) { *q = queue{ring: q.ring[:0], next: q.next[:0]} }

func (q *queue) push(e entry) { q.next = append(q.next, e.node) }

func (q *queue) pop() maze.Node {
	if q.taken == len(q.ring) {
		q.ring, q.next, q.taken = q.next, q.ring[:0], 0
		if len(q.ring) == 0 {
			return maze.NoNode
		}
	}
	q.taken++
	return q.ring[q.taken-1]
}
