package trace

import (
	"image"
	"iter"
	"slices"

	"edgewise/engine/mazefile/internal/reader"
)

// A view is one way to tell wall from floor. Whatever the walls' real colour,
// they are dark in its shades.
type view struct {
	frame
	shades   plane[uint8]
	levels   levels
	hues     plane[hue]
	polarity reader.Polarity
	// colouredShare is how many of its strokes of ink have some colour.
	colouredShare float64
	isFlat        bool // the light needed no evening
}

func (v view) hasColouredWalls() bool { return v.colouredShare > 2.0/3 }

// viewsOf yields the views of a picture with walls of one polarity, the likeliest first.
func viewsOf(picture plane[colour], polarity reader.Polarity) iter.Seq[view] {
	return func(yield func(view) bool) {
		darkWalled := picture
		if polarity == reader.LightWalls {
			darkWalled = inverted(picture)
		}
		for light := range lightings(darkWalled) {
			if polarity == reader.LightWalls {
				light.colours = picture
			}
			v := view{polarity: polarity, isFlat: light.isFlat, hues: mapped(light.colours, picture.Rectangle, colour.hue)}
			for _, v := range v.byColour(light.even) {
				if !yield(v.quietened()) {
					return
				}
			}
		}
	}
}

// byColour completes the view in each way that the picture's colours allow.
func (v view) byColour(even plane[colour]) []view {
	anyInk := v
	v.shades = brightnessOf(even)
	anyInk.shades = mapped(even, even.Rectangle, func(c colour) uint8 { return min(c[0], c[1], c[2]) })
	l := histogramOf(anyInk.shades).levels()
	// A thin or dim line has too little colour for a hue, but much for its darkness.
	tints := mapped(even, even.Rectangle, func(c colour) hue {
		if least := int(min(c[0], c[1], c[2])); 3*(int(max(c[0], c[1], c[2]))-least) > max(60, int(l.paper)-least) {
			return otherHue
		}
		return noHue
	})
	strokes, total := countStrokes(anyInk.shades, tints, l.threshold(0.5))
	if 200*strokes[otherHue] <= total && !slices.ContainsFunc(v.hues.pix, hue.isStrong) {
		return []view{v}
	}
	for i, tint := range tints.pix {
		if tint == noHue {
			v.hues.pix[i] = noHue
		}
	}
	marks := findMarks(v.hues, max(3, float64(longSide(even.Rectangle))/60))
	v.colouredShare = float64(strokes[otherHue]) / float64(max(1, total))
	anyInk.colouredShare = v.colouredShare
	if anyInk.erase(marks); v.hasColouredWalls() {
		v.erase(marks)
		// One channel shows every colour, but is noisier than the three together.
		if grey := histogramOf(v.shades).levels(); l.contrast() < 15*l.grain && grey.contrast()*l.grain > l.contrast()*grey.grain {
			return []view{v, anyInk}
		}
		return []view{anyInk, v}
	}
	// Among grey walls, colour is likelier to mark the ends or a solution.
	for i, h := range v.hues.pix {
		if h.isStrong() {
			v.whiten(v.hues.point(i), even)
		}
	}
	return []view{v, anyInk}
}

// whiten takes a coloured pixel for floor, and the colour out of its fringe.
func (v view) whiten(p image.Point, even plane[colour]) {
	v.shades.set(p, 255)
	fringe := around(p, 1).Intersect(even.Rectangle)
	for y := fringe.Min.Y; y < fringe.Max.Y; y++ {
		row := v.shades.part(y, fringe)
		for x, c := range even.part(y, fringe) {
			row[x] = max(row[x], c[0], c[1], c[2])
		}
	}
}

// erase takes marks for floor, unless there are too many to be the ends.
func (v view) erase(marks []end) {
	if len(marks) > 2 {
		return
	}
	for _, mark := range marks {
		for p := range v.hues.within(mark.bounds, mark.hue) {
			v.shades.set(p, 255)
		}
	}
}

// countStrokes counts the times that rows cross ink, by its hue where it is darkest.
// Pixels would mislead, since a solution or a mark may be far thicker than the walls.
func countStrokes(shades plane[uint8], hues plane[hue], threshold uint8) (strokes [hueCount]int, total int) {
	for y := shades.Min.Y; y < shades.Max.Y; y++ {
		row, hues, darkest := shades.row(y), hues.row(y), -1
		for x, shade := range row {
			if shade < threshold && (darkest < 0 || shade < row[darkest] || shade == row[darkest] && hues[x] == noHue) {
				darkest = x
			}
			if darkest >= 0 && (shade >= threshold || x == len(row)-1) {
				strokes[hues[darkest]]++
				total, darkest = total+1, -1
			}
		}
	}
	return strokes, total
}

// quietened smooths a grainy view, if its corridors are wide enough to stay open.
func (v view) quietened() view {
	v.levels = histogramOf(v.shades).levels()
	for range 2 {
		if 10*v.levels.grain <= v.levels.contrast() {
			break
		}
		smooth := smoothed(v.shades)
		if meanRun(smooth, v.levels.threshold(0.5)) < 4 {
			break
		}
		v.shades, v.levels = smooth, histogramOf(smooth).levels()
	}
	return v
}

// meanRun returns how far a row goes between changes from wall to floor or back.
func meanRun(shades plane[uint8], threshold uint8) int {
	changes := 1
	for i := 1; i < len(shades.pix); i++ {
		if (shades.pix[i] < threshold) != (shades.pix[i-1] < threshold) {
			changes++
		}
	}
	return len(shades.pix) / changes
}

// likelierPolarity is light for thin light lines on a dark ground. Such lines
// stand out further from their surroundings than the floor between them does.
func likelierPolarity(picture plane[colour]) reader.Polarity {
	blocks := frame{picture.Rectangle, max(8, longSide(picture.Rectangle)/12)}
	var cubes, sizes float64
	for y := range blocks.bounds().Dy() {
		for x := range blocks.bounds().Dx() {
			area := blocks.square(image.Pt(x, y))
			mean := int(meanColour(picture, area, 0).brightness())
			for row := area.Min.Y; row < area.Max.Y; row += 3 {
				for _, c := range picture.part(row, area) {
					d := int(c.brightness()) - mean
					cubes, sizes = cubes+float64(d*d*d), sizes+float64(max(d, -d)*d*d)
				}
			}
		}
	}
	if cubes > sizes/3 {
		return reader.LightWalls
	}
	return reader.DarkWalls
}
