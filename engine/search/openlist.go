package search

import (
	"cmp"
	"slices"

	"edgewise/engine/maze"
)

// An openList decides which open node is expanded next, and so makes the algorithm.
type openList interface {
	clear()
	// push adds a node, which may be in the list already with a worse rank.
	push(entry)
	// pop removes the best node and returns it, or NoNode.
	pop() maze.Node
}

// A stack gives the newest node first: depth-first search.
type stack []maze.Node

func (s *stack) clear() { *s = (*s)[:0] }

func (s *stack) push(e entry) { *s = append(withRoom(*s), e.node) }

func (s *stack) pop() maze.Node {
	last := len(*s) - 1
	if last < 0 {
		return maze.NoNode
	}
	node := (*s)[last]
	*s = (*s)[:last]
	return node
}

// A queue gives the oldest node first: breadth-first search. It holds only two
// rings: the one being expanded and the one being found.
type queue struct{ ring, next stack }

func (q *queue) clear() { q.ring, q.next = q.ring[:0], q.next[:0] }

func (q *queue) push(e entry) { q.next.push(e) }

func (q *queue) pop() maze.Node {
	if len(q.ring) == 0 {
		slices.Reverse(q.next)
		q.ring, q.next = q.next, q.ring
	}
	return q.ring.pop()
}

// A beam gives the best few nodes of each ring, and drops the rest: beam search.
type beam struct {
	width int
	drop  func(maze.Node)
	ring  stack
	next  []entry
}

func (b *beam) clear() { b.ring, b.next = b.ring[:0], b.next[:0] }

func (b *beam) push(e entry) { b.next = append(b.next, e) }

func (b *beam) pop() maze.Node {
	if len(b.ring) == 0 {
		slices.SortFunc(b.next, func(x, y entry) int {
			return cmp.Or(cmp.Compare(x.rank, y.rank), cmp.Compare(x.node, y.node))
		})
		for i, e := range slices.Backward(b.next) {
			if i < b.width {
				b.ring.push(e)
			} else {
				b.drop(e.node)
			}
		}
		b.next = b.next[:0]
	}
	return b.ring.pop()
}
