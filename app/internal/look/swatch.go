package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Swatch is a rectangle in one of the theme's colours. Unlike a
// canvas.Rectangle, it follows a change of theme.
type Swatch struct {
	widget.BaseWidget
	colour    fyne.ThemeColorName
	rectangle canvas.Rectangle
}

// NewSwatch returns a swatch of at least the given size.
func NewSwatch(colour fyne.ThemeColorName, minSize fyne.Size) *Swatch {
	s := &Swatch{colour: colour}
	s.rectangle.SetMinSize(minSize)
	s.ExtendBaseWidget(s)
	return s
}

// NewCard returns a swatch with round corners, to stack behind other objects.
func NewCard() *Swatch {
	card := NewSwatch(theme.ColorNameHeaderBackground, fyne.Size{})
	card.rectangle.CornerRadius = 8
	return card
}

// SetColour changes the colour.
func (s *Swatch) SetColour(colour fyne.ThemeColorName) {
	if s.colour != colour {
		s.colour = colour
		s.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Swatch) CreateRenderer() fyne.WidgetRenderer {
	renderer := swatchRenderer{widget.NewSimpleRenderer(&s.rectangle), s}
	renderer.Refresh()
	return renderer
}

type swatchRenderer struct {
	fyne.WidgetRenderer
	swatch *Swatch
}

func (r swatchRenderer) Refresh() {
	r.swatch.rectangle.FillColor = theme.ColorForWidget(r.swatch.colour, r.swatch)
	r.WidgetRenderer.Refresh()
}
