package paint

import (
	"encoding/binary"
	"image"
	"image/draw"

	"golang.org/x/image/vector"
)

// A Raster is a Canvas of opaque pixels. It keeps its working memory between
// pictures, so reuse one, but not from two goroutines at once.
type Raster struct {
	image   *image.RGBA
	strokes strokeMask
	polygon vector.Rasterizer
	stencil image.Alpha
}

// Reset points the raster at an image.
func (r *Raster) Reset(dst *image.RGBA) { r.image = dst }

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

func blend(row []byte, c Colour, weight uint32) { SetPixel(row, Mix(Pixel(row), c, weight)) }

// Clear sets every pixel of an image to one colour.
func Clear(dst *image.RGBA, colour Colour) {
	draw.Draw(dst, dst.Rect, image.NewUniform(colour.Opaque()), image.Point{}, draw.Src)
}

// Fill implements Canvas.
func (r *Raster) Fill(boxes []Box, colour Colour) {
	opacity := float64(colour.Weight())
	for _, box := range boxes {
		area := box.Pixels().Intersect(r.image.Rect)
		left, right := overlap(area.Min.X, box.Min.X, box.Max.X), overlap(area.Max.X-1, box.Min.X, box.Max.X)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			weight := opacity * overlap(y, box.Min.Y, box.Max.Y)
			row := Row(r.image, area.Min.X, area.Max.X, y)
			blend(row, colour, uint32(weight*left))
			last, whole := len(row)-4, uint32(weight)
			for at := 4; at < last; at += 4 {
				blend(row[at:], colour, whole)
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

// Disc implements Canvas.
func (r *Raster) Disc(centre Point, radius float64, colour Colour) {
	area := Box{centre, centre}.Grow(radius + 0.5).Pixels().Intersect(r.image.Rect)
	opacity := float64(colour.Weight())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := Row(r.image, area.Min.X, area.Max.X, y)
		offset := Pt(float64(area.Min.X)+0.5, float64(y)+0.5).Sub(centre)
		for ; len(row) > 0; row, offset.X = row[4:], offset.X+1 {
			blend(row, colour, uint32(opacity*clamp(radius+0.5-offset.Len(), 0, 1)))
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
	origin := BoxOf(area).Min
	last := corners[len(corners)-1].Sub(origin)
	r.polygon.MoveTo(float32(last.X), float32(last.Y))
	for _, corner := range corners {
		r.polygon.LineTo(float32(corner.X-origin.X), float32(corner.Y-origin.Y))
	}
	r.stencil = image.Alpha{
		Pix:    append(r.stencil.Pix[:0], make([]byte, area.Dx()*area.Dy())...),
		Stride: area.Dx(),
		Rect:   image.Rectangle{Max: area.Size()},
	}
	r.polygon.Draw(&r.stencil, r.stencil.Rect, image.Opaque, image.Point{})
	r.stamp(&r.stencil, area.Min, colour)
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
	for x, covered := range coverage {
		if covered != 0 {
			blend(row[4*x:], colour, (uint32(covered)+1)*opacity>>8)
		}
	}
}
