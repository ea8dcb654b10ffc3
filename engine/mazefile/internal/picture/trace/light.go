package trace

import (
	"image"
	"iter"
)

// A lighting is a picture with its light evened.
type lighting struct {
	even    plane[colour]
	colours plane[colour] // the same, but with any wide patches that evening wipes out
	isFlat  bool          // the paper was one shade already
}

// lightings yields each way worth trying to even the light of a picture with dark walls.
func lightings(picture plane[colour]) iter.Seq[lighting] {
	return func(yield func(lighting) bool) {
		if l := histogramOf(brightnessOf(picture)).levels(); l.isFlat() {
			if balanced := whiteBalanced(picture, l.paper); !yield(lighting{balanced, balanced, true}) {
				return
			}
		}
		// A long reach spares thick walls, but only a short one follows a crease.
		long := longReach(picture.Rectangle)
		broad := evenLight(picture, long)
		shades := brightnessOf(broad)
		threshold := histogramOf(shades).levels().threshold(0.5)
		thickness := corridorRun(mapped(shades, shades.Rectangle, func(shade uint8) bool { return shade >= threshold }))
		if short := max(4, 2*thickness, long/5); 2*short > long || yield(lighting{evenLight(picture, short), broad, false}) {
			yield(lighting{broad, broad, false})
		}
	}
}

func longReach(area image.Rectangle) int { return max(8, longSide(area)/20) }

func brightnessOf(picture plane[colour]) plane[uint8] {
	return mapped(picture, picture.Rectangle, colour.brightness)
}

// evenPaper is the shade that paper is given, with room above it for its grain.
const evenPaper = 240

// evenLight divides a picture by the colour of its paper at each place, which
// takes out shadows and tints. Anything dark that is wider than twice the reach
// counts as paper too, so the table under a page vanishes.
func evenLight(picture plane[colour], reach int) plane[colour] {
	const blocksInReach = 4
	block := max(2, reach/blocksInReach)
	paper := brightestInBlocks(picture, block)
	// A closing fills in the ink, and leaves the edge of a shadow where it is.
	paper = inverted(brightened(inverted(brightened(paper, reach/block)), reach/block))

	const lift = 10 // keeps the noise of the darkest corners from growing into ink
	even, gains := newPlane[colour](picture.Rectangle), make([][3]float32, paper.Dx())
	for y := range picture.Dy() {
		above, below, down := between(y, block, paper.Dy())
		for i := range gains {
			for c := range 3 {
				gains[i][c] = evenPaper / (lift + float32(paper.row(above)[i][c])*(1-down) + float32(paper.row(below)[i][c])*down)
			}
		}
		row := even.row(y)
		for x, seen := range picture.row(y) {
			left, right, across := between(x, block, len(gains))
			for c, value := range seen {
				row[x][c] = uint8(min(255, int((lift+float32(value))*(gains[left][c]*(1-across)+gains[right][c]*across))))
			}
		}
	}
	return even
}

// between returns the two blocks whose centres are either side of a position,
// and how far it is from the first to the second.
func between(position, block, blocks int) (first, second int, share float32) {
	offset := float32(max(0, 2*position+1-block)) / float32(2*block)
	first = min(int(offset), blocks-1)
	return first, min(first+1, blocks-1), offset - float32(first)
}

// brightestInBlocks returns, for each square block, the mean colour of the
// pixels that are at least as bright as its average.
func brightestInBlocks(picture plane[colour], block int) plane[colour] {
	blocks := frame{picture.Rectangle, block}
	paper := newPlane[colour](blocks.bounds())
	for i := range paper.pix {
		area := blocks.square(paper.point(i))
		paper.pix[i] = meanColour(picture, area, meanColour(picture, area, 0).brightness())
	}
	return paper
}

// meanColour returns the mean of the pixels in an area that have some brightness or more.
func meanColour(picture plane[colour], area image.Rectangle, least uint8) (mean colour) {
	var sum [3]int
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, c := range picture.part(y, area) {
			if c.brightness() >= least {
				sum, count = [3]int{sum[0] + int(c[0]), sum[1] + int(c[1]), sum[2] + int(c[2])}, count+1
			}
		}
	}
	for c := range mean {
		mean[c] = uint8(sum[c] / max(1, count))
	}
	return mean
}

func inverted(picture plane[colour]) plane[colour] {
	return mapped(picture, picture.Rectangle, colour.inverse)
}

// brightened gives each channel of each pixel the most of the square round it.
func brightened(p plane[colour], reach int) plane[colour] {
	for range 2 { // along the rows, and then those of the transpose
		turned := newPlane[colour](image.Rect(0, 0, p.Dy(), p.Dx()))
		for y := range p.Dy() {
			row := p.row(y)
			for x, best := range row {
				for _, c := range row[max(0, x-reach):min(len(row), x+reach+1)] {
					best = colour{max(best[0], c[0]), max(best[1], c[1]), max(best[2], c[2])}
				}
				turned.set(image.Pt(y, x), best)
			}
		}
		p = turned
	}
	return p
}

// whiteBalanced scales each channel of an evenly lit picture so that its paper
// is grey, and as bright as before.
func whiteBalanced(picture plane[colour], paperShade float64) plane[colour] {
	paper := meanColour(picture, picture.Rectangle, uint8(max(0, paperShade-6)))
	var balanced [3][256]uint8
	for c := range balanced {
		for value := range 256 {
			balanced[c][value] = uint8(min(255, (value+1)*(int(paper.brightness())+1)/(int(paper[c])+1)-1))
		}
	}
	return mapped(picture, picture.Rectangle, func(c colour) colour {
		return colour{balanced[0][c[0]], balanced[1][c[1]], balanced[2][c[2]]}
	})
}

// smoothed averages each pixel with its neighbours, to quieten grain.
func smoothed(shades plane[uint8]) plane[uint8] {
	result, sums := newPlane[uint8](shades.Rectangle), make([]int, shades.Dx())
	for y := range shades.Dy() {
		above, below := shades.row(max(0, y-1)), shades.row(min(y+1, shades.Dy()-1))
		for x, shade := range shades.row(y) {
			sums[x] = int(above[x]) + 2*int(shade) + int(below[x])
		}
		row := result.row(y)
		for x, sum := range sums {
			row[x] = uint8((sums[max(0, x-1)] + 2*sum + sums[min(x+1, len(sums)-1)]) / 16)
		}
	}
	return result
}
