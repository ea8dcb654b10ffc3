package search

import (
	"math/bits"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// A direction is one of the eight moves on a grid. The diagonals come last, so
// among equals they are opened last and expanded first.
type direction uint8

// The straight directions are in the order of a box's walls.
const (
	north direction = iota
	east
	south
	west
	northEast
	southEast
	southWest
	northWest
)

var steps = [8]maze.Cell{
	north: {Y: -1}, east: {X: 1}, south: {Y: 1}, west: {X: -1},
	northEast: {X: 1, Y: -1}, southEast: {X: 1, Y: 1}, southWest: {X: -1, Y: 1}, northWest: {X: -1, Y: -1},
}

func (d direction) opposite() direction { return d ^ 2 }

// between returns the diagonal between two straight directions at right angles.
func between(a, b direction) direction {
	if (a+1)&3 == b {
		return northEast + a
	}
	return northEast + b
}

func (d direction) cost() cost { return straightCost + cost(d>>2)*(diagonalCost-straightCost) }

// A moveSet has a bit for each direction.
type moveSet uint8

const (
	straightMoves moveSet = 0x0f
	diagonalMoves moveSet = 0xf0
)

func (m moveSet) has(d direction) bool { return m>>(d&7)&1 != 0 }

// first returns the lowest direction of a set that is not empty.
func (m moveSet) first() direction { return direction(bits.TrailingZeros8(uint8(m))) & 7 }

// rest returns the set without its first direction.
func (m moveSet) rest() moveSet { return m & (m - 1) }

// nearingMoves returns the set of the straight moves that lead nearer, from an offset from the goal.
func nearingMoves(dx, dy int) uint64 {
	return uint64(-dy)>>63<<north + uint64(dx)>>63<<east + uint64(dy)>>63<<south + uint64(-dx)>>63<<west
}

// bit returns 1 for true and 0 for false. It compiles without a branch.
func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// legalMoves returns the moves that each cell of a grid allows.
func legalMoves(grid *maze.Grid, diagonals bool, t progress.Tracker) ([]moveSet, error) {
	cells := len(grid.Tiles())
	moves := allocate[moveSet](t, cells)
	err := t.Stretches(preparing, cells, func(from, to int) { addStraightMoves(moves, grid, from, to) })
	if err != nil || !diagonals {
		return moves, err
	}
	return moves, t.Stretches(preparing, cells, func(from, to int) {
		addDiagonalMoves(moves, grid.Width(), from, to)
		if grid.Terrain() == maze.Heights {
			removeSteepDiagonals(moves, grid, from, to)
		}
	})
}

func addStraightMoves(moves []moveSet, grid *maze.Grid, from, to int) {
	// From a tile, a move may enter any tile below its limit, by a side with no wall.
	var limits [256]maze.Tile
	var walls [256]moveSet
	for tile := range maze.Outside {
		limits[tile] = maze.Outside
		switch grid.Terrain() {
		case maze.Heights:
			limits[tile] = min(tile, maze.Outside-2) + 2
		case maze.Boxes:
			walls[tile] = moveSet(tile)
		}
	}
	tiles, width := grid.Tiles(), grid.Width()
	for n := from; n < to; n++ {
		limit := limits[tiles[n]]
		enters := func(n int) uint8 { return bit(itemAt(tiles, n, maze.Wall) < limit) }
		moves[n] = moveSet(enters(n-width)<<north|enters(n+1)<<east|enters(n+width)<<south|enters(n-1)<<west) &^ walls[tiles[n]]
	}
	// No move wraps round from one row to the next.
	for rowStart := from - from%width; rowStart < to; rowStart += width {
		moves[rowStart] &^= 1 << west
		moves[rowStart+width-1] &^= 1 << east
	}
}

// addDiagonalMoves allows a diagonal where both ways round its corner are legal.
// It does all four at once: bit d stands for the corner between the straight
// direction d and the next one clockwise.
func addDiagonalMoves(moves []moveSet, width, from, to int) {
	w := itemAt(moves, from-1, 0)
	for i := from; i < to; i++ {
		here, n, e, s := moves[i], itemAt(moves, i-width, 0), itemAt(moves, i+1, 0), itemAt(moves, i+width, 0)
		clockwise := here & (n>>1&1 | e>>1&2 | s>>1&4 | w<<3&8)
		anticlockwise := (here>>1 | here<<3) & (e&1 | s&2 | w&4 | n&8)
		moves[i], w = here|(clockwise&anticlockwise)<<northEast, here
	}
}

// removeSteepDiagonals forbids a diagonal that climbs two levels.
func removeSteepDiagonals(moves []moveSet, grid *maze.Grid, from, to int) {
	tiles := grid.Tiles()
	for n := from; n < to; n++ {
		for d := northEast; d <= northWest; d++ {
			if moves[n].has(d) && tiles[n+steps[d].Y*grid.Width()+steps[d].X] > tiles[n]+1 {
				moves[n] &^= 1 << d
			}
		}
	}
}

// itemAt returns an item of a slice, or another value for an index beyond it.
func itemAt[T ~uint8](items []T, i int, beyond T) T {
	if uint(i) < uint(len(items)) {
		return items[i]
	}
	return beyond
}
