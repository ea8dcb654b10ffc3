package shell

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"edgewise/app/internal/host"
)

func TestPlusZoomsOnEveryKeyboard(t *testing.T) {
	r := newRig(t)
	zooms := 0
	zoomIn := slices.IndexFunc(r.menus.entries, func(e entry) bool { return e.action.Label == "Zoom In" })
	r.menus.entries[zoomIn].action.Do = func() { zooms++ }
	canvas := r.Window.Canvas()
	r.choose("Type the Start")
	for _, listener := range []fyne.Shortcutable{canvas.(fyne.Shortcutable), canvas.Focused().(fyne.Shortcutable)} {
		for keyboard, keys := range map[string]desktop.CustomShortcut{
			"American":         {KeyName: fyne.KeyEqual, Modifier: host.Command | fyne.KeyModifierShift},
			"German or keypad": {KeyName: fyne.KeyPlus, Modifier: host.Command},
		} {
			zooms = 0
			if listener.TypedShortcut(&keys); zooms != 1 {
				t.Errorf("%s, in a %T: zoomed %d times", keyboard, listener, zooms)
			}
		}
	}
}
