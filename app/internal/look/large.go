package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

// largeText is as much as text can grow with the window still fitting 1366×768.
const largeText = 1.4

// Large returns a theme whose text can be read on a projector.
func Large(usual fyne.Theme) fyne.Theme { return largeTheme{usual} }

type largeTheme struct{ fyne.Theme }

func (t largeTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText, theme.SizeNameCaptionText, theme.SizeNameSubHeadingText, theme.SizeNameHeadingText:
		return t.Theme.Size(name) * largeText
	}
	return t.Theme.Size(name)
}

// TextScale returns how much larger than usual the window's text is now.
func TextScale() float32 {
	if _, isLarge := fyne.CurrentApp().Settings().Theme().(largeTheme); isLarge {
		return largeText
	}
	return 1
}

// A leastSize is a stack that is no smaller than a size. Its width grows with the text,
// while its height, of which a screen has none to spare, does not.
type leastSize fyne.Size

func (leastSize) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	layout.NewStackLayout().Layout(objects, size)
}

func (l leastSize) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewStackLayout().MinSize(objects).Max(fyne.NewSize(l.Width*TextScale(), l.Height))
}
