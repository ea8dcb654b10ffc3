package trace

import (
	"image"
	"image/color"
	"image/draw"
)

// A hue is the family of a strong colour.
type hue uint8

const (
	noHue hue = iota // black, white, grey or nearly so
	redHue
	greenHue
	blueHue
	otherHue
	// These are too dull to be a mark or a solution, but a sign of coloured walls.
	dimGreen
	dimBlue
	hueCount
)

// appearance returns the brightness and hue of a premultiplied colour on white paper.
func appearance(c color.RGBA) (uint8, hue) {
	paper := 255 - int(c.A)
	r, g, b := int(c.R)+paper, int(c.G)+paper, int(c.B)+paper
	shade := uint8((77*r + 150*g + 29*b) >> 8)
	most, least := max(r, g, b), min(r, g, b)
	// JPEG smears colour onto the walls nearby, but leaves them dark.
	switch chroma := most - least; {
	case b-max(r, g) >= 20 && (b < 128 || chroma < 60):
		return shade, dimBlue
	case g-max(r, b) >= 20 && (g < 90 || chroma < 60):
		return shade, dimGreen
	case chroma < 60 || most < 128 && g < 90:
		return shade, noHue
	case 3*(r-max(g, b)) >= 2*chroma:
		return shade, redHue
	case 4*(g-max(r, b)) >= chroma:
		return shade, greenHue
	case 3*(b-max(r, g)) >= chroma:
		return shade, blueHue
	}
	return shade, otherHue
}

// readPixels fills in the shades and hues.
func (t *tracer) readPixels(picture image.Image) {
	bounds := picture.Bounds()
	t.shades = newPlane[uint8](bounds.Sub(bounds.Min))
	readRow := t.rowReader(picture)
	for y := range t.rows("Reading the pixels", t.shades.Rectangle) {
		readRow(y, bounds.Min.Add(image.Pt(0, y)), t.shades.row(y))
	}
}

// rowReader returns the quickest way to read row y, which begins at the given
// point of the picture.
func (t *tracer) rowReader(picture image.Image) func(y int, at image.Point, shades []uint8) {
	switch p := picture.(type) {
	case *image.Gray:
		return func(_ int, at image.Point, shades []uint8) { copy(shades, p.Pix[p.PixOffset(at.X, at.Y):]) }
	case *image.Paletted:
		var shadeOf [256]uint8
		var hueOf [256]hue
		for i, c := range p.Palette[:min(len(p.Palette), 256)] {
			shadeOf[i], hueOf[i] = appearance(color.RGBAModel.Convert(c).(color.RGBA))
		}
		return func(y int, at image.Point, shades []uint8) {
			for x, index := range p.Pix[p.PixOffset(at.X, at.Y):][:len(shades)] {
				if shades[x] = shadeOf[index]; hueOf[index] != noHue {
					t.setHue(x, y, hueOf[index])
				}
			}
		}
	}
	strip := image.NewRGBA(image.Rect(0, 0, picture.Bounds().Dx(), 1))
	return func(y int, at image.Point, shades []uint8) {
		var pix []uint8
		if p, ok := picture.(*image.RGBA); ok {
			pix = p.Pix[p.PixOffset(at.X, at.Y):]
		} else {
			draw.Draw(strip, strip.Rect, picture, at, draw.Src)
			pix = strip.Pix
		}
		for x := range shades {
			c := pix[4*x : 4*x+4 : 4*x+4]
			if c[0] == c[1] && c[1] == c[2] {
				shades[x] = c[0] + 255 - c[3]
				continue
			}
			var h hue
			if shades[x], h = appearance(color.RGBA{c[0], c[1], c[2], c[3]}); h != noHue {
				t.setHue(x, y, h)
			}
		}
	}
}

func (t *tracer) setHue(x, y int, h hue) {
	if t.hues.pix == nil {
		t.hues = newPlane[hue](t.shades.Rectangle)
	}
	t.hues.row(y)[x] = h
}
