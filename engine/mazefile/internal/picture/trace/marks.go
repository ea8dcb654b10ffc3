package trace

import (
	"image"

	"edgewise/engine/maze"
)

var hueNames = [hueCount]string{redHue: "red", greenHue: "green", blueHue: "blue"}

// findMark returns the middle of the one patch of a hue, if there is one. A line
// in that hue is a drawn solution and no mark.
func (t *tracer) findMark(h hue) (mark end, many bool) {
	if t.hues.pix == nil {
		return end{}, false
	}
	const seen = hueCount
	var largest blob
	eachBlob(t, t.hues, h, seen, func(patch blob) {
		if patch.area > largest.area {
			largest = patch
		}
	})
	if largest.area == 0 {
		return end{}, false
	}
	// Patches close together are one mark: a word, or a dot with a line across it.
	bounds, strays, size := largest.bounds, 0, longSide(largest.bounds)
	eachBlob(t, t.hues, seen, h, func(patch blob) {
		if 3*patch.area >= largest.area {
			bounds = bounds.Union(patch.bounds)
		} else {
			strays += patch.area
		}
	})
	isLine := 3*size > max(3, longSide(t.hues.Rectangle)) || 8*largest.area < size*size
	if isLine || strays > 2*largest.area { // a faint line falls into pieces
		return end{}, false
	}
	if bounds != largest.bounds && (size < 4 || longSide(bounds) > 6*size || 3*longSide(bounds) > longSide(t.hues.Rectangle)) {
		return end{}, true
	}
	return t.middleOfMark(bounds, h), false
}

func (t *tracer) middleOfMark(bounds image.Rectangle, h hue) (mark end) {
	middle, nearest := centre(bounds), 0
	for y := range t.rows("Finding the ends", bounds) {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			p := image.Pt(x, y)
			if distance := squaredDistance(p, middle); t.hues.at(p) == h && t.tiles.at(p) == maze.Floor && (!mark.found || distance < nearest) {
				mark, nearest = end{p, true, h}, distance
			}
		}
	}
	return mark
}
