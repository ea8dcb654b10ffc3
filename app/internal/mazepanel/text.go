package mazepanel

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

func count(n int) string { return words.Count(n) }

// amount writes a cost briefly enough for several to share a line.
func amount(cost float64) string { return race.Cost(math.Round(cost*100) / 100) }

func titleOf(options search.Options) string { return race.Entry{Options: options}.Title() }

// sentence gives an error's text a capital and a full stop.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	return words.Capitalised(strings.TrimSuffix(text, ".")) + "."
}

func newHeading(text string) *widget.Label {
	return &widget.Label{Text: text, TextStyle: fyne.TextStyle{Bold: true}}
}

// snug takes away most of the room that a label keeps above and below its text.
func snug(object fyne.CanvasObject) fyne.CanvasObject {
	return look.Padded(-5, -5, object)
}

// sized gives an object at least a width and a height.
func sized(width, height float32, object fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(container.NewGridWrap(fyne.NewSize(width, height)), object)
}

// Fyne redraws a widget on every Set, so these change only what differs.

func setImportance(label *widget.Label, importance widget.Importance) {
	if label.Importance != importance {
		label.Importance = importance
		label.Refresh()
	}
}

func setEnabled(control fyne.Disableable, enabled bool) {
	if enabled && control.Disabled() {
		control.Enable()
	} else if !enabled && !control.Disabled() {
		control.Disable()
	}
}

// setSlider moves a slider without calling its OnChanged.
func setSlider(slider *widget.Slider, value float64) {
	if slider.Value != value {
		slider.Value = value
		slider.Refresh()
	}
}

// setCheck ticks a box without calling its OnChanged.
func setCheck(check *widget.Check, checked bool) {
	if check.Checked != checked {
		check.Checked = checked
		check.Refresh()
	}
}
