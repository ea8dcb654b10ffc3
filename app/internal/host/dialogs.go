package host

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

const messageWidth = 480

// A Choice is a button that closes a dialog and then acts.
type Choice struct {
	Label string
	Do    func() // may be nil
}

// A Dialog is a modal dialog inside the window.
type Dialog struct {
	*dialog.CustomDialog
	// Confirm is the button that Enter presses; disable it to bar it.
	Confirm *widget.Button
	buttons []*widget.Button
}

// Ask shows a modal dialog. Esc takes the first choice, and Enter the last.
func (h *Host) Ask(title string, content fyne.CanvasObject, choices ...Choice) *Dialog {
	d := &Dialog{CustomDialog: dialog.NewCustomWithoutButtons(title, content, h.Window)}
	var row []fyne.CanvasObject
	for _, choice := range choices {
		button := widget.NewButton(choice.Label, func() {
			d.Hide()
			if choice.Do != nil {
				choice.Do()
			}
			h.Changed()
		})
		d.buttons, row = append(d.buttons, button), append(row, button)
	}
	d.Prefer(len(choices) - 1)
	d.SetButtons(row)
	d.SetOnClosed(func() { h.dialogs = slices.DeleteFunc(h.dialogs, func(other *Dialog) bool { return other == d }) })
	h.dialogs = append(h.dialogs, d)
	d.Show()
	return d
}

// Prefer makes Enter take another choice than the last.
func (d *Dialog) Prefer(choice int) {
	for i, button := range d.buttons {
		button.Importance = widget.MediumImportance
		if i == choice {
			d.Confirm, button.Importance = button, widget.HighImportance
		}
		button.Refresh()
	}
}

// Paragraph returns text wrapped to the width of a dialog.
func Paragraph(text string) fyne.CanvasObject {
	label := widget.NewLabel(text)
	label.Wrapping = fyne.TextWrapWord
	label.Resize(fyne.NewSize(messageWidth, 0)) // its height depends on its width
	return container.NewStack(container.New(layout.NewGridWrapLayout(fyne.NewSize(messageWidth, 0))), label)
}

// ShowError implements model.User.
func (h *Host) ShowError(title string, err error) {
	h.Ask(title, Paragraph(err.Error()), Choice{Label: "OK"})
}

// AskToSave implements model.User.
func (h *Host) AskToSave(what string, save func(saved func()), proceed func()) {
	h.Ask("Save your changes?", Paragraph(what+" has changes that are not saved."),
		Choice{Label: "Cancel"},
		Choice{"Discard", proceed},
		Choice{"Save…", func() { save(proceed) }})
}

// InDialog reports whether a dialog is up. The window's shortcuts then wait.
func (h *Host) InDialog() bool { return len(h.dialogs) > 0 }

// DialogKey lets Esc and Enter answer the top dialog.
func (h *Host) DialogKey(key fyne.KeyName) {
	top := h.dialogs[len(h.dialogs)-1]
	switch key {
	case fyne.KeyEscape:
		top.buttons[0].Tapped(nil)
	case fyne.KeyReturn, fyne.KeyEnter:
		top.Confirm.Tapped(nil)
	}
}
