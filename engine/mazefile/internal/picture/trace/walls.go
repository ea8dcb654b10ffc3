package trace

import (
	"image"
	"iter"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/lists"
)

// A view is one way to tell wall from floor. Whatever the walls' real colour,
// they are dark in its shades.
type view struct {
	frame
	shades   plane[uint8]
	levels   levels
	hues     plane[hue]
	polarity reader.Polarity
	isFlat   bool // the light needed no evening
}

// viewsOf yields the views of a picture with walls of one polarity, the likeliest first.
func viewsOf(picture plane[colour], polarity reader.Polarity) iter.Seq[view] {
	return func(yield func(view) bool) {
		darkWalled := picture
		if polarity == reader.LightWalls {
			darkWalled = mapped(picture, picture.Rectangle, colour.inverse)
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
	v.shades = brightnessOf(even)
	anyInk := v
	anyInk.shades = mapped(even, even.Rectangle, func(c colour) uint8 { return min(c[0], c[1], c[2]) })
	strokes, total := countStrokes(anyInk.shades, v.hues, histogramOf(anyInk.shades).levels().threshold(usualShare))
	switch {
	case strokes[noHue] == total && 100*lists.Count(v.hues.pix, hue.isStrong) < len(v.hues.pix):
		return []view{v}
	case 3*strokes[noHue] < total:
		return []view{anyInk, v}
	}
	// Colour may mark the ends or a solution, and is then floor.
	for i, c := range even.pix {
		if v.shades.pix[i] = max(c[0], c[1], c[2]); v.hues.pix[i] != noHue {
			v.shades.pix[i] = 255
		}
	}
	return []view{v, anyInk}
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
