// Package svg draws an SVG file as a picture to trace, from nothing but its bytes.
//
//   - Drawn: shapes, paths, groups, transforms, use, symbol and embedded pictures, in
//     any unit, with CSS by name, class, id and ancestor, and clipping to a rectangle.
//   - Simplified: a line is at least 2 pixels wide, and a gradient is its mean colour.
//   - Left out, with a note: text, arrowheads, patterns, masks, filters, other clipping
//     and CSS, scripts, animation, and linked pictures and style sheets.
//   - Refused, with the line: a value that cannot be read, transform-origin, and a use
//     of something outside the file.
//
// Paths and colours are read by oksvg, and lines are outlined by rasterx. The
// document is walked here, since oksvg's own reader is made for icons: it
// neither scales strokes nor knows units or selectors, and it drops what it
// does not know without a word.
package svg

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/srwiley/rasterx"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/paint"
	"edgewise/internal/words"
)

// The picture's long side has leastSide pixels, or more if the drawing is intricate.
const leastSide, mostSide = 2000, 8000

// A Decoder reads a picture that a drawing has in it.
type Decoder func(data []byte) (image.Image, error)

// Render draws the page on white, and notes what it leaves out.
func Render(in *reader.Input, decode Decoder) (image.Image, error) {
	return render(in, decode, leastSide)
}

func render(in *reader.Input, decode Decoder, leastSide float64) (image.Image, error) {
	doc, err := parse(in)
	if err != nil {
		return nil, err
	}
	l := &layout{document: doc, ctx: in.Ctx}
	page, err := l.page()
	if err != nil {
		return nil, inputfile.At(doc.root.line, err)
	}
	// A maze of n strokes is some √n cells across, or twice that.
	side := min(max(leastSide, 12*math.Sqrt(float64(l.commands))), mostSide)
	scale := side / max(page.Size().X, page.Size().Y)
	size := image.Pt(max(1, int(math.Round(page.Size().X*scale))), max(1, int(math.Round(page.Size().Y*scale))))
	c := newCanvas(size, l.background, fit(page, paint.BoxOf(image.Rectangle{Max: size}), "none"), decode)
	counter := in.Counter("Drawing the picture", len(l.shapes)<<10)
	for i := range l.shapes {
		if err := cmp.Or(counter.Add(1<<10), in.Ctx.Err(), c.draw(&l.shapes[i])); err != nil {
			return nil, inputfile.At(l.shapes[i].line, err)
		}
	}
	if len(doc.omitted) > 0 {
		in.Notef("left out the drawing's %s", words.List(doc.omitted))
	}
	if c.isBlank() && len(doc.omitted) > 0 {
		return nil, fmt.Errorf("the SVG drawing is blank without its %s, which Edgewise leaves out; %s", words.List(doc.omitted), saveAsPNG)
	} else if c.isBlank() {
		return nil, errors.New("the SVG drawing is blank")
	}
	return c.pixels, nil
}

const saveAsPNG = "save it as PNG"

// page lays the document out, and returns the part of the plane that is on show.
func (l *layout) page() (paint.Box, error) {
	// A size in per cent is the browser's to settle, and says nothing of the drawing.
	stated := func(name string) float64 {
		size, _ := parseLength(l.root.attribute(name), 0)
		return max(size, 0)
	}
	size, box := paint.Pt(stated("width"), stated("height")), viewBoxOf(l.root)
	if !(size.X*size.Y <= maze.MaxCells) {
		return box, fmt.Errorf("the page is %.0f×%.0f pixels, more than the limit of 16,384×16,384", size.X, size.Y)
	}
	hasSize := size.X > 0 && size.Y > 0
	if !hasSize {
		size = box.Size()
	}
	const browserSide = 1000 // stands in for a window, where lengths are in per cent of nothing stated
	top := state{style: defaultStyle, matrix: rasterx.Identity, viewport: cmp.Or(size, paint.Pt(browserSide, browserSide)), clip: everywhere}
	if err := l.place(l.root, top, 0); err != nil {
		return box, err
	}
	if size != (paint.Point{}) {
		return paint.Box{Max: size}, nil
	}
	if box = boundsOf(l.shapes); !(box.Size().X > 0 && box.Size().Y > 0) {
		return paint.Rect(0, 0, 1, 1), nil
	}
	return box.Grow(max(box.Size().X, box.Size().Y) / 50), nil
}

// viewBoxOf returns the zero box if the element has none.
func viewBoxOf(e *element) paint.Box {
	if n, err := parseNumbers(e.attribute("viewBox")); err == nil && len(n) == 4 && n[2] > 0 && n[3] > 0 {
		return paint.Rect(n[0], n[1], n[2], n[3])
	}
	return paint.Box{}
}

// fit returns the matrix that puts one box in another, as preserveAspectRatio says.
func fit(from, to paint.Box, aspect string) rasterx.Matrix2D {
	scale := paint.Pt(to.Size().X/from.Size().X, to.Size().Y/from.Size().Y)
	if strings.Contains(aspect, "slice") {
		scale = paint.Pt(1, 1).Mul(max(scale.X, scale.Y))
	} else if !strings.Contains(aspect, "none") {
		scale = paint.Pt(1, 1).Mul(min(scale.X, scale.Y))
	}
	share := func(axis string) float64 {
		if strings.Contains(aspect, axis+"Min") {
			return 0
		} else if strings.Contains(aspect, axis+"Max") {
			return 1
		}
		return 0.5
	}
	return rasterx.Identity.
		Translate(to.Min.X+share("x")*(to.Size().X-scale.X*from.Size().X), to.Min.Y+share("Y")*(to.Size().Y-scale.Y*from.Size().Y)).
		Scale(scale.X, scale.Y).Translate(-from.Min.X, -from.Min.Y)
}
