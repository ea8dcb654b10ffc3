package search

import "edgewise/engine/maze"

// legalMoves returns the moves that each cell of a grid allows.
func legalMoves(grid *maze.Grid, diagonals bool, w watch) ([]moveSet, error) {
	tiles, width := grid.Tiles(), grid.Width()
	moves := make([]moveSet, len(tiles))
	err := inStretches(len(tiles), w, func(from, to int) { addStraightMoves(moves, grid, from, to) })
	if err != nil || !diagonals {
		return moves, err
	}
	offsets := [4]int{north: -width, east: 1, south: width, west: -1}
	return moves, inStretches(len(tiles), w, func(from, to int) {
		for n := from; n < to; n++ {
			for d := northEast; d <= northWest; d++ {
				a, b := d.sides()
				if moves[n].has(a) && moves[n].has(b) && moves[n+offsets[a]].has(b) && moves[n+offsets[b]].has(a) &&
					(grid.Terrain() != maze.Heights || tiles[n+offsets[a]+offsets[b]] <= tiles[n]+1) {
					moves[n] |= 1 << d
				}
			}
		}
	})
}

// inStretches does some work on all cells, a stretch at a time.
func inStretches(cells int, w watch, work func(from, to int)) error {
	const stretch = 16 * pollEvery
	for from := 0; from < cells; from += stretch {
		if err := w.poll("Preparing", from, cells); err != nil {
			return err
		}
		work(from, min(from+stretch, cells))
	}
	return nil
}

func addStraightMoves(moves []moveSet, grid *maze.Grid, from, to int) {
	for n := from; n < to; n++ {
		at := grid.Cell(maze.Node(n))
		here := grid.Tiles()[n]
		for d := north; d <= west && !here.Blocked(); d++ {
			there := grid.At(at.Add(steps[d]))
			if !there.Blocked() && (grid.Terrain() != maze.Heights || there <= here+1) && (grid.Terrain() != maze.Boxes || here&(1<<d) == 0) {
				moves[n] |= 1 << d
			}
		}
	}
}
