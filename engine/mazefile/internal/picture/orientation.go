package picture

import (
	"bytes"
	"context"
	"image"
	"image/draw"

	"edgewise/internal/parallel"

	"github.com/bep/imagemeta"
)

// An orientation is the EXIF code for how a camera's picture must be turned or
// mirrored to be seen as it was taken. 1 is as stored, and the last is 8.
type orientation uint16

// orientationOf returns 1 for a picture whose EXIF is missing or damaged.
func orientationOf(data []byte, format imagemeta.ImageFormat) orientation {
	o := orientation(1)
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: format, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if code, ok := tag.Value.(uint16); ok && code >= 1 && code <= 8 {
				o = orientation(code)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return o
}

// upright returns the picture as it is meant to be seen, with its corner at 0,0.
func upright(ctx context.Context, picture image.Image, o orientation) (image.Image, error) {
	bounds := picture.Bounds()
	if o == 1 && bounds.Min == (image.Point{}) {
		return picture, nil
	}
	width, height := bounds.Dx(), bounds.Dy()
	turned := image.NewRGBA(image.Rect(0, 0, width, height))
	// Where the first stored pixel goes, and how far the next across and down go from it.
	origin, across, down := 0, 4, turned.Stride
	if o >= 5 {
		turned.Rect, turned.Stride = image.Rect(0, 0, height, width), 4*height
		across, down = turned.Stride, 4
	}
	if o == 2 || o == 3 || o == 7 || o == 8 {
		origin, across = origin+(width-1)*across, -across
	}
	if o == 3 || o == 4 || o == 6 || o == 7 {
		origin, down = origin+(height-1)*down, -down
	}
	const band = 64 // rows, so that two cores seldom write near each other
	return turned, parallel.Each(ctx, (height+band-1)/band, func(_ context.Context, n int) error {
		strip := image.NewRGBA(image.Rect(0, n*band, width, min(height, (n+1)*band)))
		draw.Draw(strip, strip.Rect, picture, bounds.Min.Add(strip.Rect.Min), draw.Src)
		for x := range width {
			for y := strip.Rect.Min.Y; y < strip.Rect.Max.Y; y++ {
				*(*[4]byte)(turned.Pix[origin+y*down+x*across:]) = [4]byte(strip.Pix[strip.PixOffset(x, y):])
			}
		}
		return nil
	})
}
