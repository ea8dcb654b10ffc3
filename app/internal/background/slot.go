package background

import (
	"context"
	"time"

	"edgewise/engine"
)

// frameTime paces reports, so that a talkative job cannot crowd out clicks.
const frameTime = time.Second / 60

// A Slot holds at most one job. Once a job is cancelled or superseded, none of
// its callbacks runs again.
type Slot struct {
	runner *Runner
	cancel context.CancelFunc // nil when the slot is empty
}

// Busy reports whether the slot's job has yet to deliver its result.
func (s *Slot) Busy() bool { return s.cancel != nil }

// Cancel drops the slot's job, if it has one, without waiting for it.
func (s *Slot) Cancel() {
	if s.cancel != nil {
		s.cancel()
		s.cancel = nil
		s.runner.running--
	}
}

// Run starts work in the slot, superseding the job that was there. The work
// must touch only values that the window will not change. onProgress may be nil.
func Run[P, R any](s *Slot, work func(context.Context, func(P)) (R, error), onProgress func(P), onDone func(R, error)) {
	s.Cancel()
	ctx, cancel := context.WithCancel(s.runner.ctx)
	s.cancel = cancel
	s.runner.running++

	job := engine.Start(ctx, work)
	s.runner.pumps.Go(func() {
		if onProgress != nil {
			for progress := range job.Progress() {
				s.runner.deliver(ctx, func() { onProgress(progress) })
				select {
				case <-time.After(frameTime):
				case <-job.Done():
				}
			}
		}
		result, err := job.Wait()
		s.runner.deliver(ctx, func() {
			s.Cancel()
			onDone(result, err)
		})
	})
}

// deliver runs a callback on the window's thread unless ctx has ended by then.
// It waits for the callback, so that a job never has two frames pending.
func (r *Runner) deliver(ctx context.Context, callback func()) {
	if ctx.Err() != nil {
		return
	}
	delivered := make(chan struct{})
	r.dispatch(func() {
		defer close(delivered)
		if ctx.Err() == nil {
			callback()
		}
	})
	select {
	case <-delivered:
	case <-ctx.Done():
	}
}

// Tick calls onTick about once a frame with the time since it last did, until
// the slot is cancelled or given other work.
func Tick(s *Slot, onTick func(elapsed time.Duration)) {
	clock := func(ctx context.Context, report func(struct{})) (struct{}, error) {
		ticker := time.NewTicker(frameTime)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				report(struct{}{})
			case <-ctx.Done():
				return struct{}{}, ctx.Err()
			}
		}
	}
	last := time.Now()
	Run(s, clock, func(struct{}) {
		elapsed := time.Since(last)
		last = last.Add(elapsed)
		onTick(elapsed)
	}, func(struct{}, error) {})
}
