package host

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Command is Ctrl, or Cmd on macOS.
const Command = fyne.KeyModifierShortcutDefault

// An Action is one thing the user can do, defined once for its menu item, its
// button and its key.
type Action struct {
	Label string
	Icon  fyne.Resource // of its button
	Hint  string        // said in the status bar while its button is hovered; the default is Label

	// With a Modifier the key works throughout the window. Without one it
	// works while the action's panel is the one touched last.
	Key      fyne.KeyName
	Modifier fyne.KeyModifier

	Do      func()
	Enabled func() bool  // nil means always
	Barrier func() error // why it is disabled, in place of Enabled
	Checked func() bool  // nil unless it is a switch or one of several choices
	Submenu []*Action    // in place of Do

	needsDepth bool
}

// IsEnabled reports whether the action can act now.
func (a *Action) IsEnabled() bool {
	return (a.Enabled == nil || a.Enabled()) && (a.Barrier == nil || a.Barrier() == nil)
}

// IsChecked reports whether the action is a switch that is on.
func (a *Action) IsChecked() bool { return a.Checked != nil && a.Checked() }

// InDepth makes an action give its panel the whole window first, and returns it.
func InDepth(a *Action) *Action {
	a.needsDepth = true
	return a
}

// Run does an action of a panel (or nil) as the user's next act, if it is enabled.
func (h *Host) Run(panel *Panel, a *Action) {
	if !a.IsEnabled() {
		return
	}
	if h.Touch(panel); a.needsDepth {
		h.ShowAlone(panel)
	}
	a.Do()
	h.Changed()
}

var keyNames = map[fyne.KeyName]string{
	fyne.KeyEscape: "Esc", fyne.KeyReturn: "Enter", fyne.KeyPageUp: "Page Up", fyne.KeyPageDown: "Page Down",
}

// Keys returns the action's shortcut as people write it, or "".
func (a *Action) Keys() string {
	var keys strings.Builder
	switch {
	case a.Modifier&Command != 0 && runtime.GOOS == "darwin":
		keys.WriteString("Cmd+")
	case a.Modifier&Command != 0:
		keys.WriteString("Ctrl+")
	}
	if a.Modifier&fyne.KeyModifierShift != 0 {
		keys.WriteString("Shift+")
	}
	if name, renamed := keyNames[a.Key]; renamed {
		return keys.String() + name
	}
	return keys.String() + string(a.Key)
}

// A History is a model's changes.
type History interface {
	Undo()
	Redo()
	CanUndo() bool
	CanRedo() bool
}

// UndoAndRedo returns the two actions of a history.
func UndoAndRedo(h History) (undo, redo *Action) {
	return &Action{Label: "Undo", Icon: theme.ContentUndoIcon(), Key: fyne.KeyZ, Modifier: Command, Do: h.Undo, Enabled: h.CanUndo},
		&Action{Label: "Redo", Icon: theme.ContentRedoIcon(), Key: fyne.KeyY, Modifier: Command, Do: h.Redo, Enabled: h.CanRedo}
}
