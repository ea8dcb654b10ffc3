// Package host is what the window offers its panels: background jobs, dialogs,
// preferences, the status bar, and actions that serve as buttons, menu items
// and shortcuts at once. Everything here runs on the window's thread.
package host

import (
	"fyne.io/fyne/v2"

	"edgewise/app/internal/background"
	"edgewise/app/internal/prefs"
)

// A Host serves both panels of one window.
type Host struct {
	Window fyne.Window
	Runner *background.Runner
	Prefs  *prefs.Store
	Status *StatusBar

	// The shell sets these; they may be nil.
	OnChanged func()            // some action may have changed state
	OnTouched func(Panel)       // the user acted in a panel
	OnOpened  func(path string) // a file was opened or saved

	picker  FilePicker
	picking *background.Slot
	buttons []*Button
	dialogs []*Dialog
}

// New returns the host of a window.
func New(window fyne.Window, runner *background.Runner, store *prefs.Store, picker FilePicker) *Host {
	return &Host{
		Window: window, Runner: runner, Prefs: store, Status: newStatusBar(),
		picker: picker, picking: runner.NewSlot(),
	}
}

// Changed brings every button and menu item up to date with its action. A panel
// calls it whenever its state changes; it is cheap if nothing differs.
func (h *Host) Changed() {
	for _, button := range h.buttons {
		button.sync()
	}
	if h.OnChanged != nil {
		h.OnChanged()
	}
}

// Touch makes a panel the one that gets plain keys and Undo, Copy and Save.
// Clicks on its buttons do so unasked; its other controls call this.
func (h *Host) Touch(panel Panel) {
	if h.OnTouched != nil {
		h.OnTouched(panel)
	}
}

// Opened adds a file, just opened or saved, to the recent ones. It ignores "".
func (h *Host) Opened(path string) {
	if h.OnOpened != nil && path != "" {
		h.OnOpened(path)
	}
}
