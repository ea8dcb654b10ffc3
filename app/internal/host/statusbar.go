package host

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
)

// A StatusBar is the window's bottom line: the latest message or hint, and the
// progress of the latest task with a button that cancels it.
type StatusBar struct {
	Content fyne.CanvasObject

	message, hint string
	tasks         []*Task

	text     *widget.Label
	stage    *widget.Label
	bar      *widget.ProgressBar
	progress *fyne.Container
}

func newStatusBar() *StatusBar {
	s := &StatusBar{text: look.NewLine(look.Normal), stage: widget.NewLabel(""), bar: widget.NewProgressBar()}
	cancel := widget.NewButton("Cancel", func() { s.CancelTask() })
	cancel.Importance = widget.LowImportance
	s.bar.TextFormatter = func() string { return "" }
	bar := container.NewCenter(container.NewGridWrap(fyne.NewSize(180, 8), s.bar))
	s.progress = container.NewHBox(s.stage, bar, look.Padded(-2, -2, cancel)) // no taller than the text, or the window would jump
	s.progress.Hide()
	s.Content = container.NewBorder(nil, nil, nil, s.progress, s.text)
	return s
}

// Say shows a message until the next one.
func (s *StatusBar) Say(message string) {
	s.message = message
	s.Hint("")
}

// Hint covers the message for a while, and "" uncovers it.
func (s *StatusBar) Hint(hint string) {
	s.hint = hint
	if text := cmp.Or(s.hint, s.message); text != s.text.Text {
		s.text.SetText(text)
	}
}

// Message returns what was said last.
func (s *StatusBar) Message() string { return s.message }

// IsIdle reports whether no task is running.
func (s *StatusBar) IsIdle() bool { return len(s.tasks) == 0 }

// CancelTask cancels the latest task, and reports whether there was one.
func (s *StatusBar) CancelTask() bool {
	if s.IsIdle() {
		return false
	}
	cmp.Or(s.latestShown(), s.tasks[len(s.tasks)-1]).Cancel()
	s.Say("Cancelled.")
	return true
}

func (s *StatusBar) remove(task *Task) {
	s.tasks = remove(s.tasks, task)
	s.showProgress()
}

func (s *StatusBar) showProgress() {
	task := s.latestShown()
	if task != nil {
		s.stage.SetText(task.progress.Stage + "…")
		s.bar.SetValue(task.progress.Fraction())
	}
	if s.progress.Hidden != (task == nil) {
		s.progress.Hidden = task == nil
		s.Content.Refresh()
	}
}

func (s *StatusBar) latestShown() *Task {
	for _, task := range slices.Backward(s.tasks) {
		if task.progress.Stage != "" {
			return task
		}
	}
	return nil
}
