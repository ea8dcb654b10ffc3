package host

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A Field shows a value, and submits a changed one on Enter or when it is left.
// It then shows the value in force again, so a refused one does not linger.
type Field struct {
	widget.Entry
	view   *View
	shown  string
	submit func(text string)
}

// Field returns a field for a value of the model.
func (v *View) Field(value func() string, submit func(text string)) *Field {
	f := &Field{view: v, submit: submit}
	f.ExtendBaseWidget(f)
	f.OnSubmitted = func(string) { v.host.Window.Canvas().Unfocus() }
	v.OnDraw(func() {
		if now := value(); f.shown != now {
			f.shown = now
			f.SetText(now)
		}
	})
	return f
}

// Edit gives the field the keyboard, with its text selected.
func (f *Field) Edit() {
	f.view.host.Window.Canvas().Focus(f)
	f.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// IsChanged reports whether the field has typing of its own to undo.
func (f *Field) IsChanged() bool { return f.Text != f.shown }

// FocusLost submits the text.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	typed := strings.TrimSpace(f.Text)
	f.SetText(f.shown)
	if typed != f.shown {
		f.view.host.Touch(f.view.panel)
		f.submit(typed)
	}
}

// TypedShortcut lets the window hear its own shortcuts too, which Fyne keeps
// from it while a field has the keyboard.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	f.Entry.TypedShortcut(shortcut)
	if window, ok := f.view.host.Window.Canvas().(fyne.Shortcutable); ok {
		window.TypedShortcut(shortcut)
	}
}

// TypedKey makes Esc leave the field as it was.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	if event.Name != fyne.KeyEscape {
		f.Entry.TypedKey(event)
		return
	}
	f.SetText(f.shown)
	f.view.Touch()
}
