package trace

import "edgewise/engine/maze"

// sealCracks closes the gaps in walls that are far too narrow to be corridors:
// flaws in the print, and hairlines between the blocks of a wall.
func (t *tracer) sealCracks() {
	const narrowerBy, widestCrack = 8, 4
	widest := min(widestCrack, t.corridorWidth(t.inkBounds())/narrowerBy)
	if widest == 0 {
		return
	}
	floorAbove := make([]int, t.tiles.Dx()) // the length of each column's run of floor
	for x := range floorAbove {
		floorAbove[x] = widest + 1
	}
	for y := range t.rows("Finding the walls", t.tiles.Rectangle) {
		row, floorBefore := t.tiles.row(y), widest+1
		for x, tile := range row {
			if tile != maze.Wall {
				floorBefore++
				continue
			}
			for ; floorBefore > 0 && floorBefore <= widest; floorBefore-- {
				row[x-floorBefore] = maze.Wall
			}
			floorBefore = 0
		}
		for x, tile := range row {
			if tile != maze.Wall {
				floorAbove[x]++
				continue
			}
			for run := floorAbove[x]; run > 0 && run <= widest; run-- {
				t.tiles.row(y - run)[x] = maze.Wall
			}
			floorAbove[x] = 0
		}
	}
}
