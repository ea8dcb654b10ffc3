package search

import (
	"math/bits"

	"edgewise/engine/maze"
)

// A runway has a bit for each cell, set at the jump points of one straight
// direction. Its cells are in the order that a run in that direction meets them,
// so the run scans 64 cells at a time.
type runway struct {
	words []uint64
	// A cell's position is origin + x×perColumn + y×perRow.
	origin, perColumn, perRow int
}

func newRunways(width, height int, w watch) (runways [4]runway, err error) {
	last := width*height - 1
	runways = [4]runway{
		east:  {origin: 0, perColumn: 1, perRow: width},
		west:  {origin: last, perColumn: -1, perRow: -width},
		south: {origin: 0, perColumn: height, perRow: 1},
		north: {origin: last, perColumn: -height, perRow: -1},
	}
	for d := range runways {
		if runways[d].words, err = allocate[uint64](w, last/64+1); err != nil {
			break
		}
	}
	return runways, err
}

func (r *runway) position(at maze.Cell) uint {
	return uint(r.origin + at.X*r.perColumn + at.Y*r.perRow)
}

func (r *runway) flip(at maze.Cell) {
	p := r.position(at)
	r.words[p/64] ^= 1 << (p % 64)
}

// run returns the distance from a cell to the next jump point. There must be one.
func (r *runway) run(at maze.Cell) int {
	next := r.position(at) + 1
	if ahead := r.words[next/64] >> (next % 64); ahead != 0 {
		return bits.TrailingZeros64(ahead) + 1
	}
	word := next/64 + 1
	for r.words[word] == 0 {
		word++
	}
	return int(word*64-next) + bits.TrailingZeros64(r.words[word]) + 1
}
