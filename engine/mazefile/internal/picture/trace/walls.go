package trace

import "edgewise/engine/maze"

// findWalls fills in the tiles. Strong colours are floor, as a drawn solution
// and the marks are, unless the walls themselves are coloured.
func (t *tracer) findWalls(threshold uint8) {
	t.tiles = newPlane[maze.Tile](t.shades.Rectangle)
	var tileOf [256]maze.Tile
	for shade := range threshold {
		tileOf[shade] = maze.Wall
	}
	isInk := t.inkHues(threshold)
	for y := range t.rows("Finding the walls", t.tiles.Rectangle) {
		row := t.tiles.row(y)
		for x, shade := range t.shades.row(y) {
			row[x] = tileOf[shade]
		}
		if t.hues.pix != nil {
			for x, h := range t.hues.row(y) {
				if !isInk[h] {
					row[x] = maze.Floor
				}
			}
		}
	}
}

// inkHues returns the hues in which walls are drawn. It counts strokes rather
// than pixels, since a solution or a mark may be much thicker than the walls.
func (t *tracer) inkHues(threshold uint8) (isInk [hueCount]bool) {
	isInk[noHue], isInk[dimGreen], isInk[dimBlue] = true, true, true
	if t.hues.pix == nil {
		return isInk
	}
	// Only the darker ink counts: the edges of any line are pale and grey.
	dark := t.histogram()
	clear(dark[threshold:])
	core := uint8(dark.quantile(0, 0.6))
	var strokes [hueCount]int
	total, rows := 0, 0
	for y := 0; y < t.shades.Dy(); y, rows = y+t.sampleStep(), rows+1 {
		hues, previous := t.hues.row(y), hueCount
		for x, shade := range t.shades.row(y) {
			if shade > core {
				previous = hueCount
			} else if hues[x] != previous {
				previous, total = hues[x], total+1
				strokes[previous]++
			}
		}
	}
	if 3*strokes[noHue] >= total || total < rows {
		return isInk
	}
	strokes[blueHue] += strokes[dimBlue]
	if strokes[greenHue] += strokes[dimGreen]; 16*strokes[greenHue] >= total {
		strokes[greenHue] += strokes[otherHue] // as in a hedge, which shades into yellow
	}
	for h, count := range strokes {
		isInk[h] = isInk[h] || 4*count >= total || hue(h) == otherHue
	}
	return isInk
}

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
