package shell

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"edgewise/app/internal/host"
)

// listenToKeys takes the keys that the menus do not.
func (s *Shell) listenToKeys() {
	canvas := s.host.Window.Canvas()
	canvas.SetOnTypedKey(s.typedKey)

	// Plus is Shift and = on some keyboards, and a key of its own on others and on the keypad.
	for _, e := range s.menus.entries {
		if e.action.Key == fyne.KeyEqual {
			perform := func(fyne.Shortcut) { s.perform(e) }
			canvas.AddShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyEqual, Modifier: e.action.Modifier | fyne.KeyModifierShift}, perform)
			canvas.AddShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyPlus, Modifier: e.action.Modifier}, perform)
		}
	}

	// On Alt+Tab, GLFW reports the loss of focus and then a release of Alt, which
	// Fyne takes for a tap that opens the File menu. Do runs after both.
	if menus, ok := canvas.(interface{ DismissMenu() bool }); ok {
		fyne.CurrentApp().Lifecycle().SetOnExitedForeground(func() { fyne.Do(func() { menus.DismissMenu() }) })
	}
}

// shortcutOf returns an action's shortcut as Fyne will report it, or nil.
func shortcutOf(action *host.Action) fyne.Shortcut {
	// A plain key in a macOS menu would be taken even from a text field.
	if action.Key == "" || action.Modifier == 0 && runtime.GOOS == "darwin" {
		return nil
	}
	if editing := editingShortcut(action); editing != nil {
		return editing
	}
	return &desktop.CustomShortcut{KeyName: action.Key, Modifier: action.Modifier}
}

// editingShortcut returns the shortcut of a text field that has the action's
// keys, or nil.
func editingShortcut(action *host.Action) fyne.Shortcut {
	if action.Modifier != host.Command {
		return nil
	}
	clipboard := fyne.CurrentApp().Clipboard()
	return map[fyne.KeyName]fyne.Shortcut{
		fyne.KeyZ: &fyne.ShortcutUndo{},
		fyne.KeyY: &fyne.ShortcutRedo{},
		fyne.KeyC: &fyne.ShortcutCopy{Clipboard: clipboard},
		fyne.KeyV: &fyne.ShortcutPaste{Clipboard: clipboard},
	}[action.Key]
}

// perform runs a menu's action. Fyne offers every shortcut to the menus first,
// even while a text field has the focus or a dialog is up.
func (s *Shell) perform(e entry) {
	if field, typing := s.host.Window.Canvas().Focused().(fyne.Shortcutable); typing {
		bound, isBound := field.(*host.Field)
		isModelsUndo := isBound && e.action.Key == fyne.KeyZ && !bound.IsChanged()
		if editing := editingShortcut(e.action); editing != nil && !isModelsUndo {
			field.TypedShortcut(editing)
			return
		} else if isBound {
			s.host.Window.Canvas().Unfocus() // so that what was typed counts, as in a save
		}
	}
	if s.host.InDialog() || !e.action.IsEnabled() {
		return
	}
	if overlays := s.host.Window.Canvas().Overlays(); overlays.Top() != nil {
		overlays.Remove(overlays.Top()) // a drop-down list, whose button may be about to go
	}
	s.host.Run(e.owner, e.action)
}

func (s *Shell) typedKey(event *fyne.KeyEvent) {
	if s.host.InDialog() {
		s.host.DialogKey(event.Name)
		return
	}
	if event.Name == fyne.KeyEscape && s.host.Status.CancelTask() {
		return
	}
	for _, e := range s.menus.entries {
		if e.action.Key == event.Name && e.action.Modifier == 0 && (e.owner == nil || e.owner == s.active) && e.action.IsEnabled() {
			s.perform(e)
			return
		}
	}
	s.host.Touch(nil)
	s.active.TypedKey(event.Name)
}
