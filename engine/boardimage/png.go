package boardimage

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// pixelsPerUnit makes a PNG sharp on paper and on a dense screen.
const pixelsPerUnit = 2

// WritePNG writes the picture 1,840 pixels wide.
func WritePNG(w io.Writer, p Picture) error {
	r := raster{image: image.NewRGBA(image.Rect(0, 0, pictureWidth*pixelsPerUnit, int(p.height())*pixelsPerUnit))}
	p.drawOn(&r)
	return png.Encode(w, r.image)
}

type raster struct {
	image      *image.RGBA
	rasterizer vector.Rasterizer
}

func (r *raster) polygon(fill color.NRGBA, corners ...point) {
	var bounds image.Rectangle
	for _, corner := range corners {
		x, y := int(corner.x*pixelsPerUnit), int(corner.y*pixelsPerUnit)
		bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	bounds = bounds.Intersect(r.image.Rect)
	r.rasterizer.Reset(bounds.Dx(), bounds.Dy())
	trace := r.rasterizer.MoveTo
	for _, corner := range corners {
		trace(float32(corner.x*pixelsPerUnit)-float32(bounds.Min.X), float32(corner.y*pixelsPerUnit)-float32(bounds.Min.Y))
		trace = r.rasterizer.LineTo
	}
	r.rasterizer.ClosePath()
	r.rasterizer.Draw(r.image, bounds, image.NewUniform(fill), image.Point{})
}

func (r *raster) circle(fill color.NRGBA, centre point, radius float64) {
	r.polygon(fill, outline(centre, radius)...)
}

func (r *raster) ring(stroke color.NRGBA, centre point, radius, width float64) {
	hole := outline(centre, radius-width/2)
	slices.Reverse(hole)
	r.polygon(stroke, append(outline(centre, radius+width/2), hole...)...)
}

// outline returns a closed circle, of corners too close to be seen.
func outline(centre point, radius float64) []point {
	const sides = 96
	corners := make([]point, sides+1)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		corners[i] = centre.plus(radius*cos, radius*sin)
	}
	return corners
}

func (r *raster) text(fill color.NRGBA, start point, words string) {
	drawer := font.Drawer{Dst: r.image, Src: image.NewUniform(fill), Face: newFace(textSize * pixelsPerUnit),
		Dot: fixed.P(int(start.x*pixelsPerUnit), int(start.y*pixelsPerUnit))}
	drawer.DrawString(words)
}
