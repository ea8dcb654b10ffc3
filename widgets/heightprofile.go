package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/maze"
	"edgewise/internal/heightprofile"
	"edgewise/internal/paint"
)

// A HeightProfile charts how a walk rises and falls.
type HeightProfile struct {
	widget.BaseWidget
	walk *maze.Walk
}

// NewHeightProfile returns the chart of no walk.
func NewHeightProfile() *HeightProfile {
	p := &HeightProfile{}
	p.ExtendBaseWidget(p)
	return p
}

// SetWalk changes the walk, which may be nil.
func (p *HeightProfile) SetWalk(walk *maze.Walk) {
	if walk != p.walk {
		p.walk = walk
		p.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (p *HeightProfile) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(p, p.draw, func() fyne.Size { return fyne.NewSize(160, 6*theme.SizeForWidget(theme.SizeNameCaptionText, p)) })
}

func (p *HeightProfile) draw(canvas paint.Canvas) {
	box, label := paint.Box{Min: paint.Pt(6, 2), Max: sizeOf(p).Sub(paint.Pt(10, 2))}, captionStyle(theme.ColorNamePlaceHolder, paint.Centre, p)
	if p.walk == nil {
		canvas.Text(box.Centre(), "The height profile of the walk will show here.", label)
		return
	}
	heightprofile.Of(p.walk.Profile).Draw(canvas, box, heightprofile.Style{Line: themeColour(theme.ColorNameError, p), Label: label})
}
