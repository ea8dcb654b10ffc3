package paint

import (
	"bytes"
	"image"
	"io"
	"log"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

var builtIn = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(goregular.TTF)) })

// isForeign reports whether a text has a letter that the built-in fonts lack.
// They have Latin, Greek and Cyrillic.
func isForeign(text string) bool {
	return strings.ContainsFunc(text, func(letter rune) bool {
		if letter <= unicode.MaxLatin1 {
			return false
		}
		index, _ := builtIn().GlyphIndex(nil, letter)
		return index == 0
	})
}

// systemFonts are looked for only when a foreign text is first met. Guard them with glyphsMutex.
var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = fonts.AddFont(bytes.NewReader(goregular.TTF), "go", "Go")
	_ = fonts.UseSystemFonts("") // without them, foreign letters are boxes
	fonts.SetQuery(fontscan.Query{Families: []string{"Go", "sans-serif"}})
	return fonts
})

// A lettering is a line of text as outlines, relative to its start on the baseline.
type lettering struct {
	contours [][]Point
	width    float64
	text     string // its letters from left to right
}

// letter sets a foreign text in the computer's own fonts, joined and ordered as
// its script requires. The caller holds glyphsMutex.
func letter(text string, size float64) (l lettering) {
	const em = 1000 // the shaper rounds to whole pixels, so it works large
	letters := []rune(text)
	input := shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(em), Direction: di.DirectionLTR}
	runs := new(shaping.Segmenter).Split(input, systemFonts())
	if runs[0].Direction == di.DirectionRTL {
		slices.Reverse(runs)
	}
	pixels := func(length fixed.Int26_6) float64 { return float64(length) / 64 * size / em }
	for _, run := range runs {
		seen := slices.Clone(letters[run.RunStart:run.RunEnd])
		if run.Direction == di.DirectionRTL {
			slices.Reverse(seen)
		}
		l.text += string(seen)
		for _, g := range new(shaping.HarfbuzzShaper).Shape(run).Glyphs {
			outline, _ := run.Face.GlyphData(g.GlyphID).(font.GlyphOutline)
			l.add(outline, Pt(l.width+pixels(g.XOffset), -pixels(g.YOffset)), size/float64(run.Face.Upem()))
			l.width += pixels(g.XAdvance)
		}
	}
	return l
}

// add appends a glyph, with its curves cut into straight pieces.
func (l *lettering) add(outline font.GlyphOutline, origin Point, scale float64) {
	const pieces = 6
	for _, segment := range outline.Segments {
		var controls []Point
		for _, p := range segment.ArgsSlice() {
			controls = append(controls, origin.Add(Pt(float64(p.X), -float64(p.Y)).Mul(scale)))
		}
		if segment.Op == ot.SegmentOpMoveTo {
			l.contours = append(l.contours, nil)
		}
		contour := &l.contours[len(l.contours)-1]
		if len(controls) > 1 {
			curve := slices.Concat((*contour)[len(*contour)-1:], controls)
			for piece := 1.0; piece < pieces; piece++ {
				*contour = append(*contour, bezier(slices.Clone(curve), piece/pieces))
			}
		}
		*contour = append(*contour, controls[len(controls)-1])
	}
}

// bezier returns a point of a curve by de Casteljau's method, which uses up the controls.
func bezier(controls []Point, t float64) Point {
	for ; len(controls) > 1; controls = controls[:len(controls)-1] {
		for i := range controls[1:] {
			controls[i] = Segment{controls[i], controls[i+1]}.At(t)
		}
	}
	return controls[0]
}

// stencil returns the lettering as pixels.
func (l lettering) stencil() *image.Alpha {
	area := BoxHolding(append(slices.Concat(l.contours...), Point{})).Pixels()
	shape, raster := image.NewAlpha(area), vector.NewRasterizer(area.Dx(), area.Dy())
	for _, contour := range l.contours {
		addContour(raster, contour, BoxOf(area).Min)
	}
	raster.Draw(shape, area, image.Opaque, image.Point{})
	return shape
}
