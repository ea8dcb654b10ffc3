package paint

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// A Raster is a Canvas of pixels. It keeps its working memory between
// pictures, so reuse one, but not from two goroutines at once.
type Raster struct {
	image   *image.RGBA
	strokes strokeMask
	polygon vector.Rasterizer
	stencil image.Alpha
	scalers [4]scaler // one for each core that shares a grid
}

// On points the raster at an image, and returns it.
func (r *Raster) On(dst *image.RGBA) *Raster {
	r.image = dst
	return r
}

// Bounds implements Canvas.
func (r *Raster) Bounds() Box { return BoxOf(r.image.Rect) }

// Row returns the bytes of the pixels from x0 up to x1.
func Row(img *image.RGBA, x0, x1, y int) []byte {
	at := img.PixOffset(x0, y)
	return img.Pix[at : at+4*(x1-x0)]
}

// Pixel returns the colour of the first pixel of a row.
func Pixel(row []byte) Colour { return Colour(binary.LittleEndian.Uint32(row)) }

// SetPixel sets the first pixel of a row.
func SetPixel(row []byte, c Colour) { binary.LittleEndian.PutUint32(row, uint32(c)) }

func blend(row []byte, c Colour, weight uint32) {
	SetPixel(row, mixChannels(Pixel(row), c|Black, weight))
}

// blendAll blends every pixel of a row alike.
func blendAll(row []byte, c Colour, weight uint32) {
	if weight < Whole {
		for ; weight > 0 && len(row) >= 4; row = row[4:] {
			blend(row, c, weight)
		}
		return
	}
	done := 0
	for ; done < min(len(row), 64); done += 4 { // beyond a few pixels, copying is quicker
		SetPixel(row[done:], c|Black)
	}
	for ; done < len(row); done *= 2 {
		copy(row[done:], row[:done])
	}
}

// Fill implements Canvas.
func (r *Raster) Fill(colour Colour, boxes ...Box) {
	opacity := float64(colour.Weight())
	for _, box := range boxes {
		area := box.Pixels().Intersect(r.image.Rect)
		left, right := overlap(area.Min.X, box.Min.X, box.Max.X), overlap(area.Max.X-1, box.Min.X, box.Max.X)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			weight := opacity * overlap(y, box.Min.Y, box.Max.Y)
			row := Row(r.image, area.Min.X, area.Max.X, y)
			blend(row, colour, uint32(weight*left))
			last := len(row) - 4
			if last > 4 {
				blendAll(row[4:last], colour, uint32(weight))
			}
			if last > 0 {
				blend(row[last:], colour, uint32(weight*right))
			}
		}
	}
}

// overlap returns how much of a pixel lies between low and high.
func overlap(pixel int, low, high float64) float64 {
	return clamp(high-float64(pixel), 0, 1) - clamp(low-float64(pixel), 0, 1)
}

// Rounded implements Canvas. It covers a pixel by its depth within the outline.
func (r *Raster) Rounded(box Box, radius, rim float64, colour Colour) {
	area, opacity := box.Pixels().Intersect(r.image.Rect), float64(colour.Weight())
	radius = min(radius, box.Size().X/2, box.Size().Y/2)
	centre, core := box.Centre(), box.Grow(-radius).Size().Mul(0.5) // to the centre of a corner
	reach := radius + 0.5
	farWall := int(math.Floor(centre.X + core.X + min(0, reach-rim-1)))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy := math.Abs(float64(y)+0.5-centre.Y) - core.Y
		above := clamp(dy, 0, reach)
		half := core.X + math.Sqrt((reach-above)*(reach+above))
		x, end := max(int(math.Floor(centre.X-half)), area.Min.X), min(int(math.Ceil(centre.X+half)), area.Max.X)
		for row := r.image.Pix[r.image.PixOffset(area.Min.X, y):]; x < end; x++ {
			dx := math.Abs(float64(x)+0.5-centre.X) - core.X
			depth := reach - dy
			if dx > 0 && dy > 0 {
				depth = reach - Pt(dx, dy).Len()
			} else if dx > dy {
				depth = reach - dx
			}
			cover, at := clamp(depth, 0, 1), 4*(x-area.Min.X)
			if rim > 0 {
				cover -= clamp(depth-rim, 0, 1)
			}
			if depth < rim+1 && (dx > 0 || dx > dy) {
				blend(row[at:], colour, uint32(opacity*cover))
				continue
			}
			// Nothing changes from here to the same place on the other side, or to the far wall.
			x = min(max(x, int(math.Floor(2*centre.X))-x-1, farWall-1), end-1)
			blendAll(row[at:4*(x+1-area.Min.X)], colour, uint32(opacity*cover))
		}
	}
}

// Polygon implements Canvas. It is meant for small shapes.
func (r *Raster) Polygon(corners []Point, colour Colour) {
	area := BoxHolding(corners).Pixels()
	if !area.Overlaps(r.image.Rect) {
		return
	}
	r.polygon.Reset(area.Dx(), area.Dy())
	r.polygon.DrawOp = draw.Src
	addContour(&r.polygon, corners, BoxOf(area).Min)
	r.stencil = image.Alpha{
		Pix:    append(r.stencil.Pix[:0], make([]byte, area.Dx()*area.Dy())...),
		Stride: area.Dx(),
		Rect:   image.Rectangle{Max: area.Size()},
	}
	r.polygon.Draw(&r.stencil, r.stencil.Rect, image.Opaque, image.Point{})
	r.stamp(&r.stencil, area.Min, colour)
}

func addContour(raster *vector.Rasterizer, corners []Point, origin Point) {
	last := corners[len(corners)-1].Sub(origin)
	raster.MoveTo(float32(last.X), float32(last.Y))
	for _, corner := range corners {
		raster.LineTo(float32(corner.X-origin.X), float32(corner.Y-origin.Y))
	}
}

// stamp paints through a stencil whose origin is put at a pixel.
func (r *Raster) stamp(stencil *image.Alpha, origin image.Point, colour Colour) {
	area := stencil.Rect.Add(origin).Intersect(r.image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		at := stencil.PixOffset(area.Min.X-origin.X, y-origin.Y)
		blendRow(Row(r.image, area.Min.X, area.Max.X, y), stencil.Pix[at:at+area.Dx()], colour)
	}
}

func blendRow(row, coverage []byte, colour Colour) {
	opacity := colour.Weight()
	for x := 0; x < len(coverage); x++ {
		if covered := coverage[x]; covered != 0 {
			blend(row[4*x:], colour, (uint32(covered)+1)*opacity>>8)
			continue
		}
		for x+8 < len(coverage) && binary.LittleEndian.Uint64(coverage[x+1:]) == 0 { // most of a row lies between strokes
			x += 8
		}
	}
}
