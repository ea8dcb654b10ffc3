package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// The sizes of a label's text.
const (
	Normal = theme.SizeNameText
	Small  = theme.SizeNameCaptionText
)

// NewLine returns a label that never asks for more width than it is given.
func NewLine(size fyne.ThemeSizeName) *widget.Label {
	return &widget.Label{SizeName: size, Truncation: fyne.TextTruncateEllipsis}
}

// NewParagraph returns a label that wraps.
func NewParagraph(size fyne.ThemeSizeName) *widget.Label {
	return &widget.Label{SizeName: size, Wrapping: fyne.TextWrapWord}
}

// SetText spares an unchanged label the work of laying out its text again.
func SetText(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

// Column stacks objects with the given space between them.
func Column(spacing float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(spacing), objects...)
}

// Padded adds space above and below an object, or takes away a label's own.
func Padded(top, bottom float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(top, bottom, 0, 0), object)
}
