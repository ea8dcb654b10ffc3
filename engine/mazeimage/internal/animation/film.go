// Package animation makes a small GIF of many frames that differ little.
package animation

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"

	"edgewise/internal/paint"
)

// A Film gathers frames, keeping of each only the pixels that changed.
type Film struct {
	gif     gif.GIF
	palette palette
	last    *image.RGBA
}

// New begins a film whose colours are chosen to suit a census of some frames.
func New(size image.Point, census Census) *Film {
	f := &Film{palette: palette{colours: census.choose()}, last: image.NewRGBA(image.Rectangle{Max: size})}
	var colours color.Palette
	for _, colour := range f.palette.colours {
		colours = append(colours, colour.Opaque())
	}
	f.gif.Config = image.Config{ColorModel: append(colours, color.RGBA{}), Width: size.X, Height: size.Y}
	return f
}

// Add appends an opaque frame, to be shown for a time.
func (f *Film) Add(frame *image.RGBA, shown time.Duration) {
	delay := int(shown / (10 * time.Millisecond))
	area := f.changed(frame)
	if area.Empty() {
		f.gif.Delay[len(f.gif.Delay)-1] += delay
		return
	}
	patch, transparent := image.NewPaletted(area, f.gif.Config.ColorModel.(color.Palette)), uint8(len(f.palette.colours))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		now, before := paint.Row(frame, area.Min.X, area.Max.X, y), paint.Row(f.last, area.Min.X, area.Max.X, y)
		indices := patch.Pix[patch.PixOffset(area.Min.X, y):][:area.Dx()]
		for x := range indices {
			indices[x] = transparent
			if colour := paint.Pixel(now[4*x:]); colour != paint.Pixel(before[4*x:]) {
				indices[x] = f.palette.index(colour)
			}
		}
		copy(before, now)
	}
	f.gif.Image = append(f.gif.Image, patch)
	f.gif.Delay = append(f.gif.Delay, delay)
	f.gif.Disposal = append(f.gif.Disposal, gif.DisposalNone)
}

// changed returns the bounds of what differs from the last frame.
func (f *Film) changed(frame *image.RGBA) (area image.Rectangle) {
	width := frame.Rect.Dx()
	for y := range frame.Rect.Dy() {
		now, before := paint.Row(frame, 0, width, y), paint.Row(f.last, 0, width, y)
		if bytes.Equal(now, before) {
			continue
		}
		left, right := 0, width
		for paint.Pixel(now[4*left:]) == paint.Pixel(before[4*left:]) {
			left++
		}
		for paint.Pixel(now[4*right-4:]) == paint.Pixel(before[4*right-4:]) {
			right--
		}
		area = area.Union(image.Rect(left, y, right, y+1))
	}
	return area
}

// Encode writes the film as a GIF that loops.
func (f *Film) Encode(w io.Writer) error { return gif.EncodeAll(w, &f.gif) }
