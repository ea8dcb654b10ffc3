package alphabeta

import "edgewise/engine/reversi"

// An entry is what a search to some depth found out about a position.
type entry struct {
	own, opposing reversi.Squares
	low, high     int32
	depth         int8
	move          reversi.Square
}

// settles reports whether the entry answers a search. One of another depth
// never does, so that a value is that of exactly the depth asked for.
func (e entry) settles(depth, alpha, beta int) (value int, ok bool) {
	switch {
	case int(e.depth) != depth:
		return 0, false
	case int(e.low) >= beta || e.low == e.high:
		return int(e.low), true
	}
	return int(e.high), int(e.high) <= alpha
}

// A table is a transposition table. Its length is a power of two.
type table []entry

func newTable(bits int) table { return make(table, 1<<bits) }

// Hash mixes a position into 64 bits.
func Hash(own, opposing reversi.Squares) uint64 {
	hash := uint64(own)*0x9e3779b97f4a7c15 ^ uint64(opposing^opposing>>31)*0xc2b2ae3d27d4eb4f
	hash = (hash ^ hash>>32) * 0xd6e8feb86659fd93
	return hash ^ hash>>32
}

// pair returns the two entries in which a position may lie.
func (t table) pair(own, opposing reversi.Squares) []entry {
	first := Hash(own, opposing) & uint64(len(t)-2)
	return t[first : first+2]
}

func (t table) find(own, opposing reversi.Squares) entry {
	for _, e := range t.pair(own, opposing) {
		if e.own == own && e.opposing == opposing {
			return e
		}
	}
	return entry{move: reversi.Pass}
}

// store keeps the deepest search in the first entry of a pair, and the latest in the second.
func (t table) store(own, opposing reversi.Squares, depth, alpha, beta, value int, move reversi.Square) {
	e := entry{own, opposing, -infinity, infinity, int8(depth), move}
	if value > alpha {
		e.low = int32(value)
	}
	if value < beta {
		e.high = int32(value)
	}
	pair := t.pair(own, opposing)
	if e.depth >= pair[0].depth {
		pair[0] = e
	} else {
		pair[1] = e
	}
}
