package model

import (
	"cmp"
	"context"
	"time"

	"edgewise/app/internal/background"
	"edgewise/engine"
)

// quietStart is how long a task runs unseen, so that a quick one does not flicker.
const quietStart = 150 * time.Millisecond

// A Task is a slot whose job shows in the status bar, where the user can cancel
// it: loading, saving, exporting.
type Task struct {
	status   *Status
	slot     *background.Slot
	progress engine.Progress // zero until the task has run long enough to show
}

// NewTask returns an idle task.
func (e *Env) NewTask() *Task { return &Task{status: e.Status, slot: e.Runner.NewSlot()} }

// Busy reports whether the task is running.
func (t *Task) Busy() bool { return t.slot.Busy() }

// Cancel stops the task. Its result is never delivered.
func (t *Task) Cancel() {
	if t.Busy() {
		t.slot.Cancel()
		t.status.remove(t)
	}
}

// RunTask starts work, superseding what the task was doing. The stage, such as
// "Exporting", is shown until the work reports one of its own.
func RunTask[R any](t *Task, stage string, work func(context.Context, func(engine.Progress)) (R, error), onDone func(R, error)) {
	t.Cancel()
	status := t.status
	t.progress = engine.Progress{}
	background.Run(t.slot, quietAtFirst(work), func(progress engine.Progress) {
		progress.Stage = cmp.Or(progress.Stage, stage)
		t.progress = progress
		status.OnChange()
	}, func(result R, err error) {
		status.remove(t)
		onDone(result, err)
	})
	status.tasks = append(status.tasks, t)
	status.OnChange()
}

func quietAtFirst[R any](work func(context.Context, func(engine.Progress)) (R, error)) func(context.Context, func(engine.Progress)) (R, error) {
	return func(ctx context.Context, report func(engine.Progress)) (R, error) {
		job := engine.Start(ctx, work)
		select {
		case <-job.Done():
		case <-time.After(quietStart):
			report(engine.Progress{})
			for progress := range job.Progress() {
				report(progress)
			}
		}
		return job.Wait()
	}
}
