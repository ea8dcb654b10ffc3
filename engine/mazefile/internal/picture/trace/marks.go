package trace

import (
	"image"
	"slices"

	"edgewise/internal/lists"
)

// An end is where a path starts or finishes. The zero value is none.
type end struct {
	at     image.Point
	sign   string          // what shows it, such as "green mark" or "opening"
	bounds image.Rectangle // of a mark
	hue    hue             // of a mark
}

func (e end) exists() bool { return e.sign != "" }

const openingSign = "opening"

var markSigns = [hueCount]string{redHue: "red mark", greenHue: "green mark", blueHue: "blue mark", otherHue: "coloured mark"}

// findMarks returns the middles of the compact patches of each strong colour that
// are at least so wide. A colour that is mostly in lines is a wall's or a drawn solution's, and marks nothing.
func findMarks(hues plane[hue], least float64) (marks []end) {
	const seen = hueCount
	for h := redHue; h < hueCount; h++ {
		// A noisy picture has millions of patches, so they are visited twice rather than kept.
		var largest blob
		for seed := range hues.within(hues.Rectangle, h) {
			if patch := hues.fill(seed, seen, cornersToo); patch.area > largest.area {
				largest = patch
			}
		}
		if largest.area == 0 {
			continue
		}
		const mostPatches = 16
		var patches []blob
		strays, size := 0, longSide(largest.bounds)
		for seed := range hues.within(hues.Rectangle, seen) {
			if patch := hues.fill(seed, h, cornersToo); 3*patch.area >= largest.area && len(patches) < mostPatches {
				patches = append(patches, patch)
			} else {
				strays += patch.area
			}
		}
		isLine := 3*size > max(3, longSide(hues.Rectangle)) || 8*largest.area < size*size
		if isLine || float64(largest.area) < least*least || strays > 2*largest.area { // a faint line falls into pieces
			continue
		}
		if size >= 4 { // patches close together are one mark: a word, or a dot with a line across it
			patches = clustered(patches, size)
		}
		for _, patch := range patches {
			marks = append(marks, end{nearestTo(centre(patch.bounds), slices.Collect(hues.within(patch.bounds, h))), markSigns[h], patch.bounds, h})
		}
	}
	return marks
}

// startAndGoal returns the one green mark, or failing any a blue one, and the one red mark.
func startAndGoal(marks []end) (start, goal end) {
	ofHue := func(h hue) []end { return lists.Filter(marks, func(e end) bool { return e.hue == h }) }
	starts, goals := ofHue(greenHue), ofHue(redHue)
	if len(starts) == 0 && len(goals) == 1 {
		starts = ofHue(blueHue)
	}
	if len(starts) == 1 {
		start = starts[0]
	}
	if len(goals) == 1 {
		goal = goals[0]
	}
	return start, goal
}
