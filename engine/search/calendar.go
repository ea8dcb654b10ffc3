package search

import (
	"math"
	"math/bits"

	"edgewise/engine/maze"
)

const calendarBuckets = 4096

// A calendarQueue does the work of a heap, nearly always in constant time. It
// spreads the ranks just above the last one given over a circle of narrow buckets,
// each a short linked list in order of rank.
//
// An entry that falls outside the circle, or deep in a bucket, goes to a heap
// instead. So the order is exact for any ranks, and the width of the buckets changes
// only the speed. Of equal ranks, the newest mostly comes first.
type calendarQueue struct {
	// Where ranks are floats, adding bias leaves a bucket's number in the low bits.
	// Where they are exact, it is the bits above shift.
	bias  float64
	shift uint8

	current uint64 // the bucket last taken from
	front   uint64 // the first bucket that is not empty, or noBucket
	count   int    // of the entries in buckets
	links   []link // the first ends every list
	free    uint32 // a list of the links not in use

	overflow      heap
	overflowFront cost // its least rank, or noRank

	occupied [calendarBuckets / 64]uint64 // a bit for each bucket that is not empty
	heads    [calendarBuckets]uint32
}

// A link is an entry in a list.
type link struct {
	rank cost
	node maze.Node
	next uint32
}

const (
	noRank   cost = math.MaxUint64
	noBucket      = math.MaxUint64
)

// floatCalendar returns a queue for ranks that are floats, and mostly lie within
// some span above the least. It may drop the entry of a node that is not open.
func floatCalendar(span float64, isOpen func(maze.Node) bool) *calendarQueue {
	return &calendarQueue{bias: biasFor(span), overflow: heap{isOpen: isOpen}}
}

// biasFor returns the power of two whose last bit is worth a bucket. Whole numbers
// that differ then share no bucket, if the span is small enough to allow that.
func biasFor(span float64) float64 {
	const mantissaBits = 52
	_, exponent := math.Frexp(span)
	return math.Ldexp(1.0/calendarBuckets, exponent+mantissaBits)
}

// exactCalendar is floatCalendar for the ranks of an exact space.
func exactCalendar(span cost, isOpen func(maze.Node) bool) *calendarQueue {
	return &calendarQueue{shift: uint8(bits.Len64(uint64(span/calendarBuckets) | 1)), overflow: heap{isOpen: isOpen}}
}

// bucket never gives a greater rank a lesser number.
func (c *calendarQueue) bucket(rank cost) uint64 {
	if c.shift != 0 {
		return uint64(rank) >> (c.shift & 63)
	}
	return c.floatBucket(math.Float64frombits(uint64(rank)))
}

func (c *calendarQueue) floatBucket(rank float64) uint64 { return math.Float64bits(rank + c.bias) }

// clear must come before the first push.
func (c *calendarQueue) clear() {
	for i, word := range c.occupied {
		for ; word != 0; word &= word - 1 {
			c.heads[i*64+bits.TrailingZeros64(word)] = 0
		}
	}
	clear(c.occupied[:])
	if c.links == nil {
		c.links = make([]link, 0, 256)
	}
	c.links, c.free, c.current, c.count = append(c.links[:0], link{rank: noRank}), 0, 0, 0
	c.overflow.clear()
	c.front, c.overflowFront = noBucket, noRank
}

// push adds an entry. Like pop, it is made of parts small enough to inline, for a
// loop that cannot afford a call.
func (c *calendarQueue) push(e entry) {
	if bucket := c.bucket(e.rank); c.canLead(bucket, e.rank) {
		c.lead(bucket, e.rank, e.node)
	} else {
		c.insert(e)
	}
}

// canLead reports whether a rank belongs at the head of its bucket, and a link is free.
func (c *calendarQueue) canLead(bucket uint64, rank cost) bool {
	return bucket-c.current < calendarBuckets && rank <= c.links[c.heads[bucket%calendarBuckets]].rank && c.free != 0
}

// lead puts a node at the head of a bucket.
func (c *calendarQueue) lead(bucket uint64, rank cost, node maze.Node) {
	i, l := bucket%calendarBuckets, &c.links[c.free]
	c.front = min(c.front, bucket)
	c.heads[i], c.free, *l = c.free, l.next, link{rank, node, c.heads[i]}
	c.occupied[i/64] |= 1 << (i % 64)
	c.count++
}

// insert is push for any entry, and not only one that heads its bucket.
func (c *calendarQueue) insert(e entry) {
	const deepest = 8
	if c.free == 0 {
		c.free, c.links = uint32(len(c.links)), append(withRoom(c.links), link{})
	}
	bucket, links, free := c.bucket(e.rank), c.links, c.free
	i := bucket % calendarBuckets
	at := &c.heads[i]
	for depth := 0; depth < deepest && bucket-c.current < calendarBuckets; depth++ {
		if l := &links[*at]; e.rank > l.rank {
			at = &l.next
			continue
		}
		c.free, c.front = links[free].next, min(c.front, bucket)
		links[free], *at = link{e.rank, e.node, *at}, free
		c.occupied[i/64] |= 1 << (i % 64)
		c.count++
		return
	}
	c.overflow.push(e)
	c.overflowFront = c.overflow.front()
}

func (c *calendarQueue) pop() maze.Node {
	if !c.frontIsBest() {
		return c.popOverflow()
	}
	node := c.take()
	c.front = c.first()
	return node
}

// first returns the first bucket that is not empty, or noBucket.
func (c *calendarQueue) first() uint64 {
	bucket := c.current
	ahead := c.occupied[bucket%calendarBuckets/64] >> (bucket % 64)
	for ahead == 0 {
		if c.count == 0 {
			return noBucket
		}
		bucket = bucket | 63 + 1
		ahead = c.occupied[bucket%calendarBuckets/64]
	}
	return bucket + uint64(bits.TrailingZeros64(ahead))
}

// frontIsBest reports whether the least rank is in a bucket, and not in the overflow.
func (c *calendarQueue) frontIsBest() bool {
	return c.links[c.heads[c.front%calendarBuckets]].rank < c.overflowFront
}

// take removes the head of the front bucket. The caller must then set front again.
func (c *calendarQueue) take() maze.Node {
	bucket := c.front
	head := &c.heads[bucket%calendarBuckets]
	l := &c.links[*head]
	c.occupied[bucket%calendarBuckets/64] ^= uint64((l.next-1)>>31) << (bucket % 64) // its bit, if this was the last
	*head, l.next, c.free = l.next, c.free, *head
	c.current = bucket
	c.count--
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
