package mazepanel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A field shows a value, and submits a changed one on Enter or when it is left.
// It then shows the value in force again, so a refused one does not linger.
type field struct {
	widget.Entry
	panel  *Panel
	value  string
	submit func(text string)
}

func (p *Panel) newField(submit func(text string)) *field {
	f := &field{panel: p, submit: submit}
	f.ExtendBaseWidget(f)
	f.OnSubmitted = func(string) { p.releaseFocus() }
	return f
}

func (f *field) show(value string) {
	if f.value != value {
		f.value = value
		f.SetText(value)
	}
}

// FocusLost submits the text.
func (f *field) FocusLost() {
	f.Entry.FocusLost()
	typed := strings.TrimSpace(f.Text)
	f.SetText(f.value)
	if typed != f.value {
		f.submit(typed)
	}
}

// TypedKey makes Esc leave the field as it was.
func (f *field) TypedKey(event *fyne.KeyEvent) {
	if event.Name != fyne.KeyEscape {
		f.Entry.TypedKey(event)
		return
	}
	f.SetText(f.value)
	f.panel.releaseFocus()
}
