package search

import (
	"math/bits"

	"edgewise/engine/maze"
)

// A runway has two bits for each cell, for finding the end of a straight run 64
// cells at a time. There is one for each straight direction, with its cells in
// the order that a run in that direction meets them.
type runway struct {
	words []runwayWord
	// A cell's position is origin + x×perColumn + y×perRow.
	origin, perColumn, perRow int
}

type runwayWord struct {
	stops uint64 // the jump points, and the cells with a wall ahead
	jumps uint64 // the jump points alone
}

// newRunways returns the runways of a grid, whose moves include diagonals.
func newRunways(grid *maze.Grid, moves []moveSet, w watch) (*[4]runway, error) {
	width, height, last := grid.Width(), grid.Height(), len(moves)-1
	runways := &[4]runway{
		east:  {origin: 0, perColumn: 1, perRow: width},
		west:  {origin: last, perColumn: -1, perRow: -width},
		south: {origin: 0, perColumn: height, perRow: 1},
		north: {origin: last, perColumn: -height, perRow: -1},
	}
	for d := range runways {
		runways[d].words = make([]runwayWord, last/64+1)
	}
	return runways, w.inStretches(len(moves), func(from, to int) {
		at := grid.Cell(maze.Node(from))
		for _, m := range moves[from:to] {
			if m != 0 && m != allMoves { // neither a wall nor out in the open
				for d := range direction(4) {
					runways[d].mark(at, bit(!m.has(d)), bit(forcedTurns[d][m] != 0))
				}
			}
			if at.X++; at.X == width {
				at = maze.Cell{Y: at.Y + 1}
			}
		}
	})
}

func (r *runway) position(at maze.Cell) int { return r.origin + at.X*r.perColumn + at.Y*r.perRow }

// mark sets a cell's bits, where wallAhead or jumpPoint is 1.
func (r *runway) mark(at maze.Cell, wallAhead, jumpPoint uint8) {
	p := uint(r.position(at))
	word := &r.words[p/64]
	word.stops |= uint64(wallAhead|jumpPoint) << (p % 64)
	word.jumps |= uint64(jumpPoint) << (p % 64)
}

// run returns how far it is from a position to the next jump point, or 0 if a
// wall comes first. The first move must be legal.
func (r *runway) run(position int) int {
	p := uint(position + 1)
	word := &r.words[p/64]
	stops := word.stops >> (p % 64) << (p % 64)
	for stops == 0 {
		p += 64
		word = &r.words[p/64]
		stops = word.stops
	}
	if stops&-stops&word.jumps == 0 {
		return 0
	}
	return int(p&^63) + bits.TrailingZeros64(stops) - position
}
