package widgets

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"edgewise/internal/paint"
)

// A sketch is the renderer of a widget that draws itself on a paint.Canvas.
//
// The shapes go into one raster at the screen's own resolution, since Fyne's
// round shapes blur as the scale grows, and cost time at every frame. The text
// lies above them all, and is Fyne's own so that it matches the window's. So a
// widget is drawn twice: for text when it changes, and for shapes when it is shown.
type sketch struct {
	widget  fyne.Widget
	minSize func() fyne.Size
	draw    func(paint.Canvas)

	painter paint.Raster
	pixels  *image.RGBA
	raster  *canvas.Raster
	objects []fyne.CanvasObject // the raster, then texts, which are reused
	used    int
}

func newSketch(widget fyne.Widget, draw func(paint.Canvas), minSize func() fyne.Size) *sketch {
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
	s.used = 1
	if size.Width > 0 && size.Height > 0 {
		s.draw(textTo{s.painter.On(new(image.RGBA)), s.write})
	}
	s.raster.Resize(size)
	s.raster.Refresh()
}

func (s *sketch) Refresh() {
	s.Layout(s.widget.Size())
	canvas.Refresh(s.widget)
}

func (s *sketch) paint(width, height int) image.Image {
	s.pixels = resized(s.pixels, width, height)
	clear(s.pixels.Pix)
	if size := sizeOf(s.widget); size.X > 0 && size.Y > 0 {
		s.draw(textTo{paint.Scaled(s.painter.On(s.pixels), float64(width)/size.X), func(paint.Point, string, paint.TextStyle) {}})
	}
	return s.pixels
}

// textTo is a canvas whose text goes elsewhere.
type textTo struct {
	paint.Canvas
	write func(paint.Point, string, paint.TextStyle)
}

func (t textTo) Text(at paint.Point, text string, style paint.TextStyle) { t.write(at, text, style) }

func (s *sketch) write(at paint.Point, words string, style paint.TextStyle) {
	if words == "" {
		return
	}
	if s.used == len(s.objects) {
		s.objects = append(s.objects, new(canvas.Text))
	}
	text := s.objects[s.used].(*canvas.Text)
	s.used++
	text.Text, text.Color, text.TextSize, text.TextStyle = words, style.Colour.NRGBA(), float32(style.Size), fyne.TextStyle{Bold: style.Bold}
	size := text.MinSize()
	corner := style.Align.Box(at, paint.Pt(float64(size.Width), float64(size.Height))).Min
	text.Move(fyne.NewPos(float32(math.Round(corner.X)), float32(math.Round(corner.Y)))) // text is sharp only on whole pixels
	text.Resize(size)
}

// resized returns an image of a size, which is the given one if that will do.
// It has at least a pixel, for Fyne to make a texture of.
func resized(pixels *image.RGBA, width, height int) *image.RGBA {
	if bounds := image.Rect(0, 0, max(width, 1), max(height, 1)); pixels == nil || pixels.Rect != bounds {
		return image.NewRGBA(bounds)
	}
	return pixels
}

func pointOf(p fyne.Position) paint.Point { return paint.Pt(float64(p.X), float64(p.Y)) }

func sizeOf(w fyne.Widget) paint.Point {
	return paint.Pt(float64(w.Size().Width), float64(w.Size().Height))
}

func themeColour(name fyne.ThemeColorName, w fyne.Widget) paint.Colour {
	c := color.NRGBAModel.Convert(theme.ColorForWidget(name, w)).(color.NRGBA)
	return paint.RGB(c.R, c.G, c.B).Faded(float64(c.A) / 255)
}

// captionStyle returns the theme's small text in one of its colours.
func captionStyle(colour fyne.ThemeColorName, align paint.Align, w fyne.Widget) paint.TextStyle {
	return paint.TextStyle{Size: float64(theme.SizeForWidget(theme.SizeNameCaptionText, w)), Align: align, Colour: themeColour(colour, w)}
}
