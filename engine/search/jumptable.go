package search

import (
	"math/bits"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// forcedTurns holds, for a cell's legal moves and a straight move into it, the
// turns that the cell before could not have made: those round the end of a wall.
// A cell with any is a jump point for that direction.
var forcedTurns = func() (table [256][4]moveSet) {
	for m := range table {
		for ahead := range direction(4) {
			for _, side := range [2]direction{(ahead + 1) & 3, (ahead + 3) & 3} {
				if moves := moveSet(m); moves.has(side) && !moves.has(between(side, ahead.opposite())) {
					table[m][ahead] |= 1<<side | 1<<between(side, ahead)
				}
			}
		}
	}
	return table
}()

// A jumpTable knows where a grid's jump points are, in a byte and a half a cell.
type jumpTable struct {
	*space
	primary, scans moveSet // the two kinds of move: see jumpSearch
	// jumpsFor holds, for a cell's legal moves, the scans that stop at it.
	jumpsFor [256]moveSet
	bitmaps  [4]jumpBitmap
	// pruned holds each cell's legal moves, less the scans that meet a wall
	// before any jump point.
	pruned []moveSet

	goals   []maze.Node // that are marked as jump points
	allowed []ray       // what they added to pruned
}

// A ray is some cells in a line, each of which was allowed some scans.
type ray struct {
	first, offset, length maze.Node
	scans                 moveSet
}

func (j *jumpTable) build(s *space, diagonals bool, t progress.Tracker) error {
	j.space, j.primary, j.scans = s, 1<<north|1<<south, 1<<east|1<<west
	if diagonals {
		j.primary, j.scans = diagonalMoves, straightMoves
	}
	for m, turns := range forcedTurns {
		for d, turn := range turns {
			j.jumpsFor[m] |= moveSet(bit(turn != 0)) << d & j.scans
		}
	}
	cells, width, height := len(s.moves), s.grid.Width(), s.grid.Height()
	j.bitmaps = [4]jumpBitmap{
		east:  {origin: 0, perColumn: 1, perRow: width},
		west:  {origin: cells - 1, perColumn: -1, perRow: -width},
		south: {origin: 0, perColumn: height, perRow: 1},
		north: {origin: cells - 1, perColumn: -height, perRow: -1},
	}
	for d := range j.bitmaps {
		j.bitmaps[d].words = allocate[uint64](t, (cells+63)/64)
	}
	j.pruned = allocate[moveSet](t, cells)
	if err := t.Stretches(preparing, cells, j.lookNorthAndWest); err != nil {
		return err
	}
	return t.Stretches(preparing, cells, func(from, to int) { j.lookSouthAndEast(cells-to, cells-from) })
}

// lookNorthAndWest finds the jump points, and which scans north and west meet one.
func (j *jumpTable) lookNorthAndWest(from, to int) {
	moves, pruned, width := j.moves, j.pruned, int(j.width)
	before := j.stopsAhead(from - 1)
	for n := from; n < to; n++ {
		jumps := j.jumpsFor[moves[n]]
		pruned[n] = moves[n] & (^j.scans | j.stopsAhead(n-width)&(1<<north) | before&(1<<west))
		before = pruned[n] | jumps
		if jumps != 0 {
			j.flip(maze.Node(n), jumps)
		}
	}
}

func (j *jumpTable) lookSouthAndEast(from, to int) {
	moves, pruned, width := j.moves, j.pruned, int(j.width)
	after := j.stopsAhead(to)
	for n := to - 1; n >= from; n-- {
		pruned[n] |= moves[n] & (j.stopsAhead(n+width)&(1<<south) | after&(1<<east))
		after = pruned[n] | j.jumpsFor[moves[n]]
	}
}

// stopsAhead returns the scans that, entering a cell, stop there or further on.
func (j *jumpTable) stopsAhead(n int) moveSet {
	if uint(n) >= uint(len(j.moves)) {
		return 0
	}
	return j.pruned[n] | j.jumpsFor[j.moves[n]]
}

// flip changes whether some scans stop at a cell.
func (j *jumpTable) flip(node maze.Node, scans moveSet) {
	for at := j.cell(node); scans != 0; scans = scans.rest() {
		j.bitmaps[scans.first()&3].flip(at)
	}
}

// setGoals makes jump points of some goals, in place of the last ones.
func (j *jumpTable) setGoals(goals []maze.Node) {
	pruned := j.pruned
	for _, r := range j.allowed {
		for range r.length {
			pruned[r.first] &^= r.scans
			r.first += r.offset
		}
	}
	j.flipGoals()
	j.goals, j.allowed = goals, j.allowed[:0]
	j.flipGoals()
	for _, goal := range goals {
		// This stops a primary move at the goal, and no scan ever starts there.
		j.allowed = append(j.allowed, ray{first: goal, length: 1, scans: j.scans &^ pruned[goal]})
		pruned[goal] |= j.scans
		for scans := j.scans; scans != 0; scans = scans.rest() {
			j.allowBehind(goal, scans.first())
		}
	}
}

func (j *jumpTable) flipGoals() {
	for _, goal := range j.goals {
		j.flip(goal, j.scans&^j.jumpsFor[j.moves[goal]])
	}
}

// allowBehind tells the cells from which a scan reaches a goal.
func (j *jumpTable) allowBehind(node maze.Node, scan direction) {
	// A legal diagonal implies the straight moves beside it, and is nearer to hand.
	back := scan.opposite()
	beside := moveSet(1)<<between(back, (back+1)&3) | 1<<between(back, (back+3)&3)
	pruned, moves, offset, scans := j.pruned, j.moves, j.offsets[back], moveSet(1)<<(scan&7)
	first, length := node+offset, maze.Node(0)
	for ; pruned[node]&beside != 0 || moves[node].has(back); length++ {
		if node += offset; pruned[node]&scans != 0 {
			break
		}
		pruned[node] |= scans
	}
	j.allowed = append(j.allowed, ray{first, offset, length, scans})
}

// A jumpBitmap has a bit for each cell, set at the jump points of one straight
// direction. Its cells are in the order that a scan in that direction meets them,
// so the scan reads 64 cells at a time.
type jumpBitmap struct {
	words []uint64
	// A cell's position is origin + x×perColumn + y×perRow.
	origin, perColumn, perRow int
}

func (b *jumpBitmap) position(at maze.Cell) uint {
	return uint(b.origin + at.X*b.perColumn + at.Y*b.perRow)
}

func (b *jumpBitmap) flip(at maze.Cell) {
	p := b.position(at)
	b.words[p/64] ^= 1 << (p % 64)
}

// scan returns the distance from a cell to the next jump point. There must be one.
func (b *jumpBitmap) scan(at maze.Cell) int {
	next := b.position(at) + 1
	if ahead := b.words[next/64] >> (next % 64); ahead != 0 {
		return bits.TrailingZeros64(ahead) + 1
	}
	word := next/64 + 1
	for b.words[word] == 0 {
		word++
	}
	return int(word*64-next) + bits.TrailingZeros64(b.words[word]) + 1
}
