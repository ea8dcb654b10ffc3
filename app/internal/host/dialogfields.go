package host

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Fyne gives every key to the widget that has the focus, so these pass Esc and Enter on to their dialog.

// A DialogEntry is a text field in a dialog.
type DialogEntry struct {
	widget.Entry
	host *Host
}

// NewEntry returns a text field for a dialog.
func (h *Host) NewEntry(text string, onChanged func()) *DialogEntry {
	e := &DialogEntry{Entry: widget.Entry{Text: text, OnChanged: func(string) { onChanged() }, Wrapping: fyne.TextWrap(fyne.TextTruncateClip)}, host: h}
	e.ExtendBaseWidget(e)
	return e
}

// TypedKey implements fyne.Focusable.
func (e *DialogEntry) TypedKey(event *fyne.KeyEvent) {
	e.Entry.TypedKey(event)
	e.host.DialogKey(event.Name)
}

// A DialogSelect is a drop-down list in a dialog.
type DialogSelect struct {
	widget.Select
	host *Host
}

// NewSelect returns a drop-down list for a dialog, with one of its names chosen.
func (h *Host) NewSelect(names []string, chosen int, onChanged func(chosen int)) *DialogSelect {
	s := &DialogSelect{Select: widget.Select{Options: names, Selected: names[chosen]}, host: h}
	s.OnChanged = func(string) { onChanged(s.SelectedIndex()) }
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey implements fyne.Focusable.
func (s *DialogSelect) TypedKey(event *fyne.KeyEvent) {
	s.Select.TypedKey(event)
	s.host.DialogKey(event.Name)
}
