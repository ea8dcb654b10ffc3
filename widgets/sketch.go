package widgets

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/vector"
)

// A sketch is a renderer whose widget draws itself afresh at every change:
// shapes from back to front, and text above them all.
//
// The shapes are painted into one raster at the screen's own resolution. Fyne's
// round shapes blur as the scale grows, and cost time at every frame.
type sketch struct {
	widget  fyne.Widget
	minSize func() fyne.Size
	draw    func(*sketch)

	shapes, painted []shape
	raster          *canvas.Raster
	pixels          *image.RGBA
	path            vector.Rasterizer

	objects []fyne.CanvasObject // the raster, then texts, which are reused
	used    int
}

func newSketch(widget fyne.Widget, draw func(*sketch), minSize func() fyne.Size) *sketch {
	s := &sketch{widget: widget, draw: draw, minSize: minSize}
	s.raster = canvas.NewRaster(s.paint)
	s.raster.ScaleMode = canvas.ImageScalePixels
	s.objects = []fyne.CanvasObject{s.raster}
	s.Layout(widget.Size())
	return s
}

func (s *sketch) Destroy()                     {}
func (s *sketch) MinSize() fyne.Size           { return s.minSize() }
func (s *sketch) Objects() []fyne.CanvasObject { return s.objects[:s.used] }

func (s *sketch) Layout(size fyne.Size) {
	s.shapes, s.painted, s.used = s.painted[:0], s.shapes, 1
	if size.Width > 0 && size.Height > 0 {
		s.draw(s)
	}
	s.raster.Resize(size)
	if !slices.Equal(s.shapes, s.painted) {
		s.raster.Refresh()
	}
}

func (s *sketch) Refresh() {
	s.Layout(s.widget.Size())
	canvas.Refresh(s.widget)
}

func (s *sketch) paint(width, height int) image.Image {
	if bounds := image.Rect(0, 0, max(width, 1), max(height, 1)); s.pixels == nil || s.pixels.Rect != bounds {
		s.pixels = image.NewRGBA(bounds)
	}
	clear(s.pixels.Pix)
	for _, shape := range s.shapes {
		shape.paint(s.pixels, float32(width)/s.raster.Size().Width, &s.path)
	}
	return s.pixels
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

func (s *sketch) add(figure shape) { s.shapes = append(s.shapes, figure) }

func (s *sketch) box(at area, fill color.NRGBA, cornerRadius float32) {
	s.outline(at, fill, 0, cornerRadius)
}

func (s *sketch) outline(at area, fill color.NRGBA, width, cornerRadius float32) {
	radius := min(cornerRadius, at.width/2, at.height/2)
	s.add(shape{at: at, radiusX: radius, radiusY: radius, rim: width, fill: fill})
}

func (s *sketch) ellipse(at area, fill color.NRGBA) {
	s.add(shape{at: at, radiusX: at.width / 2, radiusY: at.height / 2, fill: fill})
}

func (s *sketch) circle(centre fyne.Position, radius float32, fill color.NRGBA) {
	s.ellipse(areaAround(centre, 2*radius, 2*radius), fill)
}

func (s *sketch) ring(centre fyne.Position, radius float32, fill color.NRGBA, width float32) {
	s.outline(areaAround(centre, 2*radius, 2*radius), fill, width, radius)
}

func (s *sketch) diamond(centre fyne.Position, radius float32, fill color.NRGBA) {
	s.add(shape{form: diamondForm, at: areaAround(centre, 2*radius, 2*radius), fill: fill})
}

// A pen is a way to write text. The zero alignment is leading.
type pen struct {
	colour color.Color
	size   float32
	bold   bool
	align  fyne.TextAlign
}

// write centres text on a point's height, and aligns it to the point as the pen says.
func (s *sketch) write(words string, at fyne.Position, with pen) {
	if words == "" {
		return
	}
	if s.used == len(s.objects) {
		s.objects = append(s.objects, new(canvas.Text))
	}
	text := s.objects[s.used].(*canvas.Text)
	s.used++
	text.Text, text.Color, text.TextSize, text.TextStyle = words, with.colour, with.size, fyne.TextStyle{Bold: with.bold}
	size := text.MinSize()
	switch with.align {
	case fyne.TextAlignCenter:
		at.X -= size.Width / 2
	case fyne.TextAlignTrailing:
		at.X -= size.Width
	}
	text.Move(fyne.NewPos(rounded(at.X), rounded(at.Y-size.Height/2))) // text is sharp only on whole pixels
	text.Resize(size)
}

func (s *sketch) themeColour(name fyne.ThemeColorName) color.NRGBA {
	return color.NRGBAModel.Convert(theme.ColorForWidget(name, s.widget)).(color.NRGBA)
}

func rounded(length float32) float32 { return float32(math.Round(float64(length))) }

func withOpacity(c color.NRGBA, opacity uint8) color.NRGBA {
	c.A = opacity
	return c
}
