package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
)

// A MazeView shows a maze and a moment of its search. The wheel zooms it, and a
// drag pans it unless OnGrabbed claims the drag.
type MazeView struct {
	widget.BaseWidget

	OnTapped      func(at MazePoint, secondary bool)
	OnHovered     func(maze.Node) // NoNode when the pointer is on none
	OnGrabbed     func(MazePoint) (claimed bool)
	OnDragged     func(MazePoint)
	OnReleased    func() // ends a claimed drag
	OnViewChanged func(mazeimage.View)

	drawing *mazeimage.Drawing
	frame   mazeimage.Frame
	pixels  *image.RGBA // reused from frame to frame
	raster  *canvas.Raster
	pointer mazePointer
}

// NewMazeView returns an empty view.
func NewMazeView() *MazeView {
	v := &MazeView{pixels: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	v.pointer.hovered = maze.NoNode
	// A raster is painted once a frame, however often it is refreshed.
	v.raster = canvas.NewRaster(v.paint)
	v.raster.ScaleMode = canvas.ImageScalePixels
	v.raster.SetMinSize(fyne.NewSize(120, 100))
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer implements fyne.Widget.
func (v *MazeView) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.raster) }

// SetFrame shows a frame of a drawing. The widget fills in the frame's theme
// and density. A zero View keeps the whole maze in sight at any size. A nil
// drawing empties the view.
func (v *MazeView) SetFrame(drawing *mazeimage.Drawing, frame mazeimage.Frame) {
	if v.drawing, v.frame = drawing, frame; drawing == nil {
		v.pixels = resized(nil, 1, 1)
	}
	v.raster.Refresh()
}

// Zoom magnifies the view about its middle, as the wheel would.
func (v *MazeView) Zoom(factor float64) {
	v.zoomAbout(factor, fyne.NewPos(v.Size().Width/2, v.Size().Height/2))
}

// Pan moves the maze by an offset, as a drag would.
func (v *MazeView) Pan(offset fyne.Delta) {
	if v.drawing != nil {
		moved := v.view().Pan(v.inPixels(fyne.NewPos(offset.DX, offset.DY)))
		v.changeView(v.drawing.Clamp(moved, v.viewport()))
	}
}

func (v *MazeView) zoomAbout(factor float64, about fyne.Position) {
	if v.drawing != nil {
		v.changeView(v.drawing.Zoom(v.view(), v.viewport(), factor, v.inPixels(about)))
	}
}

func (v *MazeView) changeView(view mazeimage.View) {
	v.frame.View = view
	v.raster.Refresh()
	if v.OnViewChanged != nil {
		v.OnViewChanged(view)
	}
}

func (v *MazeView) paint(width, height int) image.Image {
	v.pixels = resized(v.pixels, width, height)
	if v.drawing != nil {
		v.drawing.Draw(v.pixels, v.frameIn(v.pixels.Rect.Size()))
	}
	return v.pixels
}

// frameIn returns the frame as it is drawn in a viewport.
func (v *MazeView) frameIn(viewport image.Point) mazeimage.Frame {
	frame := v.frame
	frame.Theme, frame.Density, frame.View = mazeTheme(v), v.density()*v.markScale(), v.drawing.Clamp(frame.View, viewport)
	return frame
}

// mazeTheme returns the colours that suit a widget's background. The theme's
// variant would not do: the user may have overridden it.
func mazeTheme(w fyne.Widget) mazeimage.Theme {
	if themeColour(theme.ColorNameBackground, w).IsLight() {
		return mazeimage.Light
	}
	return mazeimage.Dark
}

// markScale returns how much the maze's text and marks grow, to match a theme of large text.
func (v *MazeView) markScale() float64 {
	return max(1, float64(theme.SizeForWidget(theme.SizeNameText, v)/theme.DefaultTheme().Size(theme.SizeNameText)))
}

// density returns the pixels to one of Fyne's units.
func (v *MazeView) density() float64 {
	const span = 1000
	if c := fyne.CurrentApp().Driver().CanvasForObject(v); c != nil {
		pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(span, 0))
		return float64(pixels) / span
	}
	return 1
}

func (v *MazeView) inPixels(position fyne.Position) mazeimage.Point {
	return mazeimage.Point(pointOf(position).Mul(v.density()))
}

// viewport returns the size in pixels. Fyne rounds it its own way, and a pixel
// can change the fit, so the size last painted is taken if it is still right.
func (v *MazeView) viewport() image.Point {
	size := sizeOf(v).Mul(v.density())
	estimate, painted := image.Pt(int(size.X), int(size.Y)), v.pixels.Rect.Size()
	if painted.Sub(estimate).In(image.Rect(-2, -2, 3, 3)) {
		return painted
	}
	return estimate
}

func (v *MazeView) view() mazeimage.View { return v.drawing.Clamp(v.frame.View, v.viewport()) }
