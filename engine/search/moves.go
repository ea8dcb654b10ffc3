package search

import "edgewise/engine/maze"

// legalMoves returns the moves that each cell of a grid allows.
func legalMoves(grid *maze.Grid, diagonals bool, w watch) ([]moveSet, error) {
	moves, err := allocate[moveSet](w, len(grid.Tiles()))
	if err != nil {
		return nil, err
	}
	err = w.inStretches(preparing, len(moves), func(from, to int) { addStraightMoves(moves, grid, from, to) })
	if err != nil || !diagonals {
		return moves, err
	}
	return moves, w.inStretches(preparing, len(moves), func(from, to int) {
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
