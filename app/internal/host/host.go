// Package host is what the window offers its panels: dialogs, the status bar,
// and actions that serve as buttons, menu items and shortcuts at once.
// Everything here runs on the window's thread.
package host

import (
	"fyne.io/fyne/v2"

	"edgewise/app/internal/background"
	"edgewise/app/internal/model"
	"edgewise/app/internal/prefs"
)

// A Host serves both panels of one window, and is the user of their models.
type Host struct {
	*model.Env
	Window fyne.Window
	Bar    *StatusBar

	// The shell sets these.
	OnChanged func()            // some action may have changed state
	OnTouched func(*Panel)      // the user acted in a panel
	OnOpened  func(path string) // a file was opened or saved
	ShowAlone func(*Panel)      // gives a panel the whole window, for an act that needs its depth

	picker  FilePicker
	picking *background.Slot
	buttons []*Button
	dialogs []*Dialog
}

// New returns the host of a window.
func New(window fyne.Window, runner *background.Runner, store *prefs.Store, picker FilePicker) *Host {
	h := &Host{Env: &model.Env{Runner: runner, Prefs: store, Status: &model.Status{}}, Window: window, picker: picker, picking: runner.NewSlot()}
	h.User, h.Bar, h.Status.OnChange = h, newStatusBar(h.Status), h.Changed
	h.OnChanged, h.OnTouched, h.OnOpened, h.ShowAlone = func() {}, func(*Panel) {}, func(string) {}, func(*Panel) {}
	return h
}

// Changed brings every button and menu item up to date with its action. A panel
// calls it whenever its state changes; it is cheap if nothing differs.
func (h *Host) Changed() {
	h.Bar.draw()
	for _, button := range h.buttons {
		button.sync()
	}
	h.OnChanged()
}

// Touch begins an act of the user. It clears the status line, and makes a panel
// (unless nil) the one that gets plain keys and Undo, Copy and Save. Buttons,
// menus and keys do so unasked; other controls call this.
func (h *Host) Touch(panel *Panel) {
	h.Status.Say("")
	h.Bar.Hint("") // its button may be gone, and would hide the outcome
	if panel != nil {
		h.OnTouched(panel)
	}
}

// Copy implements model.User.
func (h *Host) Copy(text string) { fyne.CurrentApp().Clipboard().SetContent(text) }

// Opened implements model.User.
func (h *Host) Opened(path string) {
	if path != "" {
		h.OnOpened(path)
	}
}
