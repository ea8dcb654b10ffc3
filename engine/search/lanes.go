package search

import "edgewise/engine/maze"

// laneCount is how many different amounts one move can add to f. With the
// octile estimate they are 0, 2−√2, 2√2−2, √2, 2 and 2√2; the others need fewer.
const laneCount = 6

// A ticket is a node waiting in a lane.
type ticket struct {
	f    cost
	node maze.Node
	todo moveSet // the moves worth trying from it
}

// Lanes are an open list that needs no sorting. Each lane takes the nodes whose
// f exceeds their parent's by one particular amount. Parents are expanded in
// order of f, so every lane is in order by itself, and the best node is at the
// front of one of them. Unlike buckets, lanes never round a cost.
//
// Lane 0 takes the nodes whose f equals their parent's. It is a stack, which
// breaks ties towards the goal.
type lanes [laneCount]lane

// A lane is a queue. There is always room for a ticket at its tail.
type lane struct {
	tickets    []ticket
	head, tail int
}

func (ls *lanes) reset() {
	for i := range ls {
		if ls[i].tickets == nil {
			ls[i].tickets = make([]ticket, 256)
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
	return int64(l.tickets[l.head].f)<<3 | int64(i) | empty
}

// lesser is min without a branch, which here the processor could not guess.
func lesser(a, b int64) int64 { return b + (a-b)&((a-b)>>63) }

// push adds a ticket, and reports whether the lane now needs makeRoom.
func (l *lane) push(t ticket) (full bool) {
	l.tickets[l.tail] = t
	l.tail++
	return l.tail == len(l.tickets)
}

// makeRoom discards the tickets that are taken or no longer wanted, and grows
// the lane if that frees too little.
func (l *lane) makeRoom(wanted func(ticket) bool) {
	waiting := l.tickets[l.head:l.tail]
	l.head, l.tail = 0, 0
	if len(waiting) <= len(l.tickets)/4 {
		l.tail = copy(l.tickets, waiting)
		return
	}
	for _, t := range waiting {
		if wanted(t) {
			l.push(t)
		}
	}
	if l.tail > len(l.tickets)/4 {
		l.tickets = append(make([]ticket, 0, 2*len(l.tickets)), l.tickets[:l.tail]...)
		l.tickets = l.tickets[:cap(l.tickets)]
	}
}
