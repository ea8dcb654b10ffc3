package host

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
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
}

// IsEnabled reports whether the action can act now.
func (a *Action) IsEnabled() bool {
	return (a.Enabled == nil || a.Enabled()) && (a.Barrier == nil || a.Barrier() == nil)
}

// IsChecked reports whether the action is a switch that is on.
func (a *Action) IsChecked() bool { return a.Checked != nil && a.Checked() }

// Run does the action if it is enabled.
func (a *Action) Run() {
	if a.IsEnabled() {
		a.Do()
	}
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

// Flatten returns the actions of a menu and its submenus, without separators.
func Flatten(menu []*Action) []*Action {
	var actions []*Action
	for _, action := range menu {
		switch {
		case action == nil:
		case action.Submenu != nil:
			actions = append(actions, Flatten(action.Submenu)...)
		default:
			actions = append(actions, action)
		}
	}
	return actions
}
