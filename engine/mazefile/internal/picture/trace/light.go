package trace

import (
	"image"
	"slices"
)

// evenLight divides out shadows, so that the paper is one shade all over. It
// reports whether there were any.
func (t *tracer) evenLight() bool {
	block := max(12, longSide(t.shades.Rectangle)/24)
	paper := t.paperShades(block)
	// Ink that fills a few blocks is not shadow, so such dips are filled in.
	paper = neighbourhood(neighbourhood(paper, slices.Max), slices.Min)
	brightest, shaded := int(slices.Max(paper.pix)), 0
	for i, shade := range paper.pix {
		if int(shade) < brightest/4 {
			paper.pix[i] = uint8(brightest) // solid ink, or the table under the page
		} else if int(shade) < brightest*9/10 {
			shaded++
		}
	}
	if 20*shaded <= len(paper.pix) {
		return false
	}
	gains := make([]float32, paper.Dx())
	for y := range t.rows("Evening the light", t.shades.Rectangle) {
		above, below, down := between(y, block, paper.Dy())
		for i := range gains {
			gains[i] = evenPaper / max(1, float32(paper.row(above)[i])*(1-down)+float32(paper.row(below)[i])*down)
		}
		row := t.shades.row(y)
		for x, shade := range row {
			left, right, across := between(x, block, len(gains))
			row[x] = uint8(min(255, float32(shade)*(gains[left]*(1-across)+gains[right]*across)))
		}
	}
	return true
}

// evenPaper is the shade that paper is given, with room above it for its grain.
const evenPaper = 240

// between returns the two blocks whose centres are either side of a position,
// and how far it is from the first to the second.
func between(position, block, blocks int) (first, second int, share float32) {
	offset := max(0, float32(position)/float32(block)-0.5)
	first = min(int(offset), blocks-1)
	return first, min(first+1, blocks-1), offset - float32(first)
}

// paperShades returns the shade of the paper in each square block.
func (t *tracer) paperShades(block int) plane[uint8] {
	paper := newPlane[uint8](image.Rect(0, 0, (t.shades.Dx()+block-1)/block, (t.shades.Dy()+block-1)/block))
	for i := range paper.pix {
		corner := image.Pt(i%paper.Dx(), i/paper.Dx()).Mul(block)
		area := image.Rect(0, 0, block, block).Add(corner).Intersect(t.shades.Rectangle)
		paper.pix[i] = uint8(t.histogramOf(area, block/32|1).quantile(0, 0.85))
	}
	return paper
}

// neighbourhood gives each value the pick of the nine round it.
func neighbourhood(p plane[uint8], pick func([]uint8) uint8) plane[uint8] {
	result := newPlane[uint8](p.Rectangle)
	for i := range p.pix {
		area := pixel(image.Pt(i%p.Dx(), i/p.Dx())).Inset(-1).Intersect(p.Rectangle)
		var values []uint8
		for y := area.Min.Y; y < area.Max.Y; y++ {
			values = append(values, p.part(y, area)...)
		}
		result.pix[i] = pick(values)
	}
	return result
}

// isCoarse reports whether corridors are several pixels wide, so that smoothing
// leaves them open.
func (t *tracer) isCoarse(threshold uint8) bool {
	changes, pixels := 0, 0
	for y := 0; y < t.shades.Dy(); y += t.sampleStep() {
		row := t.shades.row(y)
		pixels += len(row)
		for x := 1; x < len(row); x++ {
			if (row[x] < threshold) != (row[x-1] < threshold) {
				changes++
			}
		}
	}
	return 5*changes < pixels
}

// smooth averages each pixel with its neighbours, to quieten grain.
func (t *tracer) smooth() {
	smoothed := newPlane[uint8](t.shades.Rectangle)
	sums := make([]int, t.shades.Dx())
	for y := range t.rows("Smoothing", t.shades.Rectangle) {
		above, below := t.shades.row(max(0, y-1)), t.shades.row(min(y+1, t.shades.Dy()-1))
		for x, shade := range t.shades.row(y) {
			sums[x] = int(above[x]) + 2*int(shade) + int(below[x])
		}
		row := smoothed.row(y)
		for x, sum := range sums {
			row[x] = uint8((sums[max(0, x-1)] + 2*sum + sums[min(x+1, len(sums)-1)]) / 16)
		}
	}
	t.shades = smoothed
}
