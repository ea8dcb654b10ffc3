package stability

import (
	"math/bits"

	"edgewise/engine/reversi"
)

// maxSafetyEntries keeps the table to 24 MiB.
const maxSafetyEntries = 1 << 20

// A safetyTable is a transposition table: it remembers which discs are proven
// stable in a position. An entry holds its whole position, so the table may
// forget but is never wrong.
type safetyTable struct{ entries []safetyEntry }

type safetyEntry struct {
	node
	stable reversi.Squares
}

// reserve grows the table towards a size, so that an easy position pays for a small one.
func (t *safetyTable) reserve(size int) {
	if size = min(size, maxSafetyEntries); size < 2*len(t.entries) {
		return
	}
	old := t.entries
	t.entries = make([]safetyEntry, 1<<bits.Len(uint(size-1)))
	for _, entry := range old {
		if entry.stable != 0 {
			t.add(entry.node, entry.stable)
		}
	}
}

// bucket returns the two entries in which a position may be.
func (t *safetyTable) bucket(n node) []safetyEntry {
	high, low := bits.Mul64(uint64(n.own)^0x9e3779b97f4a7c15, uint64(n.opposing)^0xc2b2ae3d27d4eb4f)
	first := (high ^ low) & uint64(len(t.entries)-2)
	return t.entries[first : first+2]
}

func (t *safetyTable) stable(n node) reversi.Squares {
	for _, entry := range t.bucket(n) {
		if entry.node == n {
			return entry.stable
		}
	}
	return 0
}

// add keeps the costliest proof of a bucket in its first entry, and the newest in its second.
func (t *safetyTable) add(n node, stable reversi.Squares) {
	bucket, entry := t.bucket(n), safetyEntry{n, stable | t.stable(n)}
	switch {
	case bucket[0].node == n:
		bucket[0] = entry
	case bucket[0].stable == 0 || bucket[0].empties() <= n.empties():
		bucket[0], bucket[1] = entry, bucket[0]
	default:
		bucket[1] = entry
	}
}
