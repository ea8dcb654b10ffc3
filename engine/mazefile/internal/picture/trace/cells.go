package trace

import (
	"cmp"
	"image"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/progress"
)

// cells is a picture taken at its word: every dark pixel is a wall. That is how to
// read a pixel a cell, a tidy square drawing, and an open field with marked ends.
type cells struct {
	guess
	walls     plane[bool]
	threshold uint8
	corridor  int
	isCrisp   bool // drawn in a few flat shades
	isMarked  bool // with both its ends
	hasLines  bool // in a colour that was taken for floor

	bounds       image.Rectangle // of the walls
	isRectangle  bool            // they have an outer wall along their bounds
	barsMargin   bool
	sparedMargin []image.Rectangle
}

func readCells(tracker progress.Tracker, picture image.Image, area image.Rectangle, options reader.Options) *cells {
	shades, hues := newPlane[uint8](area), plane[hue]{}
	readRow := rowReader(picture, area)
	for y := range tracker.Rows("Reading the pixels", area) {
		row := shades.row(y)
		for x, c := range readRow(y) {
			if row[x] = c[0]; c[0] == c[1] && c[1] == c[2] {
				continue
			}
			row[x] = c.brightness()
			if h := c.hue(); h != noHue {
				if hues.pix == nil {
					hues = newPlane[hue](area)
				}
				hues.row(y)[x] = h
			}
		}
	}
	if options.Polarity == reader.LightWalls {
		shades = mapped(shades, area, func(shade uint8) uint8 { return ^shade })
	}
	h := histogramOf(shades)
	c := &cells{isCrisp: h.isCrisp(), threshold: cmp.Or(givenThreshold(options), h.levels().threshold(usualShare))}
	c.findWalls(tracker, shades, hues)
	if tracker.Err() != nil {
		return c
	}
	c.corridor = corridorRun(c.walls)
	marks := findMarks(hues, 1)
	c.start, c.goal = startAndGoal(marks)
	if c.isMarked = c.isComplete(); len(marks) > 2 {
		c.doubt = manyMarks
	}
	c.hasLines = hues.pix != nil && len(marks) == 0
	c.settleEnds()
	return c
}

// findWalls takes strong colours for floor, as a drawn solution and the marks
// are, unless the walls themselves are coloured.
func (c *cells) findWalls(tracker progress.Tracker, shades plane[uint8], hues plane[hue]) {
	isInk := inkHues(shades, hues, c.threshold)
	c.walls = newPlane[bool](shades.Rectangle)
	for y := range tracker.Rows("Finding the walls", shades.Rectangle) {
		row := c.walls.row(y)
		for x, shade := range shades.row(y) {
			row[x] = shade < c.threshold
		}
		if hues.pix != nil {
			for x, h := range hues.row(y) {
				row[x] = row[x] && isInk[h]
			}
		}
		if first := slices.Index(row, true); first >= 0 {
			last := len(row) - 1
			for !row[last] {
				last--
			}
			c.bounds = c.bounds.Union(image.Rect(first, y, last+1, y+1).Add(image.Pt(shades.Min.X, 0)))
		}
	}
}

func inkHues(shades plane[uint8], hues plane[hue], threshold uint8) (isInk [hueCount]bool) {
	if isInk[noHue] = true; hues.pix == nil {
		return isInk
	}
	strokes, total := countStrokes(shades, hues, threshold)
	if 3*strokes[noHue] < total && total >= shades.Dy() {
		for h, count := range strokes {
			isInk[h] = isInk[h] || 4*count >= total || hue(h) == otherHue
		}
	}
	return isInk
}

// isPlain reports whether there is nothing that the stages could read better.
func (c *cells) isPlain() bool {
	isSmall := longSide(c.bounds) < 64
	switch {
	case !c.isRectangle && !c.isMarked || c.isRectangle && c.mayBeInverse():
		return false
	case c.corridor <= 3:
		// With no ends, the rectangle may be a frame or take in a caption. The stages can tell, unless they must reduce it.
		return c.isRectangle && (c.isComplete() || !c.isCrisp || scaleFor(c.walls.Rectangle, usualPixels) > 1) || c.isMarked && c.isCrisp
	case c.hasLines:
		return false
	case c.isCrisp && c.isComplete() && c.isOfBlocks():
		return true
	case !c.isRectangle: // a few blocks that fill the page have no margin to bar
		return c.bounds == c.walls.Rectangle && 16*c.corridor > longSide(c.bounds) && 2*c.thickness() >= c.corridor
	}
	hasRooms := c.corridor < 10 && (c.isCrisp || isSmall) && c.thickness() == 1
	return c.isComplete() && (hasRooms || c.isCrisp && !c.hasCracks())
}

// isOfBlocks reports whether it is a pixel a cell, enlarged.
func (c *cells) isOfBlocks() bool {
	side := 0
	for y := c.bounds.Min.Y + 1; y < c.bounds.Max.Y && side != 1; y++ {
		above, row := c.walls.part(y-1, c.bounds), c.walls.part(y, c.bounds)
		if !slices.Equal(above, row) {
			side = gcd(side, y-c.bounds.Min.Y)
		}
		for x := 1; x < len(row); x++ {
			if row[x] != row[x-1] {
				side = gcd(side, x)
			}
		}
	}
	return side > 1
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// outranks reports whether this is a field or a map, in which the stages found no puzzle.
func (c *cells) outranks(a answer) bool {
	r := a.found.usual()
	isDark, isThinWalled := r.polarity == reader.DarkWalls, 2*r.thickness < r.corridor
	ends := []end{{at: r.reduce(c.start.at)}, {at: r.reduce(c.goal.at)}}
	isSolved := a.verdict == passed && r.cohesion > 0.95 && len(r.openings) <= 2 && (!c.isMarked || r.isNear(a.start, ends, 3) && r.isNear(a.goal, ends, 3))
	if r.isPuzzle() && (!c.isCrisp || !c.isRectangle || r.regularity >= 0.9) && (isThinWalled && isDark && r.length >= smallMaze || isSolved && (isThinWalled || isDark)) {
		return false
	}
	return c.isMarked || c.isCrisp && c.isRectangle && isDark
}

// mayBeInverse reports whether the floor could be thin light walls on a dark ground.
func (c *cells) mayBeInverse() bool {
	return longSide(c.bounds) >= 100 && c.thickness() > 2*c.corridor+1
}

func (c *cells) thickness() int {
	return corridorRun(mapped(c.walls, c.bounds, func(isWall bool) bool { return !isWall }))
}

// hasCracks reports whether any walls are far closer than a corridor's width.
func (c *cells) hasCracks() bool {
	sealed := c.walls.clone()
	sealCracks(sealed, c.corridor/2)
	return !slices.Equal(sealed.pix, c.walls.pix)
}

// fillRow sets the tiles of a row that are not outside.
func (c *cells) fillRow(y int, tiles []maze.Tile) {
	for x, isWall := range c.walls.row(y) {
		p := image.Pt(c.walls.Min.X+x, y)
		switch {
		case isWall:
			tiles[x] = maze.Wall
		case !c.barsMargin || p.In(c.bounds) || slices.ContainsFunc(c.sparedMargin, p.In):
			tiles[x] = maze.Floor
		}
	}
}
