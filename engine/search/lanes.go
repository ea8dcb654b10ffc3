package search

import "edgewise/engine/maze"

// laneCount is how many different amounts one move can add to f. With the
// octile estimate they are 0, 2−√2, 2√2−2, √2, 2 and 2√2; the others need fewer.
const laneCount = 6

// Lanes are an open list that needs no sorting. Each lane takes the nodes whose
// f exceeds their parent's by one particular amount. Parents are expanded in
// order of f, so every lane is in order by itself, and the best node is at the
// front of one of them. Unlike buckets, lanes never round a cost.
//
// Lane 0 takes the nodes whose f equals their parent's. It is a stack, which
// breaks ties towards the goal.
type lanes [laneCount]lane

// A lane is a queue. There is always room for an entry at its tail.
type lane struct {
	entries    []entry
	head, tail int
}

func (ls *lanes) reset() {
	for i := range ls {
		if ls[i].entries == nil {
			ls[i].entries = make([]entry, 256)
		}
		ls[i].head, ls[i].tail = 0, 0
	}
}

// best returns the queue whose front has the least f, or nil if all are empty.
func (ls *lanes) best() *lane {
	front := lesser(lesser(lesser(ls.front(1), ls.front(2)), lesser(ls.front(3), ls.front(4))), ls.front(5))
	if front == noFront {
		return nil
	}
	return &ls[front&7]
}

const noFront = 1<<63 - 1

// front returns the f at the front of a lane, with the lane's number below it.
func (ls *lanes) front(i int) int64 {
	l := &ls[i]
	empty := int64(l.tail-l.head-1) >> 63 & noFront
	return int64(l.entries[l.head].rank)<<3 | int64(i) | empty
}

// lesser is min without a branch, which here the processor could not guess.
func lesser(a, b int64) int64 { return b + (a-b)&((a-b)>>63) }

// push adds an entry, and reports whether the lane now needs makeRoom.
func (l *lane) push(e entry) (full bool) {
	l.entries[l.tail] = e
	l.tail++
	return l.tail == len(l.entries)
}

// makeRoom discards the entries that are taken or whose nodes are closed, and grows
// the lane if that frees too little.
func (l *lane) makeRoom(isOpen func(maze.Node) bool) {
	waiting := l.entries[l.head:l.tail]
	l.head, l.tail = 0, 0
	if len(waiting) <= len(l.entries)/4 {
		l.tail = copy(l.entries, waiting)
		return
	}
	for _, e := range waiting {
		if isOpen(e.node) {
			l.push(e)
		}
	}
	if l.tail > len(l.entries)/4 {
		l.entries = append(make([]entry, 0, 2*len(l.entries)), l.entries[:l.tail]...)
		l.entries = l.entries[:cap(l.entries)]
	}
}
