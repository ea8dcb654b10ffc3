package hosttest

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

// Find returns the visible objects of one type under root.
func Find[T fyne.CanvasObject](root fyne.CanvasObject) []T {
	if root == nil || !root.Visible() {
		return nil
	}
	var found []T
	if match, ok := root.(T); ok {
		found = append(found, match)
	}
	var children []fyne.CanvasObject
	switch parent := root.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		found = append(found, Find[T](child)...)
	}
	return found
}

// Text returns the text of the visible labels under root, a line each.
func Text(root fyne.CanvasObject) string {
	var lines []string
	for _, label := range Find[*widget.Label](root) {
		lines = append(lines, label.Text)
	}
	return strings.Join(lines, "\n")
}

// Dialog returns the top dialog, or nil.
func (r *Rig) Dialog() fyne.CanvasObject { return r.Window.Canvas().Overlays().Top() }

// Answer presses a button of the top dialog.
func (r *Rig) Answer(label string) {
	r.tb.Helper()
	for _, button := range Find[*widget.Button](r.Dialog()) {
		if button.Text == label {
			test.Tap(button)
			return
		}
	}
	r.tb.Fatalf("no dialog has a button %q; it says %q", label, Text(r.Dialog()))
}
