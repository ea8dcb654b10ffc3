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
	front      cost // the f at its head, or noFront
}

func (ls *lanes) reset() {
	for i := range ls {
		if ls[i].entries == nil {
			ls[i].entries = make([]entry, 256)
		}
		ls[i].head, ls[i].tail, ls[i].front = 0, 0, noFront
	}
}

// best returns the queue whose front has the least f, or nil if all are empty.
func (ls *lanes) best() *lane {
	// Each lane's number rides along, below its f.
	least := lesser(lesser(lesser(ls[1].front<<3|1, ls[2].front<<3|2), lesser(ls[3].front<<3|3, ls[4].front<<3|4)), ls[5].front<<3|5)
	if least>>3 == noFront {
		return nil
	}
	return &ls[least&7]
}

const noFront = 1<<60 - 1

// lesser is min without a branch, which here the processor could not guess.
func lesser(a, b cost) cost { return b + (a-b)&cost(int64(a-b)>>63) }

// push adds an entry, and reports whether the lane now needs makeRoom.
func (l *lane) push(e entry) (full bool) {
	l.entries[l.tail] = e
	l.tail++
	l.front = min(l.front, e.rank)
	return l.tail == len(l.entries)
}

// take removes the entry at the front, and returns its node.
func (l *lane) take() maze.Node {
	node := l.entries[l.head].node
	l.head++
	empty := cost((l.tail - l.head - 1) >> 63)
	l.front = (l.entries[l.head].rank | empty) & noFront
	return node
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
	l.front = noFront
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
