package trace

import (
	"image"
	"math"
)

// An offset leads from a pixel to the nearest one of some kind.
type offset struct{ x, y int16 }

// far is further than across any plane that is measured.
const far = 1 << 14

func (o offset) squared() int { return int(o.x)*int(o.x) + int(o.y)*int(o.y) }

func (o offset) from(p image.Point) image.Point { return image.Pt(p.X+int(o.x), p.Y+int(o.y)) }

// nearest returns the way from each pixel to the nearest that is true. It is
// Meijster's exact distance transform: the columns first, then the rows.
func nearest(mask plane[bool]) plane[offset] {
	near, width := newPlane[offset](mask.Rectangle), mask.Dx()
	for i, isSet := range mask.pix {
		switch {
		case isSet:
		case i < width || near.pix[i-width].y == far:
			near.pix[i].y = far
		default:
			near.pix[i].y = near.pix[i-width].y - 1
		}
	}
	for i := len(near.pix) - width - 1; i >= 0; i-- {
		if down, own := near.pix[i+width].y+1, near.pix[i].y; down > 0 && down < max(own, -own) {
			near.pix[i].y = down
		}
	}
	rivals := make([]parabola, 0, width)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		row := near.row(y)
		rivals = lowerEnvelope(rivals[:0], row)
		end := width
		for k := len(rivals) - 1; k >= 0; k-- {
			for x := rivals[k].first; x < end; x++ {
				row[x] = offset{int16(rivals[k].column - x), rivals[k].rise}
			}
			end = rivals[k].first
		}
	}
	return near
}

// A parabola is the squared distance, along a row, to one column's nearest pixel.
type parabola struct {
	column, first int // it is the lowest from first on
	base          int // its height at column 0
	rise          int16
}

func lowerEnvelope(lowest []parabola, row []offset) []parabola {
	for x, o := range row {
		p := parabola{column: x, base: x*x + o.squared(), rise: o.y}
		for len(lowest) > 0 {
			last := lowest[len(lowest)-1]
			if rise, run := p.base-last.base, 2*(x-last.column); rise >= run*last.first {
				p.first = int(uint32(rise)/uint32(run)) + 1
				break
			}
			lowest = lowest[:len(lowest)-1]
		}
		if p.first < len(row) {
			lowest = append(lowest, p)
		}
	}
	return lowest
}

// A passage is a pair of wall pixels that face each other across the floor.
// There is one for about every pixel along the middle of a corridor.
type passage struct {
	a, b  image.Point
	width float64
}

// passagesOf returns the passages between some walls, given the way to the nearest.
func passagesOf(near plane[offset]) (found []passage) {
	consider := func(p, step image.Point, first, second offset) {
		// Twice the ways to the two walls, from between p and its neighbour.
		ux, uy := 2*int(first.x)-step.X, 2*int(first.y)-step.Y
		vx, vy := 2*int(second.x)+step.X, 2*int(second.y)+step.Y
		dot := float64(ux*vx + uy*vy)
		if dot < -1 && dot*dot > 0.36*float64(ux*ux+uy*uy)*float64(vx*vx+vy*vy) {
			a, b := first.from(p), second.from(p.Add(step))
			found = append(found, passage{a, b, distance(a, b) - 1})
		}
	}
	for y := near.Min.Y; y < near.Max.Y-1; y++ {
		row, below := near.row(y), near.row(y+1)
		for x, o := range row[:max(0, len(row)-1)] {
			if o.x <= 0 && row[x+1].x >= 0 && o != row[x+1] {
				consider(image.Pt(near.Min.X+x, y), image.Pt(1, 0), o, row[x+1])
			}
			if o.y <= 0 && below[x].y >= 0 && o != below[x] {
				consider(image.Pt(near.Min.X+x, y), image.Pt(0, 1), o, below[x])
			}
		}
	}
	return found
}

// widthAt returns the width that a share of the passages up to a limit do not exceed.
// Wide ones count for more, since hatching and cracks are many but hold little floor.
func widthAt(share float64, passages []passage, widest float64) float64 {
	weights, total := make([]float64, int(widest)+2), 0.0
	for _, p := range passages {
		if p.width <= widest {
			weight := math.Sqrt(p.width)
			weights[int(p.width+0.5)] += weight
			total += weight
		}
	}
	width := 0
	for seen := 0.0; seen < share*total; seen += weights[width] {
		width++
	}
	return float64(max(1, width))
}
