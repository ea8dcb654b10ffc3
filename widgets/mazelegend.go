package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/mazeimage"
)

const (
	swatchSide   = 14
	swatchPixels = 4 * swatchSide // sharp at any screen scale
	legendGap    = 12
)

// A MazeLegend explains the colours and marks of a MazeView in one line.
// Entries that do not fit are left out.
type MazeLegend struct {
	widget.BaseWidget
	drawing *mazeimage.Drawing
	frame   mazeimage.Frame
}

// NewMazeLegend returns an empty legend.
func NewMazeLegend() *MazeLegend {
	l := &MazeLegend{}
	l.ExtendBaseWidget(l)
	return l
}

// SetFrame makes the legend explain a frame of a drawing.
func (l *MazeLegend) SetFrame(drawing *mazeimage.Drawing, frame mazeimage.Frame) {
	l.drawing, l.frame = drawing, frame
	l.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (l *MazeLegend) CreateRenderer() fyne.WidgetRenderer {
	renderer := &legendRenderer{legend: l}
	renderer.Refresh()
	return renderer
}

type legendRenderer struct {
	legend   *MazeLegend
	theme    mazeimage.Theme
	textSize float32
	entries  []mazeimage.LegendEntry
	objects  []fyne.CanvasObject // a swatch and a name for each entry
	fitting  int                 // how many of them are shown
}

func (r *legendRenderer) Refresh() {
	if r.legend.drawing == nil {
		r.entries = nil // an entry holds on to its drawing
		return
	}
	frame := r.legend.frame
	frame.Theme = mazeTheme(r.legend)
	entries := r.legend.drawing.Legend(frame)
	sameEntry := func(a, b mazeimage.LegendEntry) bool { return a.Name == b.Name && a.Colour == b.Colour }
	textSize := theme.SizeForWidget(theme.SizeNameCaptionText, r.legend)
	isSame := frame.Theme == r.theme && textSize == r.textSize && slices.EqualFunc(entries, r.entries, sameEntry)
	if r.theme, r.textSize, r.entries = frame.Theme, textSize, entries; isSame {
		return
	}
	r.objects = nil
	for _, entry := range entries {
		name := canvas.NewText(entry.Name, theme.ColorForWidget(theme.ColorNamePlaceHolder, r.legend))
		name.TextSize = textSize
		r.objects = append(r.objects, canvas.NewImageFromImage(entry.Swatch(swatchPixels)), name)
	}
	r.Layout(r.legend.Size())
	canvas.Refresh(r.legend)
}

func (r *legendRenderer) Layout(size fyne.Size) {
	var x float32
	for r.fitting = 0; r.fitting < len(r.objects); r.fitting += 2 {
		swatch, name := r.objects[r.fitting], r.objects[r.fitting+1]
		swatch.Resize(fyne.NewSquareSize(swatchSide))
		swatch.Move(fyne.NewPos(x, (size.Height-swatchSide)/2))
		name.Resize(fyne.NewSize(name.MinSize().Width, size.Height))
		name.Move(fyne.NewPos(x+swatchSide+4, 0))
		if x = name.Position().X + name.Size().Width + legendGap; x-legendGap > size.Width {
			break
		}
	}
}

func (r *legendRenderer) MinSize() fyne.Size           { return fyne.NewSquareSize(swatchSide) }
func (r *legendRenderer) Objects() []fyne.CanvasObject { return r.objects[:r.fitting] }
func (r *legendRenderer) Destroy()                     {}
