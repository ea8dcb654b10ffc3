package paint

import (
	"image"
	"image/draw"
	"iter"
	"math"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// capHeight is the height of a capital as a share of the text's size.
const capHeight = 0.72

// maxGlyphs bounds the memory of the glyph cache.
const maxGlyphs = 4096

type glyphKey struct {
	letter  rune
	foreign string // or a whole line, whose letters may join
	size    int
	bold    bool
}

type glyph struct {
	shape, halo *image.Alpha // relative to the pen on the baseline
	advance     float64
}

var (
	glyphsMutex sync.Mutex
	glyphs      = map[glyphKey]glyph{}
)

// must is for calls that cannot fail, such as those on the built-in fonts.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Width returns the width of a line of text.
func (s TextStyle) Width(text string) float64 {
	width := 0.0
	for g := range s.glyphs(text) {
		width += g.advance
	}
	return width
}

// Box returns the area of a size that is aligned to a point.
func (a Align) Box(at, size Point) Box {
	switch a {
	case Left:
		at.X += size.X / 2
	case Right:
		at.X -= size.X / 2
	}
	return BoxAround(at, size)
}

// Text implements Canvas.
func (r *Raster) Text(at Point, text string, style TextStyle) {
	left := style.Align.Box(at, Pt(style.Width(text), 0)).Min.X
	baseline := int(math.Round(at.Y + style.Size*capHeight/2))
	write := func(part func(glyph) *image.Alpha, colour Colour) {
		pen := math.Round(left)
		for g := range style.glyphs(text) {
			r.stamp(part(g), image.Pt(int(math.Round(pen)), baseline), colour)
			pen += g.advance
		}
	}
	if style.Halo != 0 {
		write(func(g glyph) *image.Alpha { return g.halo }, style.Halo)
	}
	write(func(g glyph) *image.Alpha { return g.shape }, style.Colour)
}

func (s TextStyle) glyphs(text string) iter.Seq[glyph] {
	return func(yield func(glyph) bool) {
		key := glyphKey{size: max(1, int(math.Round(s.Size))), bold: s.Bold}
		if isForeign(text) {
			key.foreign = text
			yield(key.glyph())
			return
		}
		for _, key.letter = range text {
			if !yield(key.glyph()) {
				return
			}
		}
	}
}

func (key glyphKey) glyph() glyph {
	glyphsMutex.Lock()
	defer glyphsMutex.Unlock()
	g, known := glyphs[key]
	if !known {
		if len(glyphs) >= maxGlyphs {
			clear(glyphs)
		}
		g = newGlyph(key)
		glyphs[key] = g
	}
	return g
}

func newGlyph(key glyphKey) glyph {
	if key.foreign != "" {
		line := letter(key.foreign, float64(key.size))
		shape := line.stencil()
		return glyph{shape, spread(shape, haloWidth(float64(key.size))), line.width}
	}
	file := goregular.TTF
	if key.bold {
		file = gobold.TTF
	}
	face := must(opentype.NewFace(must(opentype.Parse(file)), &opentype.FaceOptions{Size: float64(key.size), DPI: 72}))
	area, mask, from, advance, _ := face.Glyph(fixed.Point26_6{}, key.letter)
	shape := image.NewAlpha(area)
	if mask != nil {
		draw.Draw(shape, area, mask, from, draw.Src)
	}
	return glyph{shape, spread(shape, haloWidth(float64(key.size))), float64(advance) / 64}
}

func haloWidth(size float64) int { return min(int(size/12+1), 4) }

// spread returns a shape grown by a radius.
func spread(shape *image.Alpha, radius int) *image.Alpha {
	grown := image.NewAlpha(shape.Rect.Inset(-radius))
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			if dx*dx+dy*dy > radius*radius+1 {
				continue
			}
			for y := range shape.Rect.Dy() {
				row := grown.Pix[(y+dy+radius)*grown.Stride+dx+radius:]
				for x, covered := range shape.Pix[y*shape.Stride:][:shape.Rect.Dx()] {
					row[x] = max(row[x], covered)
				}
			}
		}
	}
	return grown
}
