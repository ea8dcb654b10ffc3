package stability

import (
	"slices"
	"sync"

	"edgewise/engine/reversi"
)

// A prefix is the first squares of an edge: what the scanner has read.
type prefix struct {
	edge   Edge
	length int
}

var symbols = [...]reversi.Colour{reversi.Empty, reversi.Black, reversi.White}

func (p prefix) then(square reversi.Colour) prefix {
	return prefix{p.edge.With(p.length, square), p.length + 1}
}

func (p prefix) String() string { return p.edge.String()[:p.length] }

// A stateRow is one row of the scanner's transition table.
type stateRow struct {
	example prefix
	cover   Cover
	next    [len(symbols)]State
}

var machine = sync.OnceValue(minimise)

// minimise derives the scanner. It visits prefixes, shortest first, and makes a
// new state only for one that every earlier state can be told from. No two
// states could then be merged, so no machine for eight squares has fewer.
func minimise() []stateRow {
	known := coverCache{}
	rows := []stateRow{{}}
	for from := 0; from < len(rows); from++ {
		for _, square := range symbols {
			longer := rows[from].example.then(square)
			to := len(rows)
			for i, row := range slices.Backward(rows) { // of several that fit, the longest example is the likest
				if known.alike(row.example, longer) {
					to = i
					break
				}
			}
			if to == len(rows) {
				rows = append(rows, stateRow{example: longer, cover: known.cover(longer)})
			}
			rows[from].next[square] = State(to)
		}
	}
	return rows
}

type coverCache map[prefix]Cover

// alike reports whether two prefixes give the same covers however they go on,
// until the longer one fills the edge.
func (known coverCache) alike(shorter, longer prefix) bool {
	if known.cover(shorter) != known.cover(longer) {
		return false
	}
	for _, square := range symbols {
		if longer.length < EdgeLength && !known.alike(shorter.then(square), longer.then(square)) {
			return false
		}
	}
	return true
}

// cover returns what the squares of a prefix are to its last disc.
func (known coverCache) cover(p prefix) Cover {
	colour := p.edge.At(p.length - 1)
	if colour == reversi.Empty {
		return NoCover
	}
	if p.edge.Of(colour).Count() == p.length {
		return Anchored
	}
	if known[p] == NoCover {
		known[p] = Guarded
		if known.exposed(p, colour) {
			known[p] = Open
		}
	}
	return known[p]
}

// exposed reports whether moves within a prefix can flip its last disc, if an
// opposing disc stands beyond it.
func (known coverCache) exposed(p prefix, colour reversi.Colour) bool {
	runStart := p.length - 1
	for p.edge.At(runStart-1) == colour {
		runStart--
	}
	if p.edge.At(runStart-1) == reversi.Empty {
		return true
	}
	for move := range p.edge.Moves() {
		if move.Index < p.length {
			if next, _ := p.edge.Play(move); known.cover(prefix{next, p.length}) == Open {
				return true
			}
		}
	}
	return false
}
