package search

import (
	"math"
	"math/bits"

	"edgewise/engine/maze"
)

const calendarBuckets = 4096

// A calendarQueue does the work of a heap, nearly always in constant time. It
// spreads the ranks just above the last one given over a circle of narrow buckets,
// each a linked list in order of rank.
//
// Nothing is ever sorted: an entry that belongs anywhere but at the head of a bucket
// goes to a heap instead. So the order is exact for any ranks, and the width of the
// buckets changes only the speed. Of equal ranks, the newest mostly comes first.
type calendarQueue struct {
	// A rank's bucket is its float times perUnit or, if that is 0, its bits above shift.
	perUnit float64
	shift   uint8

	current uint64 // the bucket last taken from
	links   []link // the first ends every list
	free    int32  // a list of the links not in use

	overflow      heap
	overflowFront cost // its least rank, or noRank

	words    uint64                       // a bit for each word of occupied that is not 0
	occupied [calendarBuckets / 64]uint64 // a bit for each bucket that is not empty
	heads    [calendarBuckets]int32
}

// A link is an entry in a list.
type link struct {
	rank cost
	node maze.Node
	next int32
}

const noRank cost = math.MaxUint64

// floatCalendar returns a queue for ranks that are floats, and mostly lie within
// some span above the least. It may drop the entry of a node that is not open.
func floatCalendar(span float64, isOpen func(maze.Node) bool) *calendarQueue {
	// With a power of two, whole numbers that differ share no bucket.
	_, exponent := math.Frexp(span)
	return &calendarQueue{perUnit: math.Ldexp(calendarBuckets, -max(exponent, -1000)), overflow: heap{isOpen: isOpen}}
}

// exactCalendar is floatCalendar for the ranks of an exact space.
func exactCalendar(span cost, isOpen func(maze.Node) bool) *calendarQueue {
	return &calendarQueue{shift: uint8(bits.Len64(uint64(span / calendarBuckets))), overflow: heap{isOpen: isOpen}}
}

// bucket never gives a greater rank a lesser number.
func (c *calendarQueue) bucket(rank cost) uint64 {
	if c.perUnit == 0 {
		return uint64(rank) >> (c.shift & 63)
	}
	if scaled := rank.float() * c.perUnit; scaled < 1<<62 {
		return uint64(int64(scaled))
	}
	return 1 << 62
}

// clear must come before the first push.
func (c *calendarQueue) clear() {
	for ; c.words != 0; c.words &= c.words - 1 {
		word := bits.TrailingZeros64(c.words)
		c.occupied[word] = 0
		clear(c.heads[word*64:][:64])
	}
	if c.links == nil {
		c.links = make([]link, 0, 256)
	}
	c.links, c.free, c.current = append(c.links[:0], link{rank: noRank}), 0, 0
	c.overflow.clear()
	c.overflowFront = noRank
}

func (c *calendarQueue) push(e entry) {
	bucket := c.bucket(e.rank)
	i := bucket % calendarBuckets
	head := c.heads[i]
	if bucket-c.current >= calendarBuckets || e.rank > c.links[head].rank {
		c.overflow.push(e)
		c.overflowFront = c.overflow.front()
		return
	}
	if c.free == 0 {
		c.free, c.links = int32(len(c.links)), append(withRoom(c.links), link{})
	}
	l := &c.links[c.free]
	c.heads[i], c.free = c.free, l.next
	*l = link{e.rank, e.node, head}
	c.occupied[i/64] |= 1 << (i % 64)
	c.words |= 1 << (i / 64)
}

func (c *calendarQueue) pop() maze.Node {
	i := c.current % calendarBuckets
	if ahead := c.occupied[i/64] >> (i % 64); ahead != 0 {
		i += uint64(bits.TrailingZeros64(ahead))
	} else {
		next := i/64 + 1
		word := (next + uint64(bits.TrailingZeros64(bits.RotateLeft64(c.words, -int(next))))) % 64
		i = word*64 + uint64(bits.TrailingZeros64(c.occupied[word]))
	}
	i %= calendarBuckets // any bucket, if all are empty
	head := c.heads[i]
	l := &c.links[head]
	if l.rank >= c.overflowFront {
		return c.popOverflow()
	}
	c.current += (i - c.current) % calendarBuckets
	next := l.next
	c.heads[i], l.next, c.free = next, c.free, head
	word := c.occupied[i/64] ^ uint64(bit(next == 0))<<(i%64)
	c.occupied[i/64] = word
	c.words ^= uint64(bit(word == 0)) << (i / 64)
	return l.node
}

func (c *calendarQueue) popOverflow() maze.Node {
	if c.overflowFront == noRank {
		return maze.NoNode
	}
	c.current = max(c.current, c.bucket(c.overflowFront))
	node := c.overflow.pop()
	c.overflowFront = c.overflow.front()
	return node
}
