package host

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
)

// A Button runs an action and mirrors its state. Fyne has no tool tips, so a
// hovered button explains itself in the status bar.
type Button struct {
	widget.Button
	action *Action
	status *StatusBar
}

// Button returns a flat button for an action, with the action's icon and the given
// text, which may be "". It is kept up to date for as long as the window lasts, so
// make it once, not each time a dialog opens.
func (v *View) Button(action *Action, text string) *Button {
	button := &Button{action: action, status: v.host.Bar}
	button.ExtendBaseWidget(button)
	button.Text, button.Icon, button.Importance, button.OnTapped = text, action.Icon, widget.LowImportance, func() { v.run(action) }
	v.host.buttons = append(v.host.buttons, button)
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
	look.SetEnabled(b, b.action.IsEnabled())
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
