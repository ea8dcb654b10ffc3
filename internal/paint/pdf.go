package paint

import (
	"image"
	"io"
	"math"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

// printable is the part of an upright page that is drawn on, in points. In the
// middle of an A4 page it leaves a printer's margins on Letter paper too.
var printable = Pt(520, 700)

// A pdf is a Canvas that writes one page at a time. The library keeps the
// document, its fonts and its images. Outlines are written here, since it
// cannot fill many boxes as one shape, and between separate ones seams show.
type pdf struct {
	file    *fpdf.Fpdf
	picture Picture
	scale   float64 // points to a pixel
	weight  uint32  // the opacity that is in force
	outline []byte  // of the shape being written
	photos  int
}

// WritePDF writes the picture as shapes and text on one page.
func (p Picture) WritePDF(w io.Writer) error {
	return WritePDF(w, 1, func(int) (Picture, error) { return p, nil })
}

// WritePDF writes a document in which each picture fills an A4 page, upright
// or on its side. The same pictures always give the same bytes.
func WritePDF(w io.Writer, pages int, picture func(page int) (Picture, error)) error {
	p := &pdf{file: fpdf.New("P", "pt", "A4", "")}
	p.file.SetCatalogSort(true)
	p.file.SetCreationDate(time.Unix(0, 0).UTC())
	p.file.SetModificationDate(time.Unix(0, 0).UTC())
	p.file.SetCreator("Edgewise", false)
	p.file.SetAutoPageBreak(false, 0)
	for page := 0; page < pages && p.file.Ok(); page++ {
		next, err := picture(page)
		if err != nil {
			return err
		}
		p.addPage(next)
	}
	return p.file.Output(w)
}

func (p *pdf) addPage(picture Picture) {
	size, room, orientation := BoxOf(image.Rectangle{Max: picture.Size}).Size(), printable, "P"
	if size.X > size.Y {
		room, orientation = Pt(room.Y, room.X), "L"
	}
	p.file.AddPageFormat(orientation, p.file.GetPageSizeStr("A4"))
	p.picture, p.scale, p.weight = picture, min(room.X/size.X, room.Y/size.Y), Whole
	place := BoxAround(Pt(p.file.GetPageSize()).Mul(0.5), size.Mul(p.scale))
	p.within(Pt(place.Min.X, place.Max.Y), Pt(p.scale, -p.scale), func() {
		p.add("re W n 1 J 1 j", 0, 0, size.X, size.Y) // clip, and round the ends and joints of lines
		p.flush("")
		picture.Draw(p)
	})
}

// within draws with the origin moved and the axes scaled.
func (p *pdf) within(origin, scale Point, draw func()) {
	weight, matrix := p.weight, "q "
	for _, x := range []float64{scale.X, 0, 0, scale.Y, origin.X, origin.Y} {
		matrix += strconv.FormatFloat(x, 'f', 6, 64) + " "
	}
	p.file.RawWriteStr(matrix + "cm")
	draw()
	p.file.RawWriteStr("Q")
	p.weight = weight
}

// add appends an operator, after its operands, to the outline.
func (p *pdf) add(operator string, operands ...float64) {
	for _, x := range operands {
		p.outline = appendNumber(p.outline, ' ', x)
	}
	p.outline = append(append(p.outline, ' '), operator...)
}

// flush writes the outline, and the operator that paints it.
func (p *pdf) flush(operator string) {
	p.file.RawWriteStr(string(p.outline) + " " + operator)
	p.outline = p.outline[:0]
}

// use sets the colour of fills and strokes alike.
func (p *pdf) use(colour Colour) {
	rgb := colour.Opaque()
	p.file.SetFillColor(int(rgb.R), int(rgb.G), int(rgb.B))
	p.file.SetDrawColor(int(rgb.R), int(rgb.G), int(rgb.B))
	p.file.SetTextColor(int(rgb.R), int(rgb.G), int(rgb.B))
	if colour.Weight() != p.weight {
		p.weight = colour.Weight()
		p.file.SetAlpha(float64(p.weight)/Whole, "Normal")
	}
}

func (p *pdf) Bounds() Box { return BoxOf(image.Rectangle{Max: p.picture.Size}) }

func (p *pdf) Fill(colour Colour, boxes ...Box) {
	if len(boxes) == 0 {
		return
	}
	p.use(colour)
	for _, box := range boxes {
		p.add("re", box.Min.X, box.Min.Y, box.Size().X, box.Size().Y)
	}
	p.flush("f")
}

func (p *pdf) Stroke(segments []Segment, width float64, colour Colour) {
	if len(segments) == 0 {
		return
	}
	p.use(colour)
	p.add("w", width)
	for i, s := range segments {
		if i%shapesPerPath == 0 && i > 0 {
			p.flush("S")
		}
		if i%shapesPerPath == 0 || segments[i-1].B != s.A {
			p.add("m", s.A.X, s.A.Y)
		}
		p.add("l", s.B.X, s.B.Y)
	}
	p.flush("S")
}

func (p *pdf) Rounded(box Box, radius, rim float64, colour Colour) {
	const handle = 4 * (math.Sqrt2 - 1) / 3 // of the Bézier curve nearest to a quarter circle
	p.use(colour)
	p.add("w", rim)
	box = box.Grow(-rim / 2)
	radius = max(0, min(radius-rim/2, box.Size().X/2, box.Size().Y/2))
	core, out, operator := box.Grow(-radius), Pt(-radius, 0), "m"
	for _, centre := range []Point{core.Min, {core.Max.X, core.Min.Y}, core.Max, {core.Min.X, core.Max.Y}} {
		from, to := centre.Add(out), centre.Add(out.Across())
		a, b := from.Add(out.Across().Mul(handle)), to.Add(out.Mul(handle))
		p.add(operator, from.X, from.Y)
		p.add("c", a.X, a.Y, b.X, b.Y, to.X, to.Y)
		out, operator = out.Across(), "l"
	}
	if rim > 0 {
		p.flush("s")
	} else {
		p.flush("f")
	}
}

func (p *pdf) Polygon(corners []Point, colour Colour) {
	p.use(colour)
	p.addContour(corners)
	p.flush("f")
}

func (p *pdf) addContour(corners []Point) {
	p.add("m", corners[0].X, corners[0].Y)
	for _, corner := range corners[1:] {
		p.add("l", corner.X, corner.Y)
	}
	p.add("h")
}
