package search

import (
	"math/bits"
	"slices"

	"edgewise/engine/maze"
)

// An entry is a node in an open list.
type entry struct {
	rank cost
	node maze.Node
}

// A heap is a binary heap: an open list that gives the node of least rank first.
//
// Nodes that tie with the last one given wait on a stack instead. That is
// quicker, and breaks ties towards the goal: of two nodes with the same f, the
// one found later has come further.
type heap struct {
	entries []entry
	level   cost // the rank of the nodes in ties
	ties    stack

	isOpen  func(maze.Node) bool
	pruneAt int // a number of entries
}

func (h *heap) clear() {
	*h = heap{entries: h.entries[:0], ties: h.ties[:0], isOpen: h.isOpen, pruneAt: 1024}
}

func (h *heap) push(e entry) {
	if e.rank == h.level {
		h.ties.push(e)
		return
	}
	if len(h.entries) == h.pruneAt {
		h.prune()
	}
	h.entries = append(h.entries, e)
	siftUp(h.entries, len(h.entries)-1, e)
}

// prune discards the entries of closed nodes, which may come to outnumber the
// open ones many times over.
func (h *heap) prune() {
	h.entries = slices.DeleteFunc(h.entries, func(e entry) bool { return !h.isOpen(e.node) })
	for i, e := range h.entries {
		siftUp(h.entries, i, e)
	}
	if len(h.entries) > h.pruneAt/2 {
		h.pruneAt *= 2
		h.entries = slices.Grow(h.entries, h.pruneAt-len(h.entries))
	}
}

// front returns the least rank, or noRank.
func (h *heap) front() cost {
	least := noRank
	if len(h.ties) > 0 {
		least = h.level
	}
	if len(h.entries) > 0 {
		least = min(least, h.entries[0].rank)
	}
	return least
}

func (h *heap) pop() maze.Node {
	if len(h.entries) == 0 || len(h.ties) > 0 && h.level <= h.entries[0].rank {
		return h.ties.pop()
	}
	best, last := h.entries[0], len(h.entries)-1
	siftUp(h.entries, sinkHole(h.entries), h.entries[last])
	h.entries = h.entries[:last]
	if len(h.ties) == 0 {
		h.level = best.rank
	}
	return best.node
}

// sinkHole overwrites the root by moving up the better child at each level, and
// returns where the hole ends. Going all the way down needs no branch that the
// processor could guess wrong.
func sinkHole(entries []entry) int {
	hole := 0
	for child := 1; child+1 < len(entries); child = 2*hole + 1 {
		_, rightIsLess := bits.Sub64(uint64(entries[child+1].rank), uint64(entries[child].rank), 0)
		child += int(rightIsLess)
		entries[hole] = entries[child]
		hole = child
	}
	return hole
}

// siftUp puts an entry in the hole, or as far above it as its rank deserves.
func siftUp(entries []entry, hole int, e entry) {
	for hole > 0 && e.rank <= entries[(hole-1)/2].rank {
		entries[hole] = entries[(hole-1)/2]
		hole = (hole - 1) / 2
	}
	entries[hole] = e
}

// A floatHeap is a heap whose ranks are floats.
type floatHeap struct{ heap }

func (h *floatHeap) push(node maze.Node, f float64) { h.heap.push(entry{fromFloat(f), node}) }
