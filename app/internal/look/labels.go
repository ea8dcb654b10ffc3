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

// NewCounter is a line whose text changes every frame. It is cut off with no
// ellipsis, for which Fyne shapes the text again, at a millisecond a time.
func NewCounter(size fyne.ThemeSizeName) *widget.Label {
	return &widget.Label{SizeName: size, Truncation: fyne.TextTruncateClip}
}

// NewParagraph returns a label that wraps.
func NewParagraph(size fyne.ThemeSizeName) *widget.Label {
	return &widget.Label{SizeName: size, Wrapping: fyne.TextWrapWord}
}

// NewHeading returns a bold label.
func NewHeading(text string) *widget.Label {
	return &widget.Label{Text: text, TextStyle: fyne.TextStyle{Bold: true}}
}

// SetText spares an unchanged label the work of laying out its text again.
func SetText(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

// SetEnabled spares an unchanged control a redraw.
func SetEnabled(control fyne.Disableable, enabled bool) {
	if enabled && control.Disabled() {
		control.Enable()
	} else if !enabled && !control.Disabled() {
		control.Disable()
	}
}

// SetVisible shows or hides an object, and lays out its parent again if that is a change.
func SetVisible(parent, object fyne.CanvasObject, visible bool) {
	if object.Visible() == visible {
		return
	}
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
	parent.Refresh()
}

// Column stacks objects with the given space between them.
func Column(spacing float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(spacing), objects...)
}

// Padded adds space above and below an object, or takes away a label's own.
func Padded(top, bottom float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(top, bottom, 0, 0), object)
}

// Snug takes away most of the room that a label keeps above and below its text.
func Snug(object fyne.CanvasObject) *fyne.Container { return Padded(-5, -5, object) }

// Sized gives an object a least width and height. The width grows with the text.
func Sized(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(leastSize(fyne.NewSize(width, height)), object)
}

// Gap is empty space in a row.
func Gap(width float32) fyne.CanvasObject { return container.NewGridWrap(fyne.NewSize(width, 0)) }

// Segmented joins buttons of which one is chosen.
func Segmented(buttons ...fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewCard(), container.New(layout.NewCustomPaddedHBoxLayout(0), buttons...))
}
