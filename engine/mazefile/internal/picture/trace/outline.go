package trace

import (
	"image"
	"slices"

	"edgewise/engine/maze"
)

// An outline is the outer wall of a maze.
type outline struct {
	bounds   image.Rectangle
	margin   plane[uint8] // 1 where a pixel in bounds is outside; empty for a rectangle
	walls    plane[uint8] // 1 on the maze's own ink; empty for a rectangle
	openings []opening
}

// An opening is a way in through the outer wall.
type opening struct {
	middle image.Point
	bounds image.Rectangle
}

func (o outline) contains(p image.Point) bool {
	return p.In(o.bounds) && (o.margin.pix == nil || o.margin.at(p) == 0)
}

// isEnclosed reports whether little enough of an edge is open for the rest to be
// an outer wall. A maze with marked ends needs none, so more is asked of it.
func isEnclosed(open, length int, marked bool) bool {
	if marked {
		return 7*open <= length
	}
	return 3*open <= length
}

// findOutline returns the maze's outer wall, if it has one.
func (t *tracer) findOutline(marked bool) (outline, bool) {
	bounds := t.inkBounds()
	if bounds.Dx() < 3 || bounds.Dy() < 3 {
		return outline{}, false
	}
	corridor := t.corridorWidth(bounds)
	rectangle, isRectangle := t.rectangularOutline(bounds, corridor, marked)
	ways := len(rectangle.openings)
	if isRectangle && (ways == 2 || (t.crisp && ways < 2 || corridor <= 3) && (ways > 0 || !t.mayBeFrame(bounds))) {
		return rectangle, true
	}
	// A marked picture of a few blocks that fills the page has no margin to bar.
	if marked && !isRectangle && bounds == t.tiles.Rectangle && 16*corridor > longSide(bounds) {
		return outline{}, false
	}
	shapes := t.findShapes(corridor, marked)
	whole, isWhole := t.outlineOf(shapes)
	// A frame, or the table round a page, looks like an outer wall with no way through.
	if inner := shapes.withoutFrames(); len(whole.openings) != 2 && len(inner.blobs) < len(shapes.blobs) {
		shape, ok := t.outlineOf(inner)
		if ways := len(shape.openings); ok && (ways == 2 || ways == 1 && len(whole.openings) == 0) && t.isIntricate(shape.bounds) {
			return shape, true
		}
	}
	if isWhole {
		return whole, true
	}
	return rectangle, isRectangle
}

// inkBounds returns the smallest rectangle that holds every wall.
func (t *tracer) inkBounds() image.Rectangle {
	var bounds image.Rectangle
	for y := range t.rows("Finding the outline", t.tiles.Rectangle) {
		row := t.tiles.row(y)
		if first := slices.Index(row, maze.Wall); first >= 0 {
			last := len(row) - 1
			for row[last] != maze.Wall {
				last--
			}
			bounds = bounds.Union(image.Rect(first, y, last+1, y+1))
		}
	}
	return bounds
}

// corridorWidth estimates the distance between walls, from the shorter of the
// stretches of floor that have a wall at both ends.
func (t *tracer) corridorWidth(bounds image.Rectangle) int {
	const longest = 4096
	var pixelsByLength [longest]int
	total := 0
	for y := bounds.Min.Y; y < bounds.Max.Y; y += t.sampleStep() {
		above, below := t.tiles.part(max(y-1, bounds.Min.Y), bounds), t.tiles.part(min(y+1, bounds.Max.Y-1), bounds)
		lastWall := -1
		for x, tile := range t.tiles.part(y, bounds) {
			if tile != maze.Wall || above[x] != maze.Wall && below[x] != maze.Wall { // a speck does not count
				continue
			}
			if length := x - lastWall - 1; lastWall >= 0 && length < min(longest, bounds.Dx()/2+1) {
				pixelsByLength[length] += length
				total += length
			}
			lastWall = x
		}
	}
	for length, seen := 1, 0; length < longest; length++ {
		if seen += pixelsByLength[length]; 6*seen >= total {
			return length
		}
	}
	return longest
}

// isIntricate reports whether an area holds a maze rather than a mere room,
// which a row crosses only two walls of.
func (t *tracer) isIntricate(area image.Rectangle) bool {
	walls, rows := 0, 0
	for y := area.Min.Y; y < area.Max.Y; y, rows = y+t.sampleStep(), rows+1 {
		previous := maze.Floor
		for _, tile := range t.tiles.part(y, area) {
			if tile == maze.Wall && previous != maze.Wall {
				walls++
			}
			previous = tile
		}
	}
	return 2*walls > 5*rows
}

// mayBeFrame reports whether there is a clear band across both the top and the
// bottom of an area, as there is between a frame and the maze inside it.
func (t *tracer) mayBeFrame(area image.Rectangle) bool {
	middle := area
	middle.Min.X, middle.Max.X = area.Min.X+area.Dx()/5, area.Max.X-area.Dx()/5
	above, below := false, false
	for y := range t.rows("Finding the outline", area) {
		if !slices.Contains(t.tiles.part(y, middle), maze.Wall) {
			above, below = above || y < centre(area).Y, below || y > centre(area).Y
		}
	}
	return above && below
}
