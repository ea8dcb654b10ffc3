package paint

import (
	"image"
	"image/jpeg"
	"io"
)

// A Picture is a scene that can be written in any format.
type Picture struct {
	Size  image.Point
	Photo bool // whether it is mostly a photograph, and so packs best another way
	// Draw covers the canvas, which may be only a band of the picture.
	Draw func(Canvas)
	// Progress, unless nil, hears how far the work is, and stops it with an error.
	Progress func(done, total int) error
}

func (p Picture) report(done, total int) error {
	if p.Progress == nil {
		return nil
	}
	return p.Progress(done, total)
}

// Bands paints the picture from the top down, a few rows at a time, so that the
// work can be stopped and need not all be in memory.
func (p Picture) Bands(use func(band *image.RGBA) error) error {
	const pixels = 1 << 18
	rows := min(max(pixels/p.Size.X, 1), p.Size.Y)
	band, raster := image.NewRGBA(image.Rect(0, 0, p.Size.X, rows)), new(Raster)
	for y := 0; y < p.Size.Y; y += rows {
		if err := p.report(y, p.Size.Y); err != nil {
			return err
		}
		band.Rect = image.Rect(0, y, p.Size.X, min(y+rows, p.Size.Y))
		p.Draw(raster.On(band))
		if err := use(band); err != nil {
			return err
		}
	}
	return nil
}

// WriteJPEG writes the picture as pixels, which must all fit in memory.
func (p Picture) WriteJPEG(w io.Writer) error {
	const quality = 92
	whole := image.NewRGBA(image.Rectangle{Max: p.Size})
	err := p.Bands(func(band *image.RGBA) error {
		copy(whole.Pix[whole.PixOffset(0, band.Rect.Min.Y):], band.Pix)
		return nil
	})
	if err != nil {
		return err
	}
	return jpeg.Encode(w, whole, &jpeg.Options{Quality: quality})
}
