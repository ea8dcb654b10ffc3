package search

import (
	"math"
	"math/bits"

	"edgewise/engine/maze"
)

const (
	batchCount  = 4096
	chunkLength = 10
	lastBatch   = 1 << 52 // has no end
)

// A batchQueue is an exact open list for a frontier too large for the processor's
// cache. Its ranks are floats. It leaves entries unsorted in a circle of batches, each
// a narrow range of ranks, and sorts only the batch that is due. Its owner sees that
// batch first, and so can fetch the memory of all its nodes at once.
type batchQueue struct {
	perUnit float64               // batches to a unit of rank
	sift    func([]entry) []entry // drops the entries of a batch whose nodes are not open

	due      uint64                  // the number of the batch that is being given
	dueBelow cost                    // the rank at which it ends
	pending  []entry                 // those pushed since, of later batches
	sorted   heap                    // that batch, and any lesser ranks
	heads    [batchCount]int32       // the chunk that each batch is filling
	occupied [batchCount / 64]uint64 // a bit for each batch that is not empty
	beyond   heap                    // what the circle does not reach

	chunks   []chunk // the first ends every list, and is always full
	free     int32   // a list of the chunks not in use, the latest of which are still in the cache
	gathered []entry // room for the batch that is due
}

// A chunk is part of a batch, the size of two lines of the cache.
type chunk struct {
	next, count int32
	nodes       [chunkLength]maze.Node
	ranks       [chunkLength]cost
}

func newBatchQueue(width float64, isOpen func(maze.Node) bool, sift func([]entry) []entry) *batchQueue {
	_, exponent := math.Frexp(width) // with a power of two, the end of a batch is exact
	return &batchQueue{perUnit: math.Ldexp(1, 1-exponent), sift: sift, sorted: heap{isOpen: isOpen}, beyond: heap{isOpen: isOpen}}
}

// batchOf never gives a greater rank a lesser number.
func (b *batchQueue) batchOf(rank cost) uint64 {
	if scaled := rank.float() * b.perUnit; scaled < lastBatch {
		return uint64(int64(scaled))
	}
	return lastBatch
}

// clear must come before the first push.
func (b *batchQueue) clear() {
	b.sorted.clear()
	b.beyond.clear()
	clear(b.heads[:])
	clear(b.occupied[:])
	b.chunks, b.free, b.pending = append(b.chunks[:0], chunk{count: chunkLength}), 0, b.pending[:0]
	b.setDue(0)
}

func (b *batchQueue) setDue(number uint64) {
	if b.due, b.dueBelow = number, fromFloat(float64(number+1)/b.perUnit); number == lastBatch {
		b.dueBelow = noRank
	}
}

func (b *batchQueue) push(e entry) {
	if e.rank < b.dueBelow {
		b.sorted.push(e)
	} else {
		b.pending = append(b.pending, e)
	}
}

// file puts the pending entries in their batches. In one loop, they wait for memory together.
func (b *batchQueue) file() {
	for _, e := range b.pending {
		number := b.batchOf(e.rank)
		if number-b.due >= batchCount {
			b.beyond.push(e)
			continue
		}
		c := &b.chunks[b.heads[number%batchCount]]
		if c.count == chunkLength {
			c = b.addChunk(number % batchCount)
		}
		c.nodes[c.count], c.ranks[c.count] = e.node, e.rank
		c.count++
	}
	b.pending = b.pending[:0]
}

// addChunk gives a batch an empty chunk.
func (b *batchQueue) addChunk(batch uint64) *chunk {
	if b.free == 0 {
		b.free, b.chunks = int32(len(b.chunks)), append(withRoom(b.chunks), chunk{})
	}
	c := &b.chunks[b.free]
	b.heads[batch], b.free, c.next, c.count = b.free, c.next, b.heads[batch], 0
	b.occupied[batch/64] |= 1 << (batch % 64)
	return c
}

// take empties a batch, and returns its entries until the next call.
func (b *batchQueue) take(batch uint64) []entry {
	entries := b.gathered[:0]
	for b.heads[batch] != 0 {
		c := &b.chunks[b.heads[batch]]
		for i, node := range c.nodes[:c.count] {
			entries = append(entries, entry{c.ranks[i], node})
		}
		b.heads[batch], b.free, c.next = c.next, b.heads[batch], b.free
	}
	b.gathered = entries
	b.occupied[batch/64] &^= 1 << (batch % 64)
	return entries
}

func (b *batchQueue) pop() maze.Node {
	for {
		if node := b.sorted.pop(); node != maze.NoNode || !b.advance() {
			return node
		}
	}
}

// advance sorts the next batch, and reports whether there is one.
func (b *batchQueue) advance() bool {
	b.file()
	next, found := b.nextOccupied()
	if rank := b.beyond.front(); rank != noRank && (!found || b.batchOf(rank) < next) {
		next, found = b.batchOf(rank), true
	}
	if !found {
		return false
	}
	b.setDue(next)
	for rank := b.beyond.front(); rank != noRank && b.batchOf(rank) == next; rank = b.beyond.front() {
		b.sorted.push(entry{rank, b.beyond.pop()})
	}
	for _, e := range b.sift(b.take(next % batchCount)) {
		b.sorted.push(e)
	}
	return true
}

// nextOccupied returns the number of the first batch in the circle that is not empty.
func (b *batchQueue) nextOccupied() (number uint64, found bool) {
	for number = b.due; number < b.due+batchCount; number += 64 - number%64 {
		if ahead := b.occupied[number%batchCount/64] >> (number % 64); ahead != 0 {
			return number + uint64(bits.TrailingZeros64(ahead)), true
		}
	}
	return 0, false
}
