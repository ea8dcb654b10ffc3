package endgame

import (
	"math/bits"
	"sync/atomic"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/reversi"
)

// A table remembers bounds. Its length is a power of two.
type table []bucket

// A bucket fills one cache line: the largest search that fell on it, and the latest.
type bucket struct {
	slots [2]slot
	_     [16]byte
}

// A slot is shared without a lock. Its facts carry 32 bits of the position's
// hash, so a slot that is half written matches no position.
type slot struct{ own, opposing, facts atomic.Uint64 }

func newTable(bits int) table { return make(table, 1<<bits) }

func (t table) bits() int { return bits.Len(uint(len(t))) - 1 }

// A place is where a position belongs in a table.
type place struct {
	bucket               *bucket
	own, opposing, check uint64
}

func (t table) place(own, opposing reversi.Squares) place {
	hash := alphabeta.Hash(own, opposing)
	return place{&t[hash&uint64(len(t)-1)], uint64(own), uint64(opposing), hash >> 32}
}

func (p place) load() Bounds {
	for i := range p.bucket.slots {
		slot := &p.bucket.slots[i]
		if facts := slot.facts.Load(); facts>>32 == p.check && slot.own.Load() == p.own && slot.opposing.Load() == p.opposing {
			return Bounds{int(int8(facts >> 24)), int(int8(facts >> 16)), reversi.Square(facts >> 8)}
		}
	}
	return Bounds{-maxMargin, maxMargin, reversi.Pass}
}

func (p place) store(b Bounds, empties int) {
	slot := &p.bucket.slots[0]
	if empties < int(uint8(slot.facts.Load())) {
		slot = &p.bucket.slots[1]
	}
	slot.own.Store(p.own)
	slot.opposing.Store(p.opposing)
	slot.facts.Store(p.check<<32 | uint64(uint8(b.Low))<<24 | uint64(uint8(b.High))<<16 | uint64(b.Move)<<8 | uint64(empties))
}
