package stability

import "sync/atomic"

// Stable returns the discs that no sequence of moves on the edge ever flips.
// The first call computes the table of all edges; later ones only look it up.
func (e Edge) Stable() Mask { return exactTable().stable[e.Index()] }

// Unstable returns the discs that a single move can flip.
func (e Edge) Unstable() Mask { return exactTable().unstable[e.Index()] }

// SemiStable returns the discs that can be flipped, but only in two or three moves.
func (e Edge) SemiStable() Mask { return e.Discs() &^ e.Stable() &^ e.Unstable() }

// An edgeTable holds the verdict on every edge, by its index.
type edgeTable struct {
	stable, unstable [EdgeCount]Mask
	solved           [EdgeCount]bool
}

// computedTable is set on first use, which is quicker to check than a sync.Once.
// Goroutines that race to set it compute the same table.
var computedTable atomic.Pointer[edgeTable]

func exactTable() *edgeTable {
	if table := computedTable.Load(); table != nil {
		return table
	}
	return computeTable()
}

func computeTable() *edgeTable {
	table := new(edgeTable)
	for e := range Edges() {
		table.solve(e)
	}
	computedTable.Store(table)
	return table
}

// solve returns the stable discs: those that no move flips, and that are still
// stable after every move. A move fills a square, so the recursion ends.
func (t *edgeTable) solve(e Edge) Mask {
	index := e.Index()
	if !t.solved[index] {
		stable := e.Discs()
		for move := range e.Moves() {
			next, flipped := e.Play(move)
			stable &= t.solve(next) &^ flipped
			t.unstable[index] |= flipped
		}
		t.stable[index], t.solved[index] = stable, true
	}
	return t.stable[index]
}
