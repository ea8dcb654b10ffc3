package model

import (
	"cmp"
	"slices"

	"edgewise/engine"
)

// A Status is what the status line shows: the outcome of the user's latest act,
// and the tasks that are running. The next act clears the message, so whatever
// holds for longer than that belongs in a view.
type Status struct {
	OnChange func()

	message string
	tasks   []*Task
}

// Say shows a message.
func (s *Status) Say(message string) {
	if s.message != message {
		s.message = message
		s.OnChange()
	}
}

// Message returns what was said last.
func (s *Status) Message() string { return s.message }

// IsIdle reports whether no task is running.
func (s *Status) IsIdle() bool { return len(s.tasks) == 0 }

// Progress returns that of the latest task that has run long enough to show.
func (s *Status) Progress() (progress engine.Progress, shown bool) {
	if task := s.latestShown(); task != nil {
		return task.progress, true
	}
	return engine.Progress{}, false
}

// CancelTask cancels the latest task, and reports whether there was one.
func (s *Status) CancelTask() bool {
	if s.IsIdle() {
		return false
	}
	cmp.Or(s.latestShown(), s.tasks[len(s.tasks)-1]).Cancel()
	s.Say("Cancelled.")
	return true
}

func (s *Status) remove(task *Task) {
	s.tasks = slices.DeleteFunc(s.tasks, func(other *Task) bool { return other == task })
	s.OnChange()
}

func (s *Status) latestShown() *Task {
	for _, task := range slices.Backward(s.tasks) {
		if task.progress.Stage != "" {
			return task
		}
	}
	return nil
}
