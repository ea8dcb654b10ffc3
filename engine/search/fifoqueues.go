package search

import "edgewise/engine/maze"

// queueCount is how many different amounts one move can add to f. With the
// octile estimate they are 0, 2−√2, 2√2−2, √2, 2 and 2√2; the others need fewer.
const queueCount = 6

// fifoQueues is an open list that needs no sorting. Each queue takes the nodes whose
// f exceeds their parent's by one particular amount. Parents are expanded in order
// of f, so every queue is in order by itself, and the best node is at the front of
// one of them. Unlike a bucket queue, this needs no cost to be a whole number of moves.
//
// Queue 0 takes the nodes whose f equals their parent's. It is used as a stack,
// which breaks ties towards the goal.
type fifoQueues [queueCount]fifo

// A fifo is a first-in, first-out queue. There is always room for an entry at its tail.
type fifo struct {
	entries    []entry
	head, tail int
	front      cost // the f at its head, or noFront
}

func (qs *fifoQueues) clear() {
	for i := range qs {
		if qs[i].entries == nil {
			qs[i].entries = make([]entry, 256)
		}
		qs[i].head, qs[i].tail, qs[i].front = 0, 0, noFront
	}
}

// best returns the queue whose front has the least f. It is empty only if all are.
func (qs *fifoQueues) best() *fifo {
	// Each queue's number is packed below its f.
	least := lesser(lesser(lesser(qs[1].front<<3|1, qs[2].front<<3|2), lesser(qs[3].front<<3|3, qs[4].front<<3|4)), qs[5].front<<3|5)
	return &qs[least&7]
}

const noFront = 1<<60 - 1

// lesser is min without a branch, which here the processor could not guess.
func lesser(a, b cost) cost { return b + (a-b)&cost(int64(a-b)>>63) }

// push adds an entry, and reports whether the queue now needs makeRoom.
func (q *fifo) push(e entry) (full bool) {
	entries, tail := q.entries, q.tail
	entries[tail] = e
	if q.tail = tail + 1; q.front == noFront {
		q.front = e.rank
	}
	return tail+1 == len(entries)
}

// take removes the entry at the front, and returns its node.
func (q *fifo) take() maze.Node {
	entries, head := q.entries, q.head
	if q.head = head + 1; head+1 == q.tail {
		q.front = noFront
	} else {
		q.front = entries[head+1].rank
	}
	return entries[head].node
}

// makeRoom discards the entries that are taken or whose nodes are closed, and grows
// the queue if that frees too little.
func (q *fifo) makeRoom(isOpen func(maze.Node) bool) {
	waiting := q.entries[q.head:q.tail]
	q.head, q.tail = 0, 0
	if len(waiting) <= len(q.entries)/4 {
		q.tail = copy(q.entries, waiting)
		return
	}
	q.front = noFront
	for _, e := range waiting {
		if isOpen(e.node) {
			q.push(e)
		}
	}
	if q.tail > len(q.entries)/4 {
		q.entries = append(make([]entry, 0, 2*len(q.entries)), q.entries[:q.tail]...)
		q.entries = q.entries[:cap(q.entries)]
	}
}
