package host

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Button runs an action and mirrors its state. Fyne has no tool tips, so a
// hovered button explains itself in the status bar.
type Button struct {
	widget.Button
	action *Action
	status *StatusBar
}

// Button returns a panel's button for an action, with the action's icon and
// the given text, which may be "". It is kept up to date for as long as the
// window lasts, so make it once, not each time a dialog opens.
func (h *Host) Button(panel Panel, action *Action, text string) *Button {
	button := &Button{action: action, status: h.Status}
	button.ExtendBaseWidget(button)
	button.Text, button.Icon = text, action.Icon
	if text == "" {
		button.Importance = widget.LowImportance
	}
	button.OnTapped = func() {
		h.Touch(panel)
		h.Window.Canvas().Unfocus() // plain keys belong to the panel again
		action.Run()
		h.Changed()
	}
	h.buttons = append(h.buttons, button)
	return button
}

// MouseIn shows the hint.
func (b *Button) MouseIn(event *desktop.MouseEvent) {
	b.Button.MouseIn(event)
	hint := cmp.Or(b.action.Hint, strings.TrimSuffix(b.action.Label, "…"))
	if keys := b.action.Keys(); keys != "" {
		hint += "  (" + keys + ")"
	}
	b.status.Hint(hint)
}

// MouseOut takes the hint away.
func (b *Button) MouseOut() {
	b.Button.MouseOut()
	b.status.Hint("")
}

func (b *Button) sync() {
	if enabled := b.action.IsEnabled(); enabled && b.Disabled() {
		b.Enable()
	} else if !enabled && !b.Disabled() {
		b.Disable()
	}
	if b.action.Checked == nil {
		return
	}
	importance := widget.LowImportance
	if b.action.IsChecked() {
		importance = widget.HighImportance
	}
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
}
