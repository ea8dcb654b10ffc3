package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// A sketch is a renderer whose widget draws itself afresh at every change,
// shape by shape from back to front. It reuses the canvas objects.
type sketch struct {
	widget  fyne.Widget
	minSize func() fyne.Size
	draw    func(*sketch)

	shapes     []fyne.CanvasObject
	rectangles shapePool[canvas.Rectangle]
	polygons   shapePool[canvas.Polygon]
	texts      shapePool[canvas.Text]
}

type shapePool[T any] struct {
	shapes []*T
	used   int
}

func (p *shapePool[T]) next() *T {
	if p.used == len(p.shapes) {
		p.shapes = append(p.shapes, new(T))
	}
	p.used++
	return p.shapes[p.used-1]
}

func (s *sketch) Destroy()                     {}
func (s *sketch) MinSize() fyne.Size           { return s.minSize() }
func (s *sketch) Objects() []fyne.CanvasObject { return s.shapes }

func (s *sketch) Layout(fyne.Size) {
	s.shapes = s.shapes[:0]
	s.rectangles.used, s.polygons.used, s.texts.used = 0, 0, 0
	if size := s.widget.Size(); size.Width > 0 && size.Height > 0 {
		s.draw(s)
	}
}

func (s *sketch) Refresh() {
	s.Layout(s.widget.Size())
	canvas.Refresh(s.widget)
}

// An area is a rectangle in a widget's own coordinates.
type area struct{ x, y, width, height float32 }

func areaAround(centre fyne.Position, width, height float32) area {
	return area{centre.X - width/2, centre.Y - height/2, width, height}
}

func (a area) centre() fyne.Position { return fyne.NewPos(a.x+a.width/2, a.y+a.height/2) }

func (a area) inset(by float32) area {
	return area{a.x + by, a.y + by, a.width - 2*by, a.height - 2*by}
}

func (a area) contains(p fyne.Position) bool {
	return p.X >= a.x && p.X < a.x+a.width && p.Y >= a.y && p.Y < a.y+a.height
}

func (s *sketch) place(shape fyne.CanvasObject, at area) {
	shape.Move(fyne.NewPos(at.x, at.y))
	shape.Resize(fyne.NewSize(at.width, at.height))
	s.shapes = append(s.shapes, shape)
}

func (s *sketch) box(at area, fill color.Color, cornerRadius float32) *canvas.Rectangle {
	box := s.rectangles.next()
	box.FillColor, box.StrokeColor, box.StrokeWidth = fill, nil, 0
	box.CornerRadius = min(cornerRadius, at.width/2, at.height/2)
	s.place(box, at)
	return box
}

func (s *sketch) outline(at area, stroke color.NRGBA, width, cornerRadius float32) {
	// The stroke's inner rim blends with the fill, whose colour shows even at no opacity.
	box := s.box(at, withOpacity(stroke, 1), cornerRadius)
	box.StrokeColor, box.StrokeWidth = stroke, width
}

func (s *sketch) circle(centre fyne.Position, radius float32, fill color.Color) *canvas.Rectangle {
	return s.box(areaAround(centre, 2*radius, 2*radius), fill, radius)
}

func (s *sketch) ring(centre fyne.Position, radius float32, stroke color.NRGBA, width float32) {
	s.outline(areaAround(centre, 2*radius, 2*radius), stroke, width, radius)
}

// polygon draws a regular polygon with a corner at the top.
func (s *sketch) polygon(centre fyne.Position, radius float32, sides uint, fill color.Color) *canvas.Polygon {
	polygon := s.polygons.next()
	polygon.Sides, polygon.Angle, polygon.FillColor = sides, 0, fill
	polygon.StrokeColor, polygon.StrokeWidth = nil, 0
	s.place(polygon, areaAround(centre, 2*radius, 2*radius))
	return polygon
}

// A pen is a way to write text. The zero alignment is leading.
type pen struct {
	colour color.Color
	size   float32
	bold   bool
	align  fyne.TextAlign
}

// write centres text on a point's height, and aligns it to the point as the pen says.
func (s *sketch) write(text string, at fyne.Position, with pen) {
	if text == "" {
		return
	}
	shape := s.texts.next()
	shape.Text, shape.Color, shape.TextSize = text, with.colour, with.size
	shape.TextStyle = fyne.TextStyle{Bold: with.bold}
	size := shape.MinSize()
	bounds := areaAround(at, size.Width, size.Height)
	switch with.align {
	case fyne.TextAlignLeading:
		bounds.x = at.X
	case fyne.TextAlignTrailing:
		bounds.x = at.X - size.Width
	}
	// Text is sharp only on whole pixels.
	s.place(shape, area{rounded(bounds.x), rounded(bounds.y), size.Width, size.Height})
}

func (s *sketch) themeColour(name fyne.ThemeColorName) color.Color {
	return theme.ColorForWidget(name, s.widget)
}

func rounded(length float32) float32 { return float32(math.Round(float64(length))) }

func withOpacity(c color.NRGBA, opacity uint8) color.NRGBA {
	c.A = opacity
	return c
}
