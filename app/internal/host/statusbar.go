package host

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/app/internal/model"
)

// A StatusBar is the window's bottom line: the latest message or hint, and the
// progress of the latest task with a button that cancels it.
type StatusBar struct {
	Content fyne.CanvasObject

	status   *model.Status
	hint     string
	warning  string
	text     *widget.Label
	stage    *widget.Label
	bar      *widget.ProgressBar
	progress *fyne.Container
}

func newStatusBar(status *model.Status) *StatusBar {
	s := &StatusBar{status: status, text: look.NewLine(look.Small), stage: &widget.Label{SizeName: look.Small}, bar: widget.NewProgressBar()}
	cancel := &widget.Button{Text: "Cancel", Importance: widget.LowImportance, OnTapped: func() { status.CancelTask() }}
	s.bar.TextFormatter = func() string { return "" }
	bar := container.NewCenter(container.NewGridWrap(fyne.NewSize(180, 8), s.bar))
	s.progress = container.NewHBox(s.stage, bar, look.Padded(-3, -3, cancel)) // no taller than the text, or the window would jump
	s.progress.Hide()
	s.Content = container.NewBorder(nil, nil, nil, s.progress, s.text)
	return s
}

// Hint covers the message for a while, and "" uncovers it.
func (s *StatusBar) Hint(hint string) {
	s.hint = hint
	s.draw()
}

// warn covers messages and hints alike, and "" uncovers them.
func (s *StatusBar) warn(warning string) {
	s.warning, s.text.Importance = warning, widget.MediumImportance
	if warning != "" {
		s.text.Importance = widget.WarningImportance
	}
	s.draw()
}

func (s *StatusBar) draw() {
	look.SetText(s.text, cmp.Or(s.warning, s.hint, s.status.Message()))
	progress, shown := s.status.Progress()
	if shown {
		look.SetText(s.stage, progress.Stage+"…")
		s.bar.SetValue(progress.Fraction())
	}
	look.SetVisible(s.Content, s.progress, shown)
}
