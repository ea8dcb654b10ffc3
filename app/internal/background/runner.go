// Package background feeds the window from the channels of engine jobs.
package background

import (
	"context"
	"sync"
)

// A Runner owns the window's jobs. But for the jobs' own work, everything in
// this package is called, and calls back, on the window's thread.
type Runner struct {
	dispatch func(func())
	ctx      context.Context
	stop     context.CancelFunc
	pumps    sync.WaitGroup
	running  int
}

// NewRunner returns a runner that reaches the window's thread through
// dispatch, which must not block: fyne.Do, or a queue in tests.
func NewRunner(dispatch func(func())) *Runner {
	ctx, stop := context.WithCancel(context.Background())
	return &Runner{dispatch: dispatch, ctx: ctx, stop: stop}
}

// Idle reports whether no result is awaited.
func (r *Runner) Idle() bool { return r.running == 0 }

// Shutdown cancels every job and waits for their goroutines to end.
func (r *Runner) Shutdown() {
	r.stop()
	r.pumps.Wait()
}

// NewSlot returns an empty slot.
func (r *Runner) NewSlot() *Slot { return &Slot{runner: r} }
