package search

import (
	"math/bits"

	"edgewise/engine/maze"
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

// bit returns 1 for true and 0 for false. It compiles without a branch.
func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
